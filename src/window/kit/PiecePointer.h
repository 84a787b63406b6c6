#pragma once

#include "ai/moves/Plan.h"
#include "window/board/Scene.h"

#include <QObject>
#include <QPointF>

class QMouseEvent;

namespace fangkuai {

class BoardWidget;

/// Lets the mouse play on a board. The ghost follows the pointer and a click puts the piece there. The right button and
/// the wheel turn it, and a click on the hold's box holds it. A subclass says how these reach its game.
class PiecePointer : public QObject {
    Q_OBJECT

public:
    /// Returns \a scene with the ghost where the player points.
    [[nodiscard]] Scene aimed(Scene scene);

signals:
    /// The scene must be shown again.
    void moved();

protected:
    explicit PiecePointer(BoardWidget& widget);

    /// Returns null while the mouse may not play.
    [[nodiscard]] virtual const Game* gameInPlay() const = 0;
    virtual void tap(Action action) = 0;
    virtual void place(const Placement& placement) = 0;
    /// This is called for every click, before it acts.
    virtual void noteClick(bool /*isOnField*/) {}

    /// Leaves the ghost to the keys until the mouse moves again.
    void yieldToKeys() { pointAt(std::nullopt); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void pointAt(std::optional<QPointF> place);
    void click(const QMouseEvent& event);
    void scroll(int angle);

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
