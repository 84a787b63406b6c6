#include "window/clip/ClipEncoder.h"

#include "window/clip/ClipPainter.h"
#include "window/clip/GifWriter.h"

#include <utility>

namespace fangkuai {
namespace {

constexpr Millis restAtEnd{1200};

/// Returns how large the file may be at this \a time if it is to get another frame. For ten seconds that is 1.65 MB,
/// which leaves room for the frame that goes over it and for the last frame.
qsizetype allowanceAt(Millis time)
{
    constexpr qsizetype forFirstFrame = 250'000;
    constexpr qsizetype perSecond = 140'000;
    return forFirstFrame + perSecond * time / std::chrono::seconds(1);
}

/// Chooses the colours from a few frames all along the footage, which \a painter plays through.
ColourTable coloursFor(ClipPainter painter, Millis length, const std::stop_token& stop)
{
    constexpr int samples = 16;
    ColourHistogram histogram;
    for (int sample = 0; sample <= samples; ++sample) {
        while (painter.now() < length * sample / samples && !stop.stop_requested())
            painter.advance();
        const QRegion repainted = painter.paint();
        histogram.add(painter.picture(), repainted);
    }
    return ColourTable(histogram);
}

} // namespace

OrFailure<QByteArray> encodeClip(const Footage& footage, const Theme& theme, const std::stop_token& stop,
                                 const std::function<void(int)>& progressed)
{
    ClipPainter painter(footage, theme);
    GifWriter gif(painter.picture().size(), coloursFor(painter, footage.length(), stop));
    const auto showFrame = [&] {
        const QRegion repainted = painter.paint();
        gif.show(painter.picture(), repainted);
    };

    for (int percent = 0; !painter.isAtEnd(); painter.advance()) {
        if (stop.stop_requested())
            return QByteArray();
        const Millis played = std::min(painter.now(), footage.length());
        if (gif.bytesSoFar() <= allowanceAt(played))
            showFrame();
        gif.wait(Footage::framePeriod);
        const auto reached = static_cast<int>(100 * played / (footage.length() + Footage::framePeriod));
        if (std::exchange(percent, reached) != reached && progressed)
            progressed(percent);
    }
    showFrame();
    gif.wait(restAtEnd);
    return gif.finish();
}

} // namespace fangkuai
