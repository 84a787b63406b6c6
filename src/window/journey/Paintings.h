#pragma once

#include "base/Worker.h"
#include "game/core/Place.h"
#include <QImage>

namespace fangkuai {

/// Paints the places of the scroll in the background, and keeps only those that are in view or next to it.
class Paintings : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Asks for the places from \a first to \a last, each of \a size in device pixels.
    void keep(Place first, Place last, QSize size);
    void release();
    /// Returns a null image until \a place has been painted. Its size may still be one that was asked for earlier.
    [[nodiscard]] const QImage& of(Place place) const { return images_[indexOf(place)]; }
    [[nodiscard]] bool isSettled() const { return worker_.isIdle(); }

signals:
    void painted();

private:
    void paintNext();

    /// The places in view come first.
    QList<Place> wanted_;
    QSize size_;
    std::array<QImage, allPlaces.size()> images_;
    bool isPainting_ = false;
    Worker worker_{Worker::Kind::Computing};
};

} // namespace fangkuai
