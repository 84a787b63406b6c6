#pragma once

#include "game/core/Random.h"

#include <QtGlobal>

namespace fangkuai {

/// Gives random offsets that make drawing look handmade. A seed always gives the same, so a repaint looks the same.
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
