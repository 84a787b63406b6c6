#include "window/learn/PiecePointer.h"

#include "play/training/Pointing.h"
#include "play/training/TrainingBoard.h"
#include "window/board/BoardWidget.h"

#include <QMouseEvent>

namespace fangkuai {

PiecePointer::PiecePointer(TrainingBoard& board, BoardWidget& widget) : QObject(&widget), board_(board), widget_(widget)
{
    widget.setMouseTracking(true);
    widget.installEventFilter(this);
    connect(&board.input(), &TrainingInput::usedKeysChanged, this, [this] {
        if (board_.input().usedKeys() != KeySet())
            pointAt(std::nullopt);
    });
}

void PiecePointer::show(Scene scene)
{
    std::vector<Point> outlined;
    for (int y = 0; y < scene.shape.rows; ++y) {
        for (int x = 0; x < Board::width; ++x) {
            if (scene.tiles[y][x].outlined)
                outlined.push_back({x, y});
        }
    }
    target_ = place_ && board_.input().takesPointing() ? placementAt(board_.game(), *place_, outlined) : std::nullopt;
    if (target_) {
        scene.moveGhost(modernRules().cells(target_->piece), cellOf(target_->piece.type));
        if (!hasClicked_ && scene.caption.isEmpty())
            scene.caption = tr("Click to put the piece there.\nThe right button turns it.");
    }
    widget_.setScene(std::move(scene));
}

void PiecePointer::pointAt(std::optional<QPointF> place)
{
    if (std::exchange(place_, place) != place)
        emit moved();
}

void PiecePointer::click(const QMouseEvent& event)
{
    TrainingInput& input = board_.input();
    input.forgetUsedKeys();
    pointAt(widget_.placeAt(event.position()));
    if (!input.takesPointing()) {
        if (place_ && !input.isOpen())
            emit clickedIdly();
    } else if (event.button() == Qt::RightButton) {
        input.tap(Action::Rotate);
    } else if (widget_.holdArea().contains(event.position().toPoint())) {
        input.tap(Action::Hold);
    } else if (const std::optional<Placement> target = target_; target && event.button() == Qt::LeftButton) {
        hasClicked_ = true;
        board_.place(*target);
    }
}

void PiecePointer::scroll(int angle)
{
    wheelAngle_ += angle;
    if (std::abs(wheelAngle_) >= QWheelEvent::DefaultDeltasPerStep && board_.input().takesPointing())
        board_.input().tap(std::exchange(wheelAngle_, 0) < 0 ? Action::Rotate : Action::RotateBack);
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
