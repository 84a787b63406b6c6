#pragma once

#include "base/Failure.h"
#include "window/clip/ColourTable.h"

#include <chrono>
#include <memory>

struct GifFileType;

namespace fangkuai {

/// Writes a GIF that loops, into memory. Each frame holds only the pixels in which it differs from the one before.
class GifWriter {
public:
    GifWriter(QSize size, ColourTable colours);
    ~GifWriter() = default;
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// Shows \a picture from now on. It differs from the last one only within \a changed, which for the first picture
    /// must be all of it.
    void show(const QImage& picture, const QRegion& changed);
    /// Lets the picture that is shown stay for this much longer. No picture may stay for more than ten minutes.
    void wait(std::chrono::milliseconds time);

    [[nodiscard]] qsizetype bytesSoFar() const { return bytes_.size(); }
    /// Returns the file. The writer cannot be used afterwards.
    OrFailure<QByteArray> finish();

private:
    struct Closer {
        void operator()(GifFileType* gif) const;
    };

    void writeHeader();
    /// Fills changes_ for the region, and returns the bounds of the pixels that do differ.
    QRect compare(const QImage& picture, const QRegion& changed);
    void writeFrame(const QRect& bounds);
    /// Keeps the first error that giflib reports.
    void check(int status);

    ColourTable colours_;
    /// Both have an index for each pixel: the one that a viewer shows by now, and the one that the next frame has.
    QImage shown_;
    QImage changes_;
    QByteArray bytes_;
    /// Where the latest frame's control block is in the bytes, and the delay that it gives.
    qsizetype controlAt_ = 0;
    std::chrono::milliseconds delay_{};
    int error_ = 0;
    /// Closing it writes to the bytes, so it is declared after them.
    std::unique_ptr<GifFileType, Closer> gif_;
};

} // namespace fangkuai
