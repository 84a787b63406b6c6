#include "game/core/Command.h"

#include <algorithm>

namespace fangkuai {
namespace {

PieceType pieceTypeOfCell(Cell cell)
{
    return allPieceTypes[indexOf(cell) - 1];
}

} // namespace

SetPosition::SetPosition(const StartingPosition& position)
{
    packed_.push_back(position.heldPiece ? cellOf(*position.heldPiece) : Cell::Empty);
    std::ranges::transform(position.queue, std::back_inserter(packed_), cellOf);
    packed_.push_back(Cell::Empty);
    std::ranges::copy(position.board.cells(), std::back_inserter(packed_));
}

StartingPosition SetPosition::position() const
{
    const auto queueEnd = std::find(packed_.begin() + 1, packed_.end(), Cell::Empty);
    StartingPosition position{.board = Board({queueEnd + 1, packed_.end()})};
    std::transform(packed_.begin() + 1, queueEnd, std::back_inserter(position.queue), pieceTypeOfCell);
    if (packed_.front() != Cell::Empty)
        position.heldPiece = pieceTypeOfCell(packed_.front());
    return position;
}

bool isEdit(const Command& command)
{
    return std::holds_alternative<SetBoard>(command) || std::holds_alternative<SetQueue>(command)
        || std::holds_alternative<SetHold>(command) || std::holds_alternative<SetPosition>(command)
        || std::holds_alternative<Retry>(command);
}

} // namespace fangkuai
