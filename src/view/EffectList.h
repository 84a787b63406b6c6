#pragma once

#include "view/Effects.h"

#include <QRegion>

namespace fangkuai {

/// The effects on one board, at one time. It has no clock, and each change returns where the picture is out of date.
class EffectList {
public:
    /// \a effect begins at now().
    QRegion add(Effect effect, const BoardLayout& layout);
    QRegion advanceTo(Millis time, const BoardLayout& layout);
    void clear() { effects_.clear(); }

    /// In the order in which they are painted.
    [[nodiscard]] const std::vector<Effect>& all() const { return effects_; }
    [[nodiscard]] Millis now() const { return now_; }
    /// How long all of them will look as they do now. There must be some.
    [[nodiscard]] Millis rest() const;

private:
    QRegion movePointsAside(const BoardLayout& layout);

    std::vector<Effect> effects_;
    Millis now_{};
};

} // namespace fangkuai
