#include "window/learn/Stars.h"

#include "data/profile/LearningProgress.h"
#include "window/board/Boxes.h"

#include <QPainter>

namespace fangkuai {

void Stars::paint(QPainter& painter, const QRect& line, int earned, const QPalette& palette)
{
    constexpr QColor gold(0xf0, 0xb4, 0x29);
    constexpr int corners = 10;
    const qreal side = line.height();
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner)
        star.append(QLineF::fromPolar(side * (corner % 2 == 0 ? 0.47 : 0.23), 90 + 360.0 * corner / corners).p2());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < LearningProgress::mostStars; ++index) {
        const bool isEarned = index < earned;
        painter.setPen(roundPen(isEarned ? gold.darker(125) : palette.color(QPalette::Mid), std::max(1.2, side / 18)));
        painter.setBrush(isEarned ? QBrush(gold) : QBrush());
        painter.drawPolygon(star.translated(line.topLeft() + QPointF(index + 0.5, 0.53) * side));
    }
    painter.restore();
}

QString Stars::spoken(int earned)
{
    return tr("%1 of %2 stars").arg(earned).arg(LearningProgress::mostStars);
}

void Stars::setEarned(int earned)
{
    earned_ = earned;
    setAccessibleName(spoken(earned));
    update();
}

QSize Stars::sizeHint() const
{
    return QSize(LearningProgress::mostStars, 1) * fontMetrics().height() * 2.2;
}

void Stars::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paint(painter, {QPoint(), sizeHint()}, earned_, palette());
}

} // namespace fangkuai

#include "moc_Stars.cpp"
