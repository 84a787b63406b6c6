#pragma once

#include "window/board/Jitter.h"
#include "window/board/Theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QScopeGuard>

namespace fangkuai::places {

/// Lets a path be written briefly, as SVG's commands M, L, Q, C and Z with whole numbers.
struct Outline : QPainterPath {
    Outline(const char* commands);
    Outline(const QPainterPath& path) : QPainterPath(path) {}
};

/// Lets a colour be written as 0xRRGGBB wherever a gradient may stand too.
struct Pigment : QBrush {
    Pigment(QRgb colour) : QBrush(QColor(colour)) {}
    Pigment(const QColor& colour) : QBrush(colour) {}
    Pigment(const QGradient& gradient) : QBrush(gradient) {}
};

/// Joins \a half, which begins and ends at x = 0, to its mirror image.
Outline symmetric(const Outline& half);
Outline oval(qreal x, qreal y, qreal across, qreal down);
/// Returns a wash that runs from \a upper at \a top to \a lower at \a bottom.
Pigment graded(qreal top, const QColor& upper, qreal bottom, const QColor& lower);

/// Makes the marks that the journey's pictures are built from. It gives the painter back as it found it.
class Brush : public Jitter {
public:
    /// The origin is the corner of \a area, and \a unit is a length in the painter's coordinates.
    Brush(QPainter& painter, const QRectF& area, qreal unit);
    ~Brush() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(Brush)

    [[nodiscard]] QPainter& painter() const { return painter_; }

    /// Moves the origin and makes \a size a hundred units, while the result lives. A negative size mirrors.
    [[nodiscard]] auto at(qreal x, qreal y, qreal size = 100, qreal degrees = 0)
    {
        painter_.save();
        painter_.translate(x, y);
        painter_.rotate(degrees);
        painter_.scale(size / 100, qAbs(size) / 100);
        return qScopeGuard([this] { painter_.restore(); });
    }

    void fill(const Outline& outline, const Pigment& pigment);
    void line(const Outline& outline, const Pigment& pigment, qreal width);
    /// Fills \a outline and draws round it in thin ink.
    void inked(const Outline& outline, const Pigment& pigment, qreal width = 1.2);
    void box(qreal x, qreal y, qreal width, qreal height, const Pigment& pigment);
    void dab(qreal x, qreal y, qreal across, qreal down, const Pigment& pigment);
    /// Paints an oval that thins to nothing at its edge, which serves for both light and mist.
    void glow(qreal x, qreal y, qreal across, qreal down, const QColor& colour, qreal strength);
    /// The leaf points to the right at 0 \a degrees, and downward at 90.
    void leaf(qreal x, qreal y, qreal length, qreal degrees, const Pigment& pigment, qreal breadth = 0.2);

private:
    QPainter& painter_;
};

} // namespace fangkuai::places
