#include "ai/solver/Gaps.h"

namespace fangkuai::solver {

std::optional<Gaps> Gaps::toFill(const bot::Field& field, int rows)
{
    if (rows < 1 || rows < field.stackHeight() || rows > columnBits || field.fullRows() != 0)
        return std::nullopt;
    Gaps gaps;
    for (int x = 0; x < bot::Field::width; ++x) {
        const Gaps column = at(~field[x] & bot::rowsBelow(rows), x);
        gaps = {gaps.left | column.left, gaps.right | column.right};
    }
    return gaps.count() % 4 == 0 && gaps.splitsIntoFours() ? std::optional(gaps) : std::nullopt;
}

bot::Field Gaps::field() const
{
    const bot::Column all = rows();
    std::array<bot::Column, bot::Field::width> columns{};
    for (int x = 0; x < bot::Field::width; ++x)
        columns[x] = all & ~column(x);
    return std::bit_cast<bot::Field>(columns);
}

} // namespace fangkuai::solver
