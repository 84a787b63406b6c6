#include "window/clip/ColourTable.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace fangkuai {
namespace {

constexpr int bitsPerChannel = 6;
constexpr std::size_t binCount = 1 << (3 * bitsPerChannel);
/// The eye sees an error in green best, and one in blue least.
constexpr std::array channelWeights{3, 4, 2};

std::size_t binOf(QRgb colour)
{
    constexpr int dropped = 8 - bitsPerChannel;
    return (qRed(colour) >> dropped << (2 * bitsPerChannel)) | (qGreen(colour) >> dropped << bitsPerChannel)
        | (qBlue(colour) >> dropped);
}

struct Swatch {
    std::array<double, 3> channels{};
    double weight = 0;
};

/// A cluster is a group of swatches that one colour, their mean, stands for.
struct Cluster {
    std::span<Swatch> swatches;
    std::array<double, 3> mean{};
    /// The swatches differ most in this channel, where their squared errors add up to `error`.
    std::size_t widestChannel = 0;
    double error = 0;

    explicit Cluster(std::span<Swatch> members) : swatches(members)
    {
        for (std::size_t channel = 0; channel < mean.size(); ++channel) {
            double weight = 0;
            double sum = 0;
            double squares = 0;
            for (const Swatch& swatch : swatches) {
                weight += swatch.weight;
                sum += swatch.weight * swatch.channels[channel];
                squares += swatch.weight * swatch.channels[channel] * swatch.channels[channel];
            }
            mean[channel] = sum / weight;
            if (const double spread = channelWeights[channel] * (squares - sum * mean[channel]); spread > error) {
                error = spread;
                widestChannel = channel;
            }
        }
    }
};

std::vector<Swatch> swatchesOf(const ColourHistogram& histogram)
{
    std::vector<Swatch> swatches;
    for (const ColourHistogram::Bin& bin : histogram.bins()) {
        if (bin.pixels == 0)
            continue;
        const auto pixels = static_cast<double>(bin.pixels);
        // The root keeps the wide sky from taking the colours that the small tiles need.
        Swatch& swatch = swatches.emplace_back(Swatch{.weight = std::sqrt(pixels)});
        std::ranges::transform(bin.channelSums, swatch.channels.begin(),
                               [pixels](qint64 sum) { return static_cast<double>(sum) / pixels; });
    }
    return swatches;
}

/// Cuts the cluster with the largest error in two, again and again.
std::vector<Cluster> clustersOf(std::span<Swatch> swatches)
{
    // Any smaller error is only that of rounding, in a cluster of one colour.
    constexpr double leastError = 0.01;
    std::vector<Cluster> clusters{Cluster(swatches)};
    while (std::ssize(clusters) < ColourTable::mostColours) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
        if (worst.error < leastError)
            break;
        const auto above = std::ranges::partition(worst.swatches, [&worst](const Swatch& swatch) {
            return swatch.channels[worst.widestChannel] < worst.mean[worst.widestChannel];
        });
        const Cluster upper(worst.swatches.last(above.size()));
        worst = Cluster(worst.swatches.first(worst.swatches.size() - above.size()));
        clusters.push_back(upper);
    }
    return clusters;
}

} // namespace

std::span<const QRgb> pixelsOf(const QImage& picture, const QRect& rect, int y)
{
    return {reinterpret_cast<const QRgb*>(picture.constScanLine(y)) + rect.left(),
            static_cast<std::size_t>(rect.width())};
}

ColourHistogram::ColourHistogram() : bins_(binCount)
{
}

void ColourHistogram::add(const QImage& picture, const QRegion& region)
{
    for (const QRect& rect : region) {
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            for (const QRgb pixel : pixelsOf(picture, rect, y)) {
                Bin& bin = bins_[binOf(pixel)];
                bin.channelSums[0] += qRed(pixel);
                bin.channelSums[1] += qGreen(pixel);
                bin.channelSums[2] += qBlue(pixel);
                ++bin.pixels;
            }
        }
    }
}

ColourTable::ColourTable(const ColourHistogram& histogram) : nearestByBin_(binCount)
{
    std::vector<Swatch> swatches = swatchesOf(histogram);
    for (const Cluster& cluster : clustersOf(swatches))
        colours_.append(qRgb(qRound(cluster.mean[0]), qRound(cluster.mean[1]), qRound(cluster.mean[2])));
}

void ColourTable::lookUp(std::span<const QRgb> pixels, std::span<uchar> indexes)
{
    std::ranges::transform(pixels, indexes.begin(), [this](QRgb pixel) {
        std::optional<uchar>& nearest = nearestByBin_[binOf(pixel)];
        if (!nearest)
            nearest = nearestTo(pixel);
        return *nearest;
    });
}

uchar ColourTable::nearestTo(QRgb colour) const
{
    uchar nearest = 0;
    int leastDistance = std::numeric_limits<int>::max();
    for (uchar index = 0; const QRgb each : colours_) {
        const int red = qRed(each) - qRed(colour);
        const int green = qGreen(each) - qGreen(colour);
        const int blue = qBlue(each) - qBlue(colour);
        const int distance =
            channelWeights[0] * red * red + channelWeights[1] * green * green + channelWeights[2] * blue * blue;
        if (distance < leastDistance) {
            leastDistance = distance;
            nearest = index;
        }
        ++index;
    }
    return nearest;
}

} // namespace fangkuai
