#pragma once

#include "window/board/Effects.h"

#include <QRegion>

namespace fangkuai {

/// The effects on one board, at one time. It has no clock, and each change returns where the picture is out of date.
class EffectList {
public:
    static constexpr Millis framePeriod{16};

    /// \a effect begins at now(). One with words replaces the last of its kind.
    QRegion add(Effect effect, const BoardLayout& layout);
    QRegion advanceTo(Millis time, const BoardLayout& layout);
    void clear() { effects_.clear(); }

    /// In the order in which they are painted.
    [[nodiscard]] const std::vector<Effect>& all() const { return effects_; }
    [[nodiscard]] Millis now() const { return now_; }
    /// There must be some effects.
    [[nodiscard]] Millis untilNextFrame() const;

private:
    QRegion movePointsAside(const BoardLayout& layout);

    std::vector<Effect> effects_;
    Millis now_{};
};

} // namespace fangkuai
