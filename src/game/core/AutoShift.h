#pragma once

#include "game/core/Vocabulary.h"

#include <optional>

namespace fangkuai {

/// Times the repeats of a held Left or Right key: the first comes after the DAS, and the others an ARR apart. If both
/// keys are held, the later one acts, and the earlier one returns to its own rhythm afterwards.
class AutoShift {
public:
    void press(Action direction, Duration firstRepeat);
    void release(Action direction, Duration now, Duration arr);
    /// Skips all repeats that are due up to and including \a time, whether or not they moved the piece.
    void passThrough(Duration time, Duration arr);
    /// Schedules the acting key's next repeat after \a now, in the rhythm that its press began.
    void resume(Duration now, Duration arr);
    /// Holds back all repeats until \a time (the DAS cut). A key that is held back starts a new rhythm then.
    void cutUntil(Duration time);

    [[nodiscard]] Duration nextRepeat() const { return nextRepeat_; }
    /// Returns -1 for Left or 1 for Right while a key is held, and otherwise 0.
    [[nodiscard]] int direction() const;
    /// Returns direction() once the acting key's delay and any DAS cut have passed, and 0 until then.
    [[nodiscard]] int chargedDirection(Duration now) const;

private:
    struct Held {
        Action direction;
        Duration firstRepeat;
    };

    std::optional<Held> acting_;
    std::optional<Held> overridden_;
    Duration nextRepeat_ = never;
    Duration cutUntil_{};
};

} // namespace fangkuai
