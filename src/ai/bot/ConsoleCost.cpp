#include "ai/bot/ConsoleCost.h"

#include "ai/bot/RowGaps.h"
#include "ai/moves/Dispatch.h"

namespace fangkuai::bot {
namespace {

constexpr int pointsPerLineInFours = 300;

} // namespace

ConsolePhase ConsolePhase::after(int rows) const
{
    if (!linesLeft)
        return *this;
    if (rows >= *linesLeft && rowsPerPress < fastest)
        return {rowsPerPress + 1, Stake::TenLevels};
    return {rowsPerPress, stake, *linesLeft - rows};
}

int ConsolePhase::finalCost() const
{
    // A cost must stay above zero to have a logarithm, though the last clear may run three lines over the end.
    constexpr int least = 2000;
    if (linesLeft && rowsPerPress == fastest)
        return least + *linesLeft * pointsPerLineInFours;
    constexpr std::array byStake{46'000, 28'000, 17'000, 11'000};
    return byStake[indexOf(stake)];
}

int burnCostOf(int rows)
{
    static const std::array<int, 5> costs = [] {
        std::array<int, 5> all{};
        for (int each = 1; each < std::ssize(all); ++each) {
            const std::int64_t points = consoleRules().scoring.points({.clear = {each}, .levelAfter = 0});
            all[each] = each * pointsPerLineInFours - static_cast<int>(points);
        }
        return all;
    }();
    return costs[rows];
}

ConsoleInputs consoleInputsOf(const Field& field, const ConsolePhase& phase)
{
    constexpr int top = 20;
    const Heights heights = field.heights();
    const auto heightAt = [&](int x) { return x < 0 || x >= Field::width ? top : heights[x]; };
    const Index speed = within(phase.rowsPerPress, {ConsolePhase::slowest, ConsolePhase::fastest});
    const bool isFinishing = phase.linesLeft && phase.rowsPerPress == ConsolePhase::fastest;

    ConsoleInputs inputs;
    inputs.addIf(!isFinishing, speed * upTo(static_cast<int>(phase.stake), 3));
    inputs.addIf(phase.linesLeft && !isFinishing, within(phase.linesLeft.value_or(0), {1, phase.linesToPrepare}));
    inputs.addIf(isFinishing, within(phase.linesLeft.value_or(0), {1, phase.linesToFinish}));

    // A piece must pass these columns on its way to each wall.
    inputs.add(speed * within(std::max({heights[1], heights[2], heights[3]}), {2, 17}));
    inputs.add(speed * within(std::max({heights[6], heights[7], heights[8]}), {2, 17}));
    for (const int height : heights)
        inputs.add(upTo(height, 18));
    for (int x = 1; x + 1 < Field::width; ++x)
        inputs.add(within(heights[x] - heights[x - 1], {-4, 4}) * within(heights[x + 1] - heights[x], {-4, 4}));

    unsigned holedColumns = 0;
    Column rowsWithHoles = 0;
    Column rowsOverHoles = 0;
    for (int x = 0; x < Field::width; ++x) {
        holedColumns |= (field.hasHoles(x) ? 1U : 0U) << x;
        rowsWithHoles |= field.holes(x);
        rowsOverHoles |= field[x] & (field[x] + 1);
    }
    const auto topHole = [&](int x) { return heightOf(field.holes(x)) - 1; };
    const auto depthOfTopHole = [&](int x) { return topHole(x) + 1 - heightOf(field[x] & rowsBelow(topHole(x) + 1)); };
    inputs.addEach(holedColumns, [&](int x) {
        return Index{x, Field::width} * within(heights[x] - topHole(x) - 1, {1, 5}) * within(depthOfTopHole(x), {1, 4});
    });
    inputs.addEach(holedColumns, [&](int x) {
        const auto room = [&](int side) {
            const int y = topHole(x);
            return upTo(heightAt(x + side) > y ? 0 : 1 + (heightAt(x + side) < y) + 2 * (heightAt(x + 2 * side) <= y),
                        4);
        };
        return room(-1) * room(1) * within(depthOfTopHole(x), {1, 2});
    });
    const RowGaps gaps(field);
    inputs.addEach(rowsWithHoles | rowsOverHoles, [&](int y) {
        const int kind = static_cast<int>((rowsWithHoles >> y & 1) + 2 * (rowsOverHoles >> y & 1));
        return within(kind, {1, 3}) * within(gaps.inRow(y), {1, 8}) * either((rowsWithHoles >> y >> 1) == 0);
    });
    inputs.addEach(rowsWithHoles, [&](int y) { return upTo(y, 15); });

    // Of two columns that are equally low, the right one is the likelier well.
    int well = 0;
    for (int x = 1; x < Field::width; ++x)
        well = heights[x] <= heights[well] ? x : well;
    const int ready = std::countr_one(std::uint64_t{gaps.rowsLackingOne()} >> heights[well]);
    inputs.add(Index{well, Field::width} * upTo(ready, 5));
    inputs.add(upTo(ready, 4) * within(gaps.inRow(heights[well] + ready), {2, 10}));
    int lacking = 0;
    for (int row = 0; row < 4; ++row)
        lacking += gaps.inRow(heights[well] + row) - 1;
    inputs.add(upTo(lacking, 24));
    inputs.add(upTo(countBits(gaps.rowsLackingOne() & ~field[Field::width - 1]), 8));
    return inputs;
}

ByPiece<int> costsOf(const Field& field, const ConsolePhase& phase, const ConsoleNetwork& network)
{
    return withBestInstructions([&] {
        ByPiece<int> costs = network.outputsOf(network.plus(network.bias, consoleInputsOf(field, phase).rows()));
        for (int& cost : costs)
            cost = timesPowerOfTwo(usualConsoleCost, cost, ConsoleNetwork::outputOne);
        return costs;
    });
}

} // namespace fangkuai::bot
