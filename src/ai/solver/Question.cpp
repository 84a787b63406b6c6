#include "ai/solver/Question.h"

#include "ai/moves/ModernPlacements.h"

namespace fangkuai::solver {
namespace {

std::optional<Gaps> gapsAfterFullRows(Field field, int rows)
{
    const Column fullRows = field.fullRows();
    field.removeRows(fullRows);
    const int rowsLeft = rows - countBits(fullRows);
    return fullRows != 0 && rowsLeft == 0 && field.stackHeight() == 0 ? Gaps() : Gaps::toFill(field, rowsLeft);
}

} // namespace

Question::Question(RuleSet rules, const Field& field, int rows, const Pattern& pattern)
    : rules_(rules), field_(field), gaps_(gapsAfterFullRows(field, rows)), queues_(pattern, pieces())
{
}

Cells Question::onField(Gaps cells) const
{
    const Column fullRows = field_.fullRows();
    Cells found{};
    auto next = found.begin();
    for (int x = 0; x < Field::width; ++x) {
        Column column = cells.column(x);
        for (int y = 0; column != 0; ++y) {
            if ((fullRows >> y & 1) != 0)
                continue;
            if ((column & 1) != 0)
                *next++ = {x, y};
            column >>= 1;
        }
    }
    return found;
}

Board Question::pictureOf(const Tiling& tiling) const
{
    Board board = greyBoardOf(field_);
    for (const Tile& tile : tiling)
        board.place(onField(tile.cells), tile.type);
    return board;
}

} // namespace fangkuai::solver
