#include "window/kit/PetalShower.h"

#include "window/board/Boxes.h"
#include "window/board/Jitter.h"
#include "window/kit/Zoom.h"

#include <QPainter>
#include <chrono>
#include <cmath>

namespace fangkuai {

PetalShower::PetalShower(const Theme& theme, QWidget* parent) : QWidget(parent), theme_(theme)
{
    constexpr std::chrono::milliseconds fallTime(3200);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    fall_.setDuration(fallTime.count());
    fall_.setStartValue(0.0);
    fall_.setEndValue(1.0);
    connect(&fall_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) { advance(value.toReal()); });
    connect(&fall_, &QVariantAnimation::finished, this, &QObject::deleteLater);
    fall_.start();
    show();
}

/// Only the squares around the petals are repainted, because all that lies beneath them must be painted too.
void PetalShower::advance(qreal progress)
{
    constexpr int count = 56;
    setGeometry(parentWidget()->rect());
    QRegion changed;
    const auto notePetals = [&] {
        for (const Petal& petal : std::as_const(petals_))
            changed += squareAround(petal.centre, petal.size + 1).toAlignedRect();
    };
    notePetals();
    petals_.clear();
    Jitter jitter(4);
    for (int index = 0; index < count; ++index) {
        const qreal fallen = (progress - jitter.between(0, 0.3)) * jitter.between(1.6, 2.2) - 0.05;
        const qreal across = jitter.between(0, 1) + 0.025 * std::sin(jitter.within(3) + 7 * fallen);
        petals_.append({{across * width(), fallen * height()},
                        zoomOf(this) * jitter.between(7, 13),
                        jitter.within(3) + 8 * fallen});
    }
    notePetals();
    update(changed);
}

void PetalShower::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (std::size_t index = 0; const Petal& petal : std::as_const(petals_)) {
        const PieceType type = allPieceTypes[index++ % allPieceTypes.size()];
        paintPetal(painter, petal.centre, petal.size, petal.turn, theme_.colourOf(cellOf(type)));
    }
}

void PetalShower::hideEvent(QHideEvent* /*event*/)
{
    deleteLater();
}

} // namespace fangkuai

#include "moc_PetalShower.cpp"
