#pragma once

#include <QImage>

#include <map>

namespace fangkuai {

/// Paints sweeps of a broad brush that runs dry near its end. They are cached as images in device pixels, because their
/// long, thin bristles are slow to draw.
class SweepCache {
public:
    /// Paints a sweep that has come \a share of the way across \a area.
    void paint(QPainter& painter, const QRect& area, const QColor& ink, qreal share = 1);
    void clear() { images_.clear(); }

private:
    /// A key consists of the width, the height and the ink.
    std::map<std::tuple<int, int, QRgb>, QImage> images_;
};

} // namespace fangkuai
