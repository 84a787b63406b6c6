#pragma once

#include "window/board/BoardRenderer.h"
#include "window/clip/Footage.h"

namespace fangkuai {

/// Plays footage onto a picture, and repaints only what changes. It uses no widget and no pixmap, so any thread may
/// use it. A copy goes on by itself from the same frame.
class ClipPainter {
public:
    /// Starts at the first frame of \a footage, which must outlive the painter.
    ClipPainter(const Footage& footage, const Theme& theme);

    /// Goes on to the next frame. After the footage's last, frames follow for as long as an effect runs.
    void advance();
    [[nodiscard]] bool isAtEnd() const;
    [[nodiscard]] Millis now() const { return Footage::framePeriod * static_cast<int>(frame_); }

    /// Brings picture() up to date, however many frames have passed, and returns the region that was repainted.
    QRegion paint();
    [[nodiscard]] const QImage& picture() const { return picture_; }

private:
    struct BoardView {
        QRect area;
        BoardRenderer renderer{};
        Scene scene{};
        EffectList effects{};
        /// The region to repaint, measured from the corner of the area.
        QRegion stale{};

        void take(const Footage::Shot& shot);
    };

    void takeFrame();

    const Footage& footage_;
    std::size_t frame_ = 0;
    QImage landscape_;
    QImage picture_;
    /// The region of the picture that paint() has yet to report.
    QRegion repainted_;
    std::vector<BoardView> boards_;
};

} // namespace fangkuai
