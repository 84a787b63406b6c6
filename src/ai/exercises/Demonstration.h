#pragma once

#include "ai/moves/Keys.h"
#include "game/core/Command.h"

namespace fangkuai::exercises {

/// Plays placements key by key, slowly enough to follow. It goes by the game's own time.
class Demonstration {
public:
    Demonstration(Duration now, bool finesse);

    /// What is due now toward \a placement. It must be applied to \a game before the next call.
    std::optional<KeyChange> next(const Game& game, const Placement& placement);
    /// It stays until the next key, for a tap is too short to see.
    [[nodiscard]] std::optional<Action> latestKey() const { return latestKey_; }

private:
    bool finesse_;
    Duration nextKeyAt_;
    /// The rest of those for the piece in play.
    std::vector<KeyUse> keys_;
    std::optional<KeyUse> down_;
    std::optional<Action> latestKey_;
};

} // namespace fangkuai::exercises
