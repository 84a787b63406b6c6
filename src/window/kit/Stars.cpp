#include "window/kit/Stars.h"

#include "data/profile/LearningProgress.h"
#include "window/board/Emblems.h"

#include <QPainter>

namespace fangkuai {

Stars::Stars(QWidget* parent) : QWidget(parent)
{
    connect(&count_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void Stars::paint(QPainter& painter, const QRect& line, int earned, const QPalette& palette)
{
    paintStars(painter, line, earned, LearningProgress::mostStars, palette.color(QPalette::Mid));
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

void Stars::countUp()
{
    constexpr int millisForStar = 320;
    count_.setDuration(earned_ * millisForStar);
    count_.setKeyValues({{0, 0}, {1, earned_}});
    count_.start();
}

QSize Stars::sizeHint() const
{
    return QSize(LearningProgress::mostStars, 1) * fontMetrics().height() * lines_;
}

void Stars::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int lit = count_.state() == QAbstractAnimation::Running ? count_.currentValue().toInt() : earned_;
    paint(painter, {QPoint(), sizeHint()}, lit, palette());
}

} // namespace fangkuai

#include "moc_Stars.cpp"
