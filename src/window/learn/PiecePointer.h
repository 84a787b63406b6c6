#pragma once

#include "ai/moves/Plan.h"
#include "window/board/Scene.h"

#include <QObject>
#include <QPointF>

class QMouseEvent;

namespace fangkuai {

class BoardWidget;
class TrainingBoard;

/// Lets the mouse play on a training board. The ghost follows the pointer and a click puts the piece there. The right
/// button and the wheel turn it, and a click on the hold's box holds it.
class PiecePointer : public QObject {
    Q_OBJECT

public:
    PiecePointer(TrainingBoard& board, BoardWidget& widget);

    /// Shows \a scene on the widget, with the ghost where the player points.
    void show(Scene scene);

signals:
    /// The scene must be shown again.
    void moved();
    /// The player has clicked the field while no piece was in play.
    void clickedIdly();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void pointAt(std::optional<QPointF> place);
    void click(const QMouseEvent& event);
    void scroll(int angle);

    TrainingBoard& board_;
    BoardWidget& widget_;
    /// Where the pointer is, in cells. It is empty once a key has taken over.
    std::optional<QPointF> place_;
    /// The placement that the ghost shows.
    std::optional<Placement> target_;
    bool hasClicked_ = false;
    /// How far the wheel has turned since the piece last did. A touchpad scrolls in many small steps.
    int wheelAngle_ = 0;
};

} // namespace fangkuai
