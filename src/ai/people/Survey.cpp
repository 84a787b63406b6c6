#include "ai/people/Survey.h"

#include <algorithm>
#include <cstdlib>

namespace fangkuai::people {

Survey::Survey(const Field& surveyed) : field(surveyed), height(surveyed.stackHeight())
{
    walledHeights.fill(Field::height);
    for (int x = 0; x < Field::width; ++x) {
        walledHeights[x + 2] = heightOf(field[x]);
        cells += heightAt(x);
        parity += (heightAt(x) & 1) * (x % 2 == 0 ? 1 : -1);
        well = heightAt(x) <= heightAt(well) ? x : well;
    }
    parity = std::abs(parity);
    measureHoles();
    measureSurface();
    cells -= holes;
    if (holedColumns != 0)
        slot = bot::bestSpinSlot(field, holedColumns);
}

int Survey::emptyCellsIn(Column rows) const
{
    int count = 0;
    for (int x = 0; x < Field::width; ++x)
        count += countBits(rows & ~field[x]);
    return count;
}

int Survey::cleanPlacesFor(PieceType type) const
{
    const auto& [downTwo, down, flat, up, upTwo] = rises_;
    const auto places = [](auto... undersides) { return (countFewBits(undersides) + ...); };
    switch (type) {
    case PieceType::I:
        return 1 + places(flat & flat >> 1 & flat >> 2);
    case PieceType::O:
        return places(flat);
    case PieceType::T:
        return places(flat & flat >> 1, down & up >> 1, down, up);
    case PieceType::S:
        return places(flat & up >> 1, down);
    case PieceType::Z:
        return places(down & flat >> 1, up);
    case PieceType::J:
        return places(flat & flat >> 1, flat & down >> 1, flat, upTwo);
    case PieceType::L:
        break;
    }
    return places(flat & flat >> 1, up & flat >> 1, flat, downTwo);
}

void Survey::measureHoles()
{
    const Column stack = rowsBelow(height);
    rowTransitions = countBits(~field[0] & stack);
    for (int x = 0; x < Field::width; ++x) {
        rowTransitions += countBits((field[x] ^ (x + 1 < Field::width ? field[x + 1] : stack)) & stack);
        const Column covered = field.holes(x);
        if (covered == 0)
            continue;
        holedColumns |= 1U << x;
        rowsWithHoles |= covered;
        holes += countBits(covered);
        roofs += countFewBits(covered << 1 & field[x]);

        // A cave that is open at any height is open throughout. Adding its lowest cell carries through it.
        const Column beside = ~rowsBelow(std::min(heightAt(x - 1), heightAt(x + 1)));
        for (Column left = covered; left != 0;) {
            const Column cave = left & ~(left + (left & -left));
            enclosedHoles += (cave & beside) == 0 ? countFewBits(cave) : 0;
            left &= ~cave;
        }
    }
}

void Survey::measureSurface()
{
    const int floor = heightAt(well);
    wellDepth = std::min(heightAt(well - 1), heightAt(well + 1)) - floor;
    readyRows = std::countr_one(static_cast<Column>(std::uint64_t{field.rowsFullBut(well)} >> floor));
    for (int x = 0; x < Field::width; ++x) {
        if (const int rise = heightAt(x + 1) - heightAt(x); x + 1 < Field::width && std::abs(rise) <= 2)
            rises_[rise + 2] |= 1U << x;
        if (x == well)
            continue;
        const int right = x + 1 == well ? x + 2 : x + 1;
        const int left = x - 1 == well ? x - 2 : x - 1;
        steps += right < Field::width ? std::abs(heightAt(right) - heightAt(x)) : 0;
        if (const int depth = std::min(heightAt(left), heightAt(right)) - heightAt(x); depth >= 2) {
            ++pits;
            pitDepth += depth;
        }
    }
}

} // namespace fangkuai::people
