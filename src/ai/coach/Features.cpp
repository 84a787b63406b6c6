#include "ai/coach/Features.h"

#include "ai/moves/PlacementGenerator.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace fangkuai::coach {
namespace {

bool isAmong(std::span<const Point> points, Point point)
{
    return std::ranges::find(points, point) != points.end();
}

int depthAt(const Heights& heights, int x)
{
    const int left = x > 0 ? heights[x - 1] : Board::height;
    const int right = x + 1 < Board::width ? heights[x + 1] : Board::height;
    return std::min(left, right) - heights[x];
}

int sealedCellsIn(const Field& field)
{
    // Open cells spread from the sky, a column at a time, until nothing changes.
    std::array<Column, Field::width + 2> open{};
    for (int x = 0; x < Field::width; ++x)
        open[x + 1] = ~rowsBelow(heightOf(field[x]));
    int sealed = field.holeCount();
    for (int before = 0; sealed > 0 && sealed != before;) {
        before = std::exchange(sealed, 0);
        for (int x = 0; x < Field::width; ++x) {
            Column& own = open[x + 1];
            own = (own | own << 1 | own >> 1 | open[x] | open[x + 2]) & ~field[x];
            sealed += countBits(field.holes(x) & ~own);
        }
    }
    return sealed;
}

} // namespace

std::vector<Point> holesIn(const Board& board)
{
    std::vector<Point> holes;
    Board::RowMask above = 0;
    for (int y = board.stackHeight() - 1; y >= 0; above |= board.rowMask(y--)) {
        for (int x = 0; x < Board::width; ++x) {
            if ((above >> x & 1) != 0 && !board.isBlocked({x, y}))
                holes.push_back({x, y});
        }
    }
    return holes;
}

std::vector<Point> holesMadeBy(const VariationStep& step)
{
    const std::vector<Point> old = step.afterClear(holesIn(step.board));
    std::vector<Point> holes = holesIn(step.after());
    std::erase_if(holes, [&](Point hole) { return isAmong(old, hole); });
    return holes;
}

bool sealsCells(const VariationStep& step)
{
    return sealedCellsIn(Field(step.after())) > sealedCellsIn(Field(step.board));
}

std::optional<int> stepThatMends(std::span<const VariationStep> variation, std::vector<Point> holes)
{
    for (int index = 1; index < std::ssize(variation) && !holes.empty(); ++index) {
        const std::vector<Point> all = holesIn(variation[index].after());
        holes = variation[index].carried(holes);
        std::erase_if(holes, [&](Point cell) { return !isAmong(all, cell); });
        if (holes.empty())
            return index;
    }
    return std::nullopt;
}

std::optional<int> stepThatMends(std::span<const VariationStep> variation)
{
    return stepThatMends(variation, holesMadeBy(variation.front()));
}

int rowsAmong(std::span<const Point> cells)
{
    Board::RowSet rows;
    for (const Point cell : cells)
        rows.set(cell.y);
    return static_cast<int>(rows.count());
}

bool hasCleanPlace(const Rules& rules, const Board& board, PieceType type)
{
    constexpr int margin = 4;
    for (int rotation = 0; rotation < 4; ++rotation) {
        for (int x = -margin; x < Board::width + margin; ++x) {
            const Piece high{type, rotation, {x, board.stackHeight() + margin}};
            if (!rules.fits(board, high))
                continue;
            const VariationStep drop{.board = board, .plan = {{rules.landed(board, high)}}, .rules = rules.set};
            if (holesMadeBy(drop).empty())
                return true;
        }
    }
    return false;
}

std::vector<Shaft> deepGapsIn(const Board& board)
{
    constexpr int onlyAnIFills = 3;
    const Heights heights = Field(board).heights();
    std::vector<Shaft> gaps;
    for (int x = 0; x < Board::width; ++x) {
        if (const int depth = depthAt(heights, x); depth >= onlyAnIFills)
            gaps.push_back({x, depth});
    }
    return gaps;
}

Shaft wellOf(const Board& board)
{
    const Heights heights = Field(board).heights();
    Shaft well{static_cast<int>(std::ranges::min_element(heights) - heights.begin())};
    while ((board.rowMask(heights[well.column] + well.depth) | 1U << well.column) == Board::fullRow)
        ++well.depth;
    return well;
}

bool hasWideWell(const Board& board)
{
    constexpr int leastRows = 5;
    for (int width = 2; width <= 4; ++width) {
        for (int left = 0; left + width <= Board::width; ++left) {
            const auto sides = static_cast<Board::RowMask>(Board::fullRow & ~(((1U << width) - 1) << left));
            int rows = 0;
            for (int y = board.stackHeight() - 1; y >= 0 && (board.rowMask(y) & ~sides) == 0; --y)
                rows += board.rowMask(y) == sides ? 1 : 0;
            if (rows >= leastRows)
                return true;
        }
    }
    return false;
}

int roughnessOf(const Board& board)
{
    const Heights heights = Field(board).heights();
    int steps = 0;
    int well = 0;
    for (int x = 0; x < Board::width; ++x) {
        steps += x > 0 ? std::abs(heights[x] - heights[x - 1]) : 0;
        const int sides = x > 0 && x + 1 < Board::width ? 2 : 1;
        well = std::max(well, sides * depthAt(heights, x));
    }
    return steps - well;
}

std::optional<Slot> slotIn(const Rules& rules, const Board& board)
{
    if (rules.scoring.spins == Spins::None)
        return std::nullopt;
    const Field field(board);
    Slot best;
    generatorFor(rules.set).placements(field, rules.spawned(PieceType::T)).forEach([&](const Placement& placement) {
        const int rows = countBits(Field(field).lock(rules, placement.piece));
        if (placement.spin == Spin::Full && rows > best.rows)
            best = {placement.piece, rows};
    });
    return best.rows > 0 ? std::optional(best) : std::nullopt;
}

SpinRole roleIn(std::span<const VariationStep> before, const Piece& t)
{
    const Cells first = before.front().cells();
    std::vector<Point> cells(first.begin(), first.end());
    std::vector<Point> covered = holesMadeBy(before.front());
    cells = before.front().afterClear(cells);
    for (const VariationStep& step : before.subspan(1)) {
        cells = step.carried(cells);
        covered = step.carried(covered);
    }

    const VariationStep spin{.board = before.back().after(), .plan = {{t}}, .rules = before.front().rules};
    if (std::ranges::any_of(spin.cells(), [&](Point cell) { return isAmong(covered, cell); }))
        return SpinRole::Roof;
    const auto isCorner = [&](Point cell) {
        const Point fromCentre = cell - t.origin - Point{1, 1};
        return std::abs(fromCentre.x) == 1 && std::abs(fromCentre.y) == 1;
    };
    return std::ranges::any_of(cells, isCorner) || spin.afterClear(cells).size() < cells.size() ? SpinRole::Wall
                                                                                                : SpinRole::None;
}

} // namespace fangkuai::coach
