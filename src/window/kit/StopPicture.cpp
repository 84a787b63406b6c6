#include "window/kit/StopPicture.h"

#include "window/board/AnimalPortraits.h"
#include "window/board/Emblems.h"
#include "window/board/Pictures.h"
#include "window/kit/Appearance.h"
#include "window/kit/StageScene.h"
#include "window/kit/Zoom.h"

#include <QPainter>

namespace fangkuai {

namespace {

/// Most goals are shown as the move that reaches them: a piece above the gap that it fits.
QStringList mosaicOf(const Setup& stage)
{
    using namespace goals;
    return std::visit(Overloaded{
                          [&](FreeLanterns) { return StageScene::pictureOf(stage); },
                          [&](FillPicture) { return StageScene::pictureOf(stage); },
                          [](PlayFor) { return QStringList{".TTT.", "..T..", ".....", "~~.~~", "~~.~~"}; },
                          [](ClearAtOnce each) {
                              const QStringList stack{"SSJi", "LSSi", "LOOi", "LOOi"};
                              return QStringList(4 - each.rows, "...i") + stack.last(each.rows);
                          },
                          [](auto) { return QStringList{".TTT.", "..T..", ".....", "JtttL", "JJtLL"}; },
                      },
                      stage.goal);
}

} // namespace

StopPicture::StopPicture(const Appearance& appearance, QWidget* parent) : QWidget(parent), appearance_(appearance)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&appearance, &Appearance::changed, this, qOverload<>(&QWidget::update));
}

void StopPicture::setStop(const Stop& stop)
{
    stop_ = stop;
    update();
}

QSize StopPicture::sizeHint() const
{
    return QSize(1, 1) * zoomed(this, 96);
}

void StopPicture::paintEvent(QPaintEvent* /*event*/)
{
    if (!stop_)
        return;
    const Theme& theme = appearance_.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.well);
    const int margin = zoomed(this, 7);
    painter.drawRoundedRect(rect(), margin, margin);
    const QRect area = rect().adjusted(margin, margin, -margin, -margin);
    if (!stop_->isOpen() || stop_->kind == Stop::Kind::Ending)
        paintStars(painter, area, 1, 1);
    else if (stop_->kind == Stop::Kind::Lessons)
        paintMosaic(painter, area, {"..LL.", "...L.", "...L.", "..ll.", "SSZlJ", "OOZlJ"}, theme);
    else
        paintGoal(painter, area, stop_->stage->usualSetup);
}

void StopPicture::paintGoal(QPainter& painter, const QRect& area, const Setup& stage) const
{
    const Theme& theme = appearance_.theme();
    if (const std::optional<Animal> animal = stage.seating[Seat::Second].animal) {
        paintAnimal(painter, area, *animal);
        return;
    }
    if (std::holds_alternative<goals::FreeLanterns>(stage.goal)) {
        // The board's own lanterns are too small here to say what the goal is.
        const int side = area.width() * 2 / 5;
        paintMosaic(painter, area.adjusted(0, 0, -side, 0), mosaicOf(stage), theme);
        paintMosaic(painter, {area.right() - side + 1, area.top(), side, side}, {"*"}, theme);
    } else {
        paintMosaic(painter, area, mosaicOf(stage), theme);
    }
    if (isMisty(stage) && theme.isGlazed()) {
        QLinearGradient mist(rect().topLeft(), rect().center() + QPoint(-width() / 2, height() / 6));
        mist.setStops({{0, withAlpha(theme.dimText, 0.9)}, {1, withAlpha(theme.dimText, 0)}});
        painter.setBrush(mist);
        painter.drawRoundedRect(rect(), area.left(), area.top());
    }
}

} // namespace fangkuai

#include "moc_StopPicture.cpp"
