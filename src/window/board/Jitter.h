#pragma once

#include "game/core/Random.h"

#include <QtGlobal>

namespace fangkuai {

/// The unevenness of a hand. A seed always gives the same, so a picture that is painted in parts or twice agrees.
class Jitter {
public:
    explicit Jitter(int seed) : random_(static_cast<std::uint64_t>(seed)) {}

    qreal between(qreal least, qreal most)
    {
        constexpr int steps = 1 << 16;
        return least + (most - least) * random_.below(steps) / steps;
    }
    qreal within(qreal reach) { return between(-reach, reach); }

private:
    Random random_;
};

} // namespace fangkuai
