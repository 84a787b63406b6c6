#include "window/board/Looking.h"

#include <cmath>
#include <cstring>

namespace fangkuai::test {

QList<Theme> allThemes()
{
    return {Theme::dark(), Theme::light(), Theme::highContrast(), Theme::retro(), Theme::handheld()};
}

QRect boundsOfDifference(const QImage& a, const QImage& b)
{
    QRect bounds;
    for (int y = 0; y < a.height(); ++y) {
        if (std::memcmp(a.scanLine(y), b.scanLine(y), a.bytesPerLine()) == 0)
            continue;
        for (int x = 0; x < a.width(); ++x) {
            if (a.pixel(x, y) != b.pixel(x, y))
                bounds |= QRect(x, y, 1, 1);
        }
    }
    return bounds;
}

qreal contrastOf(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](qreal c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    };
    const auto [darker, lighter] = std::minmax({luminance(a), luminance(b)});
    return (lighter + 0.05) / (darker + 0.05);
}

} // namespace fangkuai::test
