#include "window/journey/ScrollLayout.h"

#include <cmath>

namespace fangkuai {

ScrollLayout::ScrollLayout(const Itinerary& itinerary)
{
    constexpr qreal margin = 0.24;
    for (const Place place : allPlaces) {
        const auto count =
            std::ranges::count(itinerary.stops, place, [](const Stop& stop) { return stop.stage->place; });
        const qreal pitch = (placeWidth - 2 * margin) / static_cast<qreal>(std::max<qsizetype>(count - 1, 1));
        for (int index = 0; index < count; ++index) {
            const qreal x = startOf(place) + margin + index * pitch;
            centres_.append({x, 0.868 + 0.014 * std::sin(x * 7)});
        }
    }
    const qsizetype furthest = itinerary.furthest();
    unrolledWidth_ = itinerary.stops[furthest].kind == Stop::Kind::Ending
        ? paintedWidth + colophonWidth
        : std::min(centres_[furthest].x() + 0.9, paintedWidth);
}

std::optional<qsizetype> ScrollLayout::stopAt(QPointF point) const
{
    const auto distance = [point](QPointF centre) { return std::abs(centre.x() - point.x()); };
    const auto nearest = std::ranges::min_element(centres_, {}, distance);
    if (distance(*nearest) > 1.5 * stopRadius || point.y() < nearest->y() - 4.5 * stopRadius)
        return std::nullopt;
    return nearest - centres_.begin();
}

} // namespace fangkuai
