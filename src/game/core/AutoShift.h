#pragma once

#include "game/core/Vocabulary.h"

#include <optional>

namespace fangkuai {

/// The clocks of held Left and Right. The later press acts; the other keeps its own beat meanwhile.
class AutoShift {
public:
    void press(Action direction, Duration firstRepeat);
    void release(Action direction, Duration now, Duration arr);
    /// Takes note that the repeats due up to and including \a time are past, made or not.
    void passThrough(Duration time, Duration arr);
    /// Takes up the acting key's own beat from \a now on.
    void resume(Duration now, Duration arr);
    /// No key repeats before \a time. One that would have takes up a new beat there.
    void cutUntil(Duration time);

    [[nodiscard]] Duration nextRepeat() const { return nextRepeat_; }
    /// -1 or 1 while a key is held, else 0.
    [[nodiscard]] int direction() const;
    /// -1 or 1 once the acting key has been held for its delay and no cut is on, else 0.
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
