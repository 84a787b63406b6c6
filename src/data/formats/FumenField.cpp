#include "data/formats/FumenField.h"

#include "data/formats/Fumen.h"

#include <algorithm>

namespace fangkuai {

void FumenField::set(Point p, Cell cell)
{
    if (p.y < 0)
        garbageRow_[p.x] = cell;
    else
        board_.set(p, cell);
}

void FumenField::lock(const fumen::PageAction& action)
{
    if (action.piece) {
        board_.place(action.piece->cells, action.piece->type);
    }
    board_.removeFullRows();
    if (action.rises)
        rise();
    if (action.mirrors)
        mirror();
}

void FumenField::rise()
{
    std::vector<Cell> cells = board_.cells();
    cells.insert(cells.begin(), garbageRow_.begin(), garbageRow_.end());
    cells.resize(std::size_t{Fumen::rows} * Board::width);
    *this = FumenField(Board(cells));
}

void FumenField::mirror()
{
    std::vector<Cell> cells = board_.cells();
    for (auto row = cells.begin(); row != cells.end(); row += Board::width)
        std::reverse(row, row + Board::width);
    board_ = Board(cells);
}

} // namespace fangkuai
