#include "window/play/StagePointer.h"

#include "play/session/Session.h"

#include <QScopedValueRollback>

namespace fangkuai {

StagePointer::StagePointer(Session& session, BoardWidget& widget) : PiecePointer(widget), session_(session)
{
    connect(&session.engine(), &GameEngine::happened, this, [this](const Event& event) {
        using enum Event::Kind;
        const bool isMove = event.kind == Shifted || event.kind == Turned || event.lock.dropRows > 0;
        if (isMove && !isMoving_ && event.seat == session_.seating().viewpoint)
            yieldToKeys();
    });
}

const Game* StagePointer::gameInPlay() const
{
    const GameEngine& engine = session_.engine();
    const bool isOpen =
        session_.isStage() && engine.state() == GameEngine::State::Running && !engine.match().isBetweenRounds();
    return isOpen ? &engine.match().game() : nullptr;
}

void StagePointer::tap(Action action)
{
    const QScopedValueRollback moving(isMoving_, true);
    session_.tap(action);
}

void StagePointer::place(const Placement& placement)
{
    const QScopedValueRollback moving(isMoving_, true);
    session_.place(placement);
}

} // namespace fangkuai

#include "moc_StagePointer.cpp"
