#include "window/kit/PiecePointer.h"

#include "play/engine/Pointing.h"
#include "window/board/BoardWidget.h"

#include <QMouseEvent>

namespace fangkuai {

PiecePointer::PiecePointer(BoardWidget& widget) : QObject(&widget), widget_(widget)
{
    widget.setMouseTracking(true);
    widget.installEventFilter(this);
}

Scene PiecePointer::aimed(Scene scene)
{
    const Game* game = gameInPlay();
    target_.reset();
    if (!place_ || game == nullptr)
        return scene;
    std::vector<Point> outlined;
    for (int y = 0; y < scene.shape.rows; ++y) {
        for (int x = 0; x < Board::width; ++x) {
            if (scene.tiles[y][x].outlined)
                outlined.push_back({x, y});
        }
    }
    target_ = placementAt(*game, *place_, outlined);
    if (target_) {
        scene.moveGhost(modernRules().cells(target_->piece), cellOf(target_->piece.type));
        if (!hasClicked_ && scene.caption.isEmpty())
            scene.caption = tr("Click to put the piece there.\nThe right button turns it.");
    }
    return scene;
}

void PiecePointer::pointAt(std::optional<QPointF> place)
{
    if (std::exchange(place_, place) != place && gameInPlay() != nullptr)
        emit moved();
}

void PiecePointer::click(const QMouseEvent& event)
{
    const bool isInPlay = gameInPlay() != nullptr;
    pointAt(widget_.placeAt(event.position()));
    noteClick(place_.has_value());
    if (!isInPlay)
        return;
    if (event.button() == Qt::RightButton) {
        tap(Action::Rotate);
    } else if (widget_.holdArea().contains(event.position().toPoint())) {
        tap(Action::Hold);
    } else if (const std::optional<Placement> target = target_; target && event.button() == Qt::LeftButton) {
        hasClicked_ = true;
        place(*target);
    }
}

void PiecePointer::scroll(int angle)
{
    wheelAngle_ += angle;
    if (std::abs(wheelAngle_) >= QWheelEvent::DefaultDeltasPerStep && gameInPlay() != nullptr)
        tap(std::exchange(wheelAngle_, 0) < 0 ? Action::Rotate : Action::RotateBack);
}

bool PiecePointer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseMove:
        pointAt(widget_.placeAt(static_cast<QMouseEvent*>(event)->position()));
        break;
    case QEvent::MouseButtonPress:
        click(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseButtonDblClick:
        // Two quick turns are meant, but the second half of a double click must not throw down the next piece.
        if (const auto& mouse = *static_cast<QMouseEvent*>(event); mouse.button() == Qt::RightButton)
            click(mouse);
        break;
    case QEvent::Wheel:
        scroll(static_cast<QWheelEvent*>(event)->angleDelta().y());
        break;
    case QEvent::Leave:
    case QEvent::Hide:
        pointAt(std::nullopt);
        break;
    default:
        break;
    }
    return false;
}

} // namespace fangkuai

#include "moc_PiecePointer.cpp"
