#include "ai/coach/Features.h"

#include "ai/moves/PlacementGenerator.h"

#include <algorithm>
#include <cstdlib>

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

std::optional<int> stepThatMends(std::span<const VariationStep> variation)
{
    std::vector<Point> left = holesMadeBy(variation.front());
    for (int index = 1; index < std::ssize(variation) && !left.empty(); ++index) {
        const std::vector<Point> holes = holesIn(variation[index].after());
        left = variation[index].afterClear(left);
        std::erase_if(left, [&](Point cell) { return !isAmong(holes, cell); });
        if (left.empty())
            return index;
    }
    return std::nullopt;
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
    for (const VariationStep& step : before)
        cells = step.afterClear(cells);
    for (const VariationStep& step : before.subspan(1))
        covered = step.afterClear(covered);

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
