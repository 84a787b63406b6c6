#pragma once

#include "ai/moves/KeySequence.h"
#include "game/core/Command.h"

namespace fangkuai::exercises {

/// Plays placements key by key, slowly enough to follow. It goes by the game's own time.
class Demonstration {
public:
    Demonstration(Duration now, bool finesse);

    /// Returns the key change toward \a placement that is due now, if any. Apply it to \a game before the next call.
    std::optional<KeyChange> next(const Game& game, const Placement& placement);
    /// Returns the key that was pressed last. It stays until the next, since a tap is too short to see.
    [[nodiscard]] std::optional<Action> latestKey() const { return latestKey_; }

private:
    bool finesse_;
    Duration nextKeyAt_;
    /// The keys that remain for the piece in play.
    std::vector<KeyUse> keys_;
    std::optional<KeyUse> down_;
    std::optional<Action> latestKey_;
};

} // namespace fangkuai::exercises
