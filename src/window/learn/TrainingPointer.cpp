#include "window/learn/TrainingPointer.h"

#include "play/training/TrainingBoard.h"

namespace fangkuai {

TrainingPointer::TrainingPointer(TrainingBoard& board, BoardWidget& widget) : PiecePointer(widget), board_(board)
{
    connect(&board.input(), &TrainingInput::usedKeysChanged, this, [this] {
        if (board_.input().usedKeys() != KeySet())
            yieldToKeys();
    });
}

const Game* TrainingPointer::gameInPlay() const
{
    return board_.input().takesPointing() ? &board_.game() : nullptr;
}

void TrainingPointer::tap(Action action)
{
    board_.input().tap(action);
}

void TrainingPointer::place(const Placement& placement)
{
    board_.place(placement);
}

void TrainingPointer::noteClick(bool isOnField)
{
    board_.input().forgetUsedKeys();
    if (isOnField && !board_.input().isOpen())
        emit clickedIdly();
}

} // namespace fangkuai

#include "moc_TrainingPointer.cpp"
