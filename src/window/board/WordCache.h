#pragma once

#include <QFont>
#include <QImage>

#include <map>

class QPainter;

namespace fangkuai {

/// Lines of text that are shaped and drawn once, in device pixels. The family must be the same until clear().
class WordCache {
public:
    struct Ink {
        QColor colour;
        /// Around the letters, to keep them readable over tiles.
        QColor halo = Qt::transparent;
    };

    struct Line {
        QImage image;
        /// Of the text; the image has a margin around it for what overhangs.
        QSize size;
        int margin = 0;
        int baseline = 0;
        int capHeight = 0;

        void paint(QPainter& painter, QPoint topLeft) const;
    };

    /// \a text as it is.
    Line line(const QString& text, const QFont& font, const Ink& ink);
    /// \a character in seven segments.
    Line segments(QChar character, int pixelSize, const QColor& colour);
    /// Within \a width: smaller, down to \a smallestPixels, and then cut short.
    Line fitted(const QString& text, QFont font, const Ink& ink, int width, int smallestPixels);
    void clear() { lines_.clear(); }

private:
    /// The text, its size and weight, and its ink.
    using Key = std::tuple<QString, int, int, QRgb, QRgb>;

    Line& entry(const Key& key);

    std::map<Key, Line> lines_;
};

} // namespace fangkuai
