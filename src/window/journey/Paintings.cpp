#include "window/journey/Paintings.h"

#include "window/board/Places.h"
#include "window/board/Theme.h"
#include <QPainter>

namespace fangkuai {

namespace {

/// Both ends fade into bare paper, so that one place passes into the next as through a bank of mist.
QImage paintingOf(Place place, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    paintPlace(painter, image.rect(), place);
    const int fade = size.height() / 5;
    for (const auto& [edge, inside] : {std::pair(0, fade), std::pair(size.width(), size.width() - fade)}) {
        QLinearGradient mist(edge, 0, inside, 0);
        mist.setStops({{0, ricePaper},
                       {0.15, withAlpha(ricePaper, 0.9)},
                       {0.6, withAlpha(ricePaper, 0.25)},
                       {1, withAlpha(ricePaper, 0)}});
        painter.fillRect(std::min(edge, inside), 0, fade, size.height(), mist);
    }
    return image;
}

} // namespace

void Paintings::keep(Place first, Place last, QSize size)
{
    size_ = size;
    wanted_ = {allPlaces.begin() + indexOf(first), allPlaces.begin() + indexOf(last) + 1};
    if (last != allPlaces.back())
        wanted_.append(allPlaces[indexOf(last) + 1]);
    if (first != allPlaces.front())
        wanted_.append(allPlaces[indexOf(first) - 1]);
    for (const Place place : allPlaces) {
        if (!wanted_.contains(place))
            images_[indexOf(place)] = {};
    }
    paintNext();
}

void Paintings::release()
{
    wanted_.clear();
    images_ = {};
}

/// Only one place is painted at a time, so of all the sizes that a drag goes through, the latest comes next.
void Paintings::paintNext()
{
    const auto next = std::ranges::find_if(wanted_, [this](Place place) { return of(place).size() != size_; });
    if (isPainting_ || next == wanted_.end())
        return;
    isPainting_ = true;
    const Place place = *next;
    worker_.post([place, size = size_] { return paintingOf(place, size); }, this,
                 [this, place](const QImage& image) {
                     isPainting_ = false;
                     if (wanted_.contains(place)) {
                         images_[indexOf(place)] = image;
                         emit painted();
                     }
                     paintNext();
                 });
}

} // namespace fangkuai

#include "moc_Paintings.cpp"
