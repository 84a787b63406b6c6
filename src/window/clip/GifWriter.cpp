#include "window/clip/GifWriter.h"

#include <gif_lib.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace fangkuai {
namespace {

constexpr uchar unchangedPixel = ColourTable::mostColours;
constexpr int bitsPerPixel = 8;

using ControlBlock = std::array<GifByteType, 4>;

ControlBlock controlBlockFor(std::chrono::milliseconds delay)
{
    const GraphicsControlBlock control{
        .DisposalMode = DISPOSE_DO_NOT,
        .UserInputFlag = false,
        .DelayTime = std::chrono::round<std::chrono::duration<int, std::centi>>(delay).count(),
        .TransparentColor = unchangedPixel,
    };
    ControlBlock block{};
    EGifGCBToExtension(&control, block.data());
    return block;
}

int appendToBytes(GifFileType* gif, const GifByteType* data, int count)
{
    static_cast<QByteArray*>(gif->UserData)->append(QByteArrayView(data, count));
    return count;
}

} // namespace

void GifWriter::Closer::operator()(GifFileType* gif) const
{
    EGifCloseFile(gif, nullptr);
}

GifWriter::GifWriter(QSize size, ColourTable colours)
    : colours_(std::move(colours)), shown_(size, QImage::Format_Indexed8), changes_(size, QImage::Format_Indexed8)
{
    shown_.fill(unchangedPixel);
    gif_.reset(EGifOpen(&bytes_, appendToBytes, &error_));
    if (error_ == E_GIF_SUCCEEDED)
        writeHeader();
}

void GifWriter::writeHeader()
{
    std::array<GifColorType, 1 << bitsPerPixel> entries{};
    std::ranges::transform(colours_.colours(), entries.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{static_cast<int>(entries.size()), bitsPerPixel, false, entries.data()};
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), shown_.width(), shown_.height(), bitsPerPixel, 0, &map));

    // Looping is Netscape's extension to the format. A count of 0 means without end.
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> loop{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), application.size(), application.data()));
    check(EGifPutExtensionBlock(gif_.get(), loop.size(), loop.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
}

void GifWriter::show(const QImage& picture, const QRegion& changed)
{
    if (const QRect bounds = compare(picture, changed); !bounds.isEmpty() && error_ == E_GIF_SUCCEEDED)
        writeFrame(bounds);
}

QRect GifWriter::compare(const QImage& picture, const QRegion& changed)
{
    changes_.fill(unchangedPixel);
    QRect bounds;
    for (const QRect& rect : changed) {
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            const std::span shown(shown_.scanLine(y) + rect.left(), rect.width());
            const std::span changes(changes_.scanLine(y) + rect.left(), rect.width());
            colours_.lookUp(pixelsOf(picture, rect, y), changes);
            int first = rect.width();
            int last = -1;
            for (int x = 0; x < rect.width(); ++x) {
                if (std::exchange(shown[x], changes[x]) == changes[x]) {
                    changes[x] = unchangedPixel;
                } else {
                    first = std::min(first, x);
                    last = x;
                }
            }
            if (first <= last)
                bounds |= QRect(rect.left() + first, y, last + 1 - first, 1);
        }
    }
    return bounds;
}

void GifWriter::writeFrame(const QRect& bounds)
{
    delay_ = {};
    const ControlBlock control = controlBlockFor(delay_);
    check(EGifPutExtensionLeader(gif_.get(), GRAPHICS_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), control.size(), control.data()));
    controlAt_ = bytes_.size() - std::ssize(control);
    check(EGifPutExtensionTrailer(gif_.get()));

    check(EGifPutImageDesc(gif_.get(), bounds.left(), bounds.top(), bounds.width(), bounds.height(), false, nullptr));
    for (int y = bounds.top(); y <= bounds.bottom(); ++y)
        check(EGifPutLine(gif_.get(), changes_.scanLine(y) + bounds.left(), bounds.width()));
}

/// A frame's delay stands before its pixels, but is known only when the next frame comes. So it is written over.
void GifWriter::wait(std::chrono::milliseconds time)
{
    delay_ += time;
    const ControlBlock control = controlBlockFor(delay_);
    bytes_.replace(controlAt_, std::ssize(control), QByteArrayView(control));
}

OrFailure<QByteArray> GifWriter::finish()
{
    gif_.reset();
    if (error_ != E_GIF_SUCCEEDED)
        return Failure{QString::fromLatin1(GifErrorString(error_))};
    return bytes_;
}

void GifWriter::check(int status)
{
    if (status == GIF_ERROR && error_ == E_GIF_SUCCEEDED)
        error_ = gif_->Error;
}

} // namespace fangkuai
