#include "ai/solver/Gaps.h"

namespace fangkuai::solver {

std::optional<Gaps> Gaps::toFill(const Field& field, int rows)
{
    if (rows < 1 || rows < field.stackHeight() || rows > columnBits || field.fullRows() != 0)
        return std::nullopt;
    Gaps gaps;
    for (int x = 0; x < Field::width; ++x)
        gaps = gaps.with(at(~field[x] & rowsBelow(rows), x));
    return gaps.count() % 4 == 0 && gaps.splitsIntoFours() ? std::optional(gaps) : std::nullopt;
}

Field Gaps::field() const
{
    const Column all = rows();
    std::array<Column, Field::width> columns{};
    for (int x = 0; x < Field::width; ++x)
        columns[x] = all & ~column(x);
    return std::bit_cast<Field>(columns);
}

} // namespace fangkuai::solver
