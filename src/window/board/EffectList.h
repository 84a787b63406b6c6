#pragma once

#include "window/board/Effects.h"

#include <QRegion>

namespace fangkuai {

/// Holds the effects that are running on one board. It has no clock, and each change returns the region to repaint.
class EffectList {
public:
    static constexpr Millis framePeriod{16};

    /// Starts \a effect at now(). An effect with text replaces the previous one of its kind.
    QRegion add(Effect effect, const BoardLayout& layout);
    QRegion advanceTo(Millis time, const BoardLayout& layout);
    void clear() { effects_.clear(); }

    /// Returns the effects in the order in which they are painted.
    [[nodiscard]] const std::vector<Effect>& all() const { return effects_; }
    [[nodiscard]] Millis now() const { return now_; }
    /// Call this only while there are effects.
    [[nodiscard]] Millis untilNextFrame() const;

private:
    std::vector<Effect> effects_;
    Millis now_{};
};

} // namespace fangkuai
