#pragma once

#include <QFont>
#include <QImage>

#include <map>

class QPainter;

namespace fangkuai {

/// Caches lines of text as images in device pixels, so that each is drawn once.
class TextCache {
public:
    struct Ink {
        QColor colour;
        /// The halo surrounds the letters, to keep them readable over tiles.
        QColor halo = Qt::transparent;
    };

    struct Sprite {
        QImage image;
        /// The size of the text. The image is larger by a margin for letters that overhang.
        QSize size;
        int margin = 0;
        int baseline = 0;
        int capHeight = 0;

        void paint(QPainter& painter, QPoint topLeft) const;
    };

    Sprite line(const QString& text, const QFont& font, const Ink& ink);
    Sprite segments(QChar character, int pixelSize, const QColor& colour);
    /// Returns \a text within \a width. It is made smaller, down to \a smallestPixels, and then elided.
    Sprite fitted(const QString& text, QFont font, const Ink& ink, int width, int smallestPixels);
    void clear() { lines_.clear(); }

private:
    /// A key consists of the text, the font's family, size and weight, the colour and the halo.
    using Key = std::tuple<QString, QString, int, int, QRgb, QRgb>;

    Sprite& entry(const Key& key);

    std::map<Key, Sprite> lines_;
};

} // namespace fangkuai
