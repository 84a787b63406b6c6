#include "window/board/EffectList.h"

#include <algorithm>

namespace fangkuai {

QRegion EffectList::add(Effect effect, const BoardLayout& layout)
{
    QRegion stale = effect.bounds(layout);
    const auto older = std::ranges::find(effects_, effect.kind, &Effect::kind);
    if (older != effects_.end() && !effect.words.isEmpty()) {
        stale += older->bounds(layout);
        effects_.erase(older);
    }
    effect.start = now_;
    const auto place = std::ranges::upper_bound(effects_, effect.kind, {}, &Effect::kind);
    effects_.insert(place, std::move(effect));
    return stale;
}

QRegion EffectList::advanceTo(Millis time, const BoardLayout& layout)
{
    QRegion stale;
    for (const Effect& effect : effects_) {
        if (time >= effect.restsUntil(now_))
            stale += effect.bounds(layout);
    }
    std::erase_if(effects_, [time](const Effect& effect) { return time >= effect.end(); });
    now_ = time;
    return stale;
}

Millis EffectList::untilNextFrame() const
{
    // Every motion slows down, so after this time half the frame rate is enough.
    constexpr Millis brisk(180);
    Millis wait = Millis::max();
    for (const Effect& effect : effects_) {
        const Millis period = now_ - effect.start < brisk ? framePeriod : 2 * framePeriod;
        wait = std::min(wait, std::max(period, effect.restsUntil(now_) - now_));
    }
    return wait;
}

} // namespace fangkuai
