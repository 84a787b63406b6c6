#pragma once

#include <QImage>
#include <QRegion>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace fangkuai {

/// Counts the colours of pictures. Colours too alike to tell apart share a bin.
class ColourHistogram {
public:
    struct Bin {
        std::array<qint64, 3> channelSums{};
        qint64 pixels = 0;
    };

    ColourHistogram();

    /// \a picture must have 32 bits a pixel.
    void add(const QImage& picture, const QRegion& region);
    [[nodiscard]] const std::vector<Bin>& bins() const { return bins_; }

private:
    std::vector<Bin> bins_;
};

/// The few colours that stand best for all those of a histogram.
class ColourTable {
public:
    /// A GIF has one more entry, which is kept for the pixels that a frame leaves as they were.
    static constexpr int mostColours = 255;

    explicit ColourTable(const ColourHistogram& histogram);

    [[nodiscard]] const QList<QRgb>& colours() const { return colours_; }
    /// Writes the index of the nearest colour for each of \a pixels to \a indexes, which is as long.
    void lookUp(std::span<const QRgb> pixels, std::span<uchar> indexes);

private:
    [[nodiscard]] uchar nearestTo(QRgb colour) const;

    QList<QRgb> colours_;
    /// The nearest colour to each bin is found when it is first asked for.
    std::vector<std::optional<uchar>> nearestByBin_;
};

/// Returns the pixels of row \a y that lie within the columns of \a rect. \a picture must have 32 bits a pixel.
std::span<const QRgb> pixelsOf(const QImage& picture, const QRect& rect, int y);

} // namespace fangkuai
