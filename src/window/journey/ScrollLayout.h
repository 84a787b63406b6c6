#pragma once

#include "data/journey/Itinerary.h"
#include <QPointF>

namespace fangkuai {

/// Says where things lie on the scroll. All lengths are in heights of its paintings, from the top left corner.
class ScrollLayout {
public:
    static constexpr int placeWidth = 3;
    static constexpr qreal paintedWidth = placeWidth * allPlaces.size();
    /// The closing words stand on bare paper after the last painting.
    static constexpr qreal colophonWidth = 0.9;
    static constexpr qreal stopRadius = 0.054;

    ScrollLayout() = default;
    explicit ScrollLayout(const Itinerary& itinerary);

    static qreal startOf(Place place) { return placeWidth * static_cast<qreal>(indexOf(place)); }
    [[nodiscard]] QPointF centreOf(qsizetype stop) const { return centres_[stop]; }
    /// Returns the stop that a click at \a point means. A click on the boat above a stop means that stop too.
    [[nodiscard]] std::optional<qsizetype> stopAt(QPointF point) const;
    /// Returns how far the scroll is unrolled: a little beyond the furthest stop that the player has reached.
    [[nodiscard]] qreal unrolledWidth() const { return unrolledWidth_; }

private:
    QList<QPointF> centres_;
    qreal unrolledWidth_ = 0;
};

} // namespace fangkuai
