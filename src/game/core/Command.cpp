#include "game/core/Command.h"

#include <algorithm>

namespace fangkuai {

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
    StartingPosition position{.board = Board({queueEnd + 1, packed_.end()}), .heldPiece = pieceTypeOf(packed_.front())};
    for (const Cell cell : std::span(packed_.begin() + 1, queueEnd))
        position.queue.push_back(pieceTypeOf(cell).value());
    return position;
}

bool isEdit(const Command& command)
{
    return std::holds_alternative<SetBoard>(command) || std::holds_alternative<SetQueue>(command)
        || std::holds_alternative<SetHold>(command) || std::holds_alternative<SetPosition>(command)
        || std::holds_alternative<Retry>(command) || std::holds_alternative<SendGarbage>(command);
}

} // namespace fangkuai
