#include "ai/moves/Field.h"

#include "game/core/Random.h"

namespace fangkuai {

Field::Field(const Board& board)
{
    for (int y = 0; y < height; ++y) {
        for (unsigned row = board.rowMask(y); row != 0; row &= row - 1)
            columns_[std::countr_zero(row)] |= Column{1} << y;
    }
}

int Field::holeCount() const
{
    int count = 0;
    for (int x = 0; x < width; ++x)
        count += countBits(holes(x));
    return count;
}

std::uint64_t Field::hash() const
{
    std::uint64_t hash = 0;
    for (int x = 0; x < width; x += 2)
        hash = scramble(hash + (std::uint64_t{columns_[x]} << height | columns_[x + 1]) + 1);
    return hash;
}

void Field::removeRows(Column rows)
{
    // The top row goes first, so that the others keep their numbers.
    while (rows != 0) {
        const Column below = rowsBelow(heightOf(rows) - 1);
        for (Column& column : columns_)
            column = (column & below) | (column >> 1 & ~below);
        rows &= below;
    }
}

} // namespace fangkuai
