#pragma once

#include "window/board/Effects.h"
#include "window/board/PaintContext.h"

namespace fangkuai {

/// Holds one effect, the time at which to paint it, and the tools to paint it with.
struct EffectFrame : PaintContext {
    const Effect& effect;
    Millis now;

    [[nodiscard]] QRect bounds() const { return effect.bounds(layout); }
    /// Returns how much of the effect's life has passed, from 0 to 1.
    [[nodiscard]] qreal progress() const
    {
        return std::chrono::duration<qreal>(now - effect.start) / (effect.end() - effect.start);
    }
    /// Returns a random seed that is the same in every frame of one effect.
    [[nodiscard]] int seed() const { return static_cast<int>(effect.start.count() % 1000); }
};

/// Maps \a share from 0 to 1 onto a motion that starts quickly and ends slowly.
inline qreal easedOut(qreal share)
{
    const qreal left = 1 - std::clamp(share, 0.0, 1.0);
    return 1 - left * left * left;
}

/// Paints an effect that has no text: a trail, a flash, petals or a lantern.
void paintShapeEffect(const EffectFrame& frame);
void paintTextEffect(const EffectFrame& frame);
/// Paints any effect as an LCD would show it: in whole cells of one colour, each on or off.
void paintOnLcd(const EffectFrame& frame);

} // namespace fangkuai
