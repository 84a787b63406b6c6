#pragma once

#include "window/board/Effects.h"
#include "window/board/PaintContext.h"

namespace fangkuai {

/// One effect at one time, with what paints it.
struct EffectFrame : PaintContext {
    const Effect& effect;
    Millis now;

    [[nodiscard]] QRect bounds() const { return effect.bounds(layout); }
    /// From 0 to 1 over the effect's life.
    [[nodiscard]] qreal progress() const
    {
        return std::chrono::duration<qreal>(now - effect.start) / (effect.end() - effect.start);
    }
    /// The same at every frame of one effect.
    [[nodiscard]] int seed() const { return static_cast<int>(effect.start.count() % 1000); }
};

inline constexpr QColor goldLeaf(0xff, 0xd2, 0x6e);

/// Quick at first and slow at last, from 0 to 1.
inline qreal easedOut(qreal share)
{
    const qreal left = 1 - std::clamp(share, 0.0, 1.0);
    return 1 - left * left * left;
}

/// The effects without words: trails, flashes and petals.
void paintShapeEffect(const EffectFrame& frame);
/// The effects with words.
void paintTextEffect(const EffectFrame& frame);
/// Any effect as an LCD can show it: in whole cells and one ink, on or off.
void paintOnLcd(const EffectFrame& frame);

} // namespace fangkuai
