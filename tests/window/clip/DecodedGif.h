#pragma once

#include <QImage>

#include <gif_lib.h>

#include <chrono>
#include <memory>

namespace fangkuai::test {

/// A GIF as a viewer plays it.
struct DecodedGif {
    QImage first;
    QImage last;
    std::vector<std::chrono::milliseconds> delays;
    std::chrono::milliseconds length{};
    /// The pixels that each frame draws.
    std::vector<int> drawnPixels;
    bool loops = false;

    explicit DecodedGif(QByteArrayView bytes)
    {
        const auto read = [](GifFileType* gif, GifByteType* data, int count) {
            QByteArrayView& rest = *static_cast<QByteArrayView*>(gif->UserData);
            count = std::min(count, static_cast<int>(rest.size()));
            std::copy_n(rest.begin(), count, data);
            rest = rest.sliced(count);
            return count;
        };
        const auto close = [](GifFileType* gif) { DGifCloseFile(gif, nullptr); };
        loops = bytes.contains(QByteArrayView("\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0", 18));
        const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpen(&bytes, read, nullptr));
        if (!gif || DGifSlurp(gif.get()) != GIF_OK || !bytes.isEmpty())
            qFatal("this is no whole GIF");

        last = QImage(gif->SWidth, gif->SHeight, QImage::Format_RGB32);
        last.fill(Qt::magenta);
        for (int index = 0; index < gif->ImageCount; ++index) {
            draw(*gif, index);
            if (index == 0)
                first = last;
        }
    }

private:
    void draw(GifFileType& gif, int index)
    {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(&gif, index, &control);
        length += delays.emplace_back(10 * control.DelayTime);
        int drawn = 0;
        const GifImageDesc& area = gif.SavedImages[index].ImageDesc;
        const GifByteType* pixel = gif.SavedImages[index].RasterBits;
        for (int y = 0; y < area.Height; ++y) {
            QRgb* row = reinterpret_cast<QRgb*>(last.scanLine(area.Top + y)) + area.Left;
            for (int x = 0; x < area.Width; ++x, ++pixel) {
                if (*pixel == control.TransparentColor)
                    continue;
                const GifColorType colour = gif.SColorMap->Colors[*pixel];
                row[x] = qRgb(colour.Red, colour.Green, colour.Blue);
                ++drawn;
            }
        }
        drawnPixels.push_back(drawn);
    }
};

} // namespace fangkuai::test
