#include "ai/bot/SpinSlot.h"

namespace fangkuai::bot {
namespace {

bool isInside(int x)
{
    return x >= 0 && x < Field::width;
}

/// Looks for the slot of a T-spin double, with its roof in column \a roof and \a side pointing away from the roof. The
/// T's centre is at c. Read upward, the three cells in the roof's column are 0b101.
///
///     # . .
///     . c .
///     # . #
std::optional<Cells> flatSlot(const Field& field, int roof, int side)
{
    const int x = roof + side;
    const int y = heightOf(field[x + side]);
    if (heightOf(field[x]) >= y || y >= Field::height || (field[roof] >> (y - 1) & 0b111) != 0b101)
        return std::nullopt;
    return Cells{{{x - 1, y}, {x, y - 1}, {x, y}, {x + 1, y}}};
}

/// Looks for the slot of a T-spin triple. The T slides in under the roof, and its last kick takes it two rows down to
/// c. The five cells in the roof's column are 0b10000, and a spin needs two of the three other corners filled.
///
///     ? # . .
///     ? . . .
///     # . # ?
///     ? c . ?
///     # . # ?
std::optional<Cells> uprightSlot(const Field& field, int roof, int side)
{
    const int nub = roof + side;
    const int y = heightOf(field[nub]) - 2;
    if (y < 1 || (field[roof] >> (y - 1) & 0b11111) != 0b10000 || (field[nub] >> y & 1) != 0
        || heightOf(field[nub + side]) > y + 2)
        return std::nullopt;
    const Column back = isInside(roof - side) ? field[roof - side] : ~Column{0};
    const int otherCorners = countBits(back >> (y - 1) & 0b101) + countBits(field[nub] >> (y - 1) & 1);
    if (otherCorners < 2)
        return std::nullopt;
    return Cells{{{roof, y - 1}, {roof, y}, {roof, y + 1}, {nub, y}}};
}

} // namespace

std::optional<SpinSlot> bestSpinSlot(const Field& field, unsigned columns)
{
    std::optional<SpinSlot> best;
    const auto consider = [&](const std::optional<Cells>& cells, bool upright) {
        if (!cells)
            return;
        const int rows = countBits(Field(field).fill(*cells));
        if (!best || rows > best->rows)
            best = {*cells, rows, upright};
    };
    for (; columns != 0; columns &= columns - 1) {
        const int roof = std::countr_zero(columns);
        for (const int side : {-1, 1}) {
            // Comparing two columns as numbers rules out every neighbour that is taller than the roof.
            if (isInside(roof + 2 * side) && field[roof + side] < field[roof]) {
                consider(flatSlot(field, roof, side), false);
                consider(uprightSlot(field, roof, side), true);
            }
        }
    }
    return best;
}

} // namespace fangkuai::bot
