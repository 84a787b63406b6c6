#pragma once

#include <QFont>
#include <QImage>

#include <map>

class QPainter;

namespace fangkuai {

/// Lines of text that are shaped and drawn once, in device pixels. The family must be the same until clear().
class WordCache {
public:
    struct Line {
        QImage image;
        /// Of the text; the image has room around it for what overhangs.
        QSize size;
        int baseline = 0;
        int capHeight = 0;

        void paint(QPainter& painter, QPoint topLeft) const;
    };

    /// \a text as it is.
    Line line(const QString& text, const QFont& font, const QColor& colour);
    /// Within \a width: smaller, down to \a smallestPixels, and then cut short.
    Line fitted(const QString& text, QFont font, const QColor& colour, int width, int smallestPixels);
    void clear() { lines_.clear(); }

private:
    std::map<std::tuple<QString, int, QFont::Weight, QRgb>, Line> lines_;
};

} // namespace fangkuai
