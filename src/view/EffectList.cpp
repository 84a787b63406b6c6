#include "view/EffectList.h"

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
    return stale + movePointsAside(layout);
}

/// Points from high rows would run into the announcements' lanes, so then they start lower.
QRegion EffectList::movePointsAside(const BoardLayout& layout)
{
    const auto points = std::ranges::find(effects_, Effect::Kind::Points, &Effect::kind);
    if (points == effects_.end())
        return {};
    const QRegion before = points->bounds(layout);
    const auto isInTheWay = [&](const Effect& other) {
        return other.isAnnouncement() && other.bounds(layout).intersects(points->bounds(layout));
    };
    while (points->rows > 0 && std::ranges::any_of(effects_, isInTheWay))
        --points->rows;
    return before + points->bounds(layout);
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

Millis EffectList::rest() const
{
    const auto restEnd = [this](const Effect& effect) { return effect.restsUntil(now_); };
    return restEnd(*std::ranges::min_element(effects_, {}, restEnd)) - now_;
}

} // namespace fangkuai
