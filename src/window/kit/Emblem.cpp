#include "window/kit/Emblem.h"

#include "window/board/Emblems.h"
#include "window/kit/CachedPictures.h"

#include <QPainter>

namespace fangkuai {

Emblem::Emblem(QWidget* parent) : QWidget(parent)
{
    connect(&stampAnimation_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void Emblem::setMedal(std::optional<Medal> medal)
{
    medal_ = medal;
    update();
}

void Emblem::setSeal(const QString& words, bool earned)
{
    seal_ = words;
    isEarned_ = earned;
    update();
}

void Emblem::stamp(std::chrono::milliseconds delay)
{
    const std::chrono::milliseconds whole = delay + std::chrono::milliseconds(220);
    stampAnimation_.setDuration(static_cast<int>(whole.count()));
    stampAnimation_.setKeyValues({{0, 0.0}, {std::chrono::duration<qreal>(delay) / whole, 0.0}, {1, 1.0}});
    stampAnimation_.start();
}

void Emblem::paintEvent(QPaintEvent* /*event*/)
{
    const qreal landed =
        stampAnimation_.state() == QAbstractAnimation::Running ? stampAnimation_.currentValue().toReal() : 1;
    const qreal side = height() * (1 - 0.16 * landed * landed);
    QRectF square(0, 0, side, side);
    square.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    painter.setOpacity(isEarned_ ? landed : 0.4);
    const QColor colour = isEarned_ ? vermilion : QColor(0x70, 0x74, 0x7c);
    if (medal_)
        paintMedal(painter, square, *medal_);
    else if (!seal_.isEmpty() && landed < 1)
        paintSeal(painter, square, seal_, colour);
    else if (!seal_.isEmpty())
        painter.drawPixmap(square.topLeft().toPoint(),
                           cachedSeal(seal_, colour, font(), qRound(side), devicePixelRatio()));
}

} // namespace fangkuai

#include "moc_Emblem.cpp"
