#include "window/board/Segments.h"

#include "window/board/Theme.h"

#include <QPainter>

#include <cmath>

namespace fangkuai {
namespace {

/// Returns a bit for each lit segment. Bit 0 is the top one, bits 1 to 5 follow clockwise, and bit 6 is the middle.
unsigned litSegments(QChar character)
{
    constexpr std::array digits{0x3FU, 0x06U, 0x5BU, 0x4FU, 0x66U, 0x6DU, 0x7DU, 0x07U, 0x7FU, 0x6FU};
    if (character.isDigit())
        return digits[character.digitValue()];
    return character == u'–' ? 0x40U : 0U;
}

} // namespace

bool hasSegments(QChar character)
{
    return litSegments(character) != 0;
}

QSize segmentBox(int pixelSize)
{
    return QSizeF(pixelSize * 0.66, pixelSize * 0.92).toSize();
}

void paintSegments(QPainter& painter, const QRectF& box, QChar character, const QColor& ink)
{
    const qreal half = std::max(1.0, std::round(box.height() * 0.135)) / 2;
    const qreal gap = std::round(box.width() * 0.22);
    const QRectF frame = box.adjusted(half + 1, half, 1 - half - gap, -half);
    const qreal middle = frame.top() + std::floor(frame.height() / 2);
    const QPointF left(frame.left(), middle);
    const QPointF right(frame.right(), middle);
    const std::array<QLineF, 7> segments{{{frame.topLeft(), frame.topRight()},
                                          {frame.topRight(), right},
                                          {right, frame.bottomRight()},
                                          {frame.bottomLeft(), frame.bottomRight()},
                                          {left, frame.bottomLeft()},
                                          {frame.topLeft(), left},
                                          {left, right}}};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const QPointF along = segments[i].dx() > 0 ? QPointF(half, 0) : QPointF(0, half);
        const QPointF out = along.transposed();
        const QPointF from = segments[i].p1() + along * 0.3;
        const QPointF to = segments[i].p2() - along * 0.3;
        painter.setBrush((litSegments(character) >> i & 1U) != 0 ? ink : withAlpha(ink, 0.09));
        painter.drawPolygon(
            QPolygonF({from, from + along + out, to - along + out, to, to - along - out, from + along - out}));
    }
    painter.restore();
}

} // namespace fangkuai
