#include "window/board/Brush.h"

#include <array>
#include <cstdlib>

namespace fangkuai::places {

Outline::Outline(const char* commands)
{
    setFillRule(Qt::WindingFill);
    const auto number = [&] {
        char* end = nullptr;
        const long value = std::strtol(commands, &end, 10);
        commands = end;
        return static_cast<qreal>(value);
    };
    while (*commands != '\0') {
        const char command = *commands++;
        const auto points = QLatin1String("LQC").indexOf(QLatin1Char(command == 'M' ? 'L' : command)) + 1;
        std::array<QPointF, 3> to;
        for (int i = 0; i < points; ++i)
            to[i] = {number(), number()};
        if (command == 'M')
            moveTo(to[0]);
        else if (command == 'L')
            lineTo(to[0]);
        else if (command == 'Q')
            quadTo(to[0], to[1]);
        else if (command == 'C')
            cubicTo(to[0], to[1], to[2]);
        else if (command == 'Z')
            closeSubpath();
    }
}

Outline symmetric(const Outline& half)
{
    Outline whole = half;
    whole.connectPath(QTransform::fromScale(-1, 1).map(half).toReversed());
    return whole;
}

Outline oval(qreal x, qreal y, qreal across, qreal down)
{
    QPainterPath path;
    path.addEllipse({x, y}, across, down);
    return path;
}

Pigment graded(qreal top, const QColor& upper, qreal bottom, const QColor& lower)
{
    QLinearGradient wash(0, top, 0, bottom);
    wash.setStops({{0, upper}, {1, lower}});
    return wash;
}

Brush::Brush(QPainter& painter, const QRectF& area, qreal unit) : Jitter(1), painter_(painter)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.translate(area.topLeft());
    painter.scale(unit, unit);
}

void Brush::fill(const Outline& outline, const Pigment& pigment)
{
    painter_.fillPath(outline, pigment);
}

void Brush::line(const Outline& outline, const Pigment& pigment, qreal width)
{
    painter_.strokePath(outline, QPen(pigment, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void Brush::inked(const Outline& outline, const Pigment& pigment, qreal width)
{
    fill(outline, pigment);
    line(outline, withAlpha(0x33262a, 0.66), width);
}

void Brush::box(qreal x, qreal y, qreal width, qreal height, const Pigment& pigment)
{
    painter_.fillRect(QRectF(x, y, width, height), pigment);
}

void Brush::dab(qreal x, qreal y, qreal across, qreal down, const Pigment& pigment)
{
    fill(oval(x, y, across, down), pigment);
}

void Brush::glow(qreal x, qreal y, qreal across, qreal down, const QColor& colour, qreal strength)
{
    QRadialGradient light({0.5, 0.5}, 0.5);
    light.setCoordinateMode(QGradient::ObjectMode);
    for (const qreal out : {0.0, 0.25, 0.5, 0.75, 1.0})
        light.setColorAt(out, withAlpha(colour, strength * (1 - out * out) * (1 - out * out)));
    dab(x, y, across, down, light);
}

void Brush::leaf(qreal x, qreal y, qreal length, qreal degrees, const Pigment& pigment, qreal breadth)
{
    QPainterPath blade;
    blade.quadTo(0.35, breadth, 1, 0);
    blade.quadTo(0.35, -breadth, 0, 0);
    fill(QTransform::fromTranslate(x, y).rotate(degrees).scale(length, length).map(blade), pigment);
}

} // namespace fangkuai::places
