#include "ai/exercises/PuzzleDrafts.h"

#include "ai/exercises/Stacker.h"
#include "ai/moves/ModernPlacements.h"

#include <algorithm>

namespace fangkuai::exercises {
namespace {

/// Returns a queue that can play \a solution with a hold here and there, and that leaves the \a spare over.
std::vector<PieceType> queueWithHolds(const Solution& solution, PieceType spare, Random& random)
{
    // This works backward from the end. Each turn played either the piece that came or the one that was held.
    std::vector<PieceType> queue;
    PieceType held = spare;
    for (auto placement = solution.rbegin(); placement != solution.rend(); ++placement) {
        queue.push_back(placement->piece.type);
        if (random.below(2) == 0)
            std::swap(queue.back(), held);
    }
    queue.push_back(held);
    std::ranges::reverse(queue);
    return queue;
}

/// Takes back the last pieces that were played, for the player to play again.
Exercise takenBack(Stacker& stacker, Recipe recipe, Task task, Random& random)
{
    Exercise exercise{.start = {stacker.boardBefore(recipe.pieces)},
                      .tasks = {std::move(task)},
                      .solution = stacker.lastPlayed(recipe.pieces)};
    if (recipe.holding == Holding::Allowed) {
        exercise.start.queue = queueWithHolds(exercise.solution, stacker.draw(), random);
        return exercise;
    }
    for (const Placement& placement : exercise.solution)
        exercise.start.queue.push_back(placement.piece.type);
    return exercise;
}

/// The cells around a T-spin slot, relative to the T's lowest cell, with the roof on the left.
struct SlotPlan {
    std::vector<Point> empty;
    /// The way in, which must stay empty from these cells up.
    std::vector<Point> shafts;
    /// The cells that must be filled besides the rows that the T clears.
    std::vector<Point> roof;
    Range<int> columns;
    /// The height that the stack may reach.
    int height;
};

const SlotPlan& slotPlanFor(int rows)
{
    static const SlotPlan flat{{{-1, 1}}, {{0, 0}, {1, 1}}, {{-2, 1}, {-1, 2}}, {2, 8}, 5};
    static const SlotPlan upright{
        {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 1}}, {{1, 3}, {2, 3}, {3, 3}}, {{-1, 3}, {-1, 4}, {0, 4}}, {1, 6}, 7};
    return rows < 3 ? flat : upright;
}

/// Returns a stacker that leaves room for a spin, above a well that runs through garbage and its own pieces.
Stacker stackerAroundSlot(int rows, Random& random)
{
    const SlotPlan& plan = slotPlanFor(rows);
    const bool isMirrored = random.below(2) == 0;
    const int column = plan.columns.least + random.below(plan.columns.most - plan.columns.least + 1);
    const int garbageRows = std::max(random.below(6) - 2, 0);
    const int floor = garbageRows + random.below(3);
    const auto placed = [&](Point cell) {
        return Point{isMirrored ? Board::width - 1 - column - cell.x : column + cell.x, floor + cell.y};
    };

    const int well = placed({}).x;
    Stacker stacker(random);
    stacker.raiseGarbage(well, garbageRows);
    for (int x = 0; x < Board::width; ++x)
        stacker.reserveFrom({x, floor + plan.height});
    for (int y = 0; y < floor; ++y)
        stacker.reserve({well, y});
    for (const Point cell : plan.empty)
        stacker.reserve(placed(cell));
    for (const Point cell : plan.shafts)
        stacker.reserveFrom(placed(cell));
    for (const Point cell : plan.roof)
        stacker.want(placed(cell));
    for (int y = 0; y < floor + rows; ++y) {
        for (int x = 0; x < Board::width; ++x)
            stacker.want({x, y});
    }
    return stacker;
}

/// Returns a full T-spin that clears a number of rows within \a rows, if there is one.
std::optional<Placement> spinOn(const Field& field, Range<int> rows)
{
    for (const Placement& placement : placementsOf(field, PieceType::T, MoveSet::QuarterTurns)) {
        Field after = field;
        if (placement.spin == Spin::Full && rows.contains(countBits(after.lock(modernRules(), placement.piece))))
            return placement;
    }
    return std::nullopt;
}

int cellsOutside(Column rows, std::span<const Placement> placements)
{
    int count = 0;
    for (const Placement& placement : placements) {
        for (const Point cell : modernRules().cells(placement.piece))
            count += (rows >> cell.y & 1) == 0 ? 1 : 0;
    }
    return count;
}

int bareColumns(const Field& field)
{
    return static_cast<int>(std::ranges::count(field.heights(), 0));
}

/// Puts so many \a rows of garbage under the stack, with their hole where a piece of this \a type can get in, and plays
/// it so that it clears just those and leaves enough \a bare columns. Garbage that is chosen beforehand can seldom be
/// dug but with one I after another.
bool digWith(Stacker& stacker, PieceType type, int rows, int bare, Random& random)
{
    std::vector<std::pair<int, Placement>> digs;
    for (int hole = 0; hole < Board::width; ++hole) {
        if ((stacker.field()[hole] & 1) != 0)
            continue;
        const Field raised = overGarbage(stacker.field(), hole, rows);
        for (const Placement& placement : placementsOf(raised, type, MoveSet::QuarterTurns)) {
            Field after = raised;
            if (after.lock(modernRules(), placement.piece) == rowsBelow(rows) && bareColumns(after) >= bare)
                digs.emplace_back(hole, placement);
        }
    }
    if (digs.empty())
        return false;
    const auto [hole, placement] = digs[random.below(static_cast<int>(digs.size()))];
    stacker.raiseGarbage(hole, rows);
    stacker.play(placement);
    return true;
}

/// Digs with the first of the next pieces that can, leaving room for the digs that are still \a toCome.
bool digOnce(Stacker& stacker, int toCome, Random& random)
{
    // Each dig covers its own hole for good, and many cover another column too.
    const int bare = toCome + toCome / 3;
    const std::vector pieces(stacker.next().begin(), stacker.next().end());
    return std::ranges::any_of(pieces, [&](PieceType type) {
        return type != PieceType::O && digWith(stacker, type, random.below(4) == 0 ? 2 : 1, bare, random);
    });
}

/// Drops the next piece where it clears nothing and covers no bare column.
bool parkOne(Stacker& stacker)
{
    const Field field = stacker.field();
    for (const Placement& placement : placementsOf(field, stacker.next().front(), MoveSet::DropsAndSpins)) {
        Field after = field;
        if (after.lock(modernRules(), placement.piece) == 0 && bareColumns(after) == bareColumns(field)) {
            stacker.play(placement);
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Exercise> draftPerfectClear(Recipe recipe, Random& random)
{
    const int rows = random.below(4) == 0 ? 6 : 4;
    Stacker stacker(random);
    stacker.leaveRoomAt(random.below(Board::width));
    for (int x = 0; x < Board::width; ++x)
        stacker.reserveFrom({x, rows});
    while (stacker.piecesPlayed() + recipe.pieces < rows * Board::width / 4) {
        if (!stacker.stackOne())
            return std::nullopt;
    }
    if (stacker.field().stackHeight() == 0)
        return std::nullopt;

    Exercise exercise{.start = {stacker.boardBefore(0)}, .tasks = {tasks::PerfectClear()}};
    exercise.start.queue.resize(recipe.pieces + (recipe.holding == Holding::Allowed ? 1 : 0));
    std::ranges::generate(exercise.start.queue, [&] { return stacker.draw(); });
    return exercise;
}

std::optional<Exercise> draftTSpin(Recipe recipe, Random& random)
{
    constexpr int mostPieces = 16;
    constexpr int fewestOnTheBoard = 3;
    const int rows = recipe.spinRows;
    Stacker stacker = stackerAroundSlot(rows, random);
    std::optional<Placement> spin;
    while (!spin) {
        if (stacker.piecesPlayed() == mostPieces || !stacker.stackOne())
            return std::nullopt;
        spin = spinOn(stacker.field(), {rows, rows});
    }
    const Column spinRows = Field(stacker.field()).lock(modernRules(), spin->piece);
    stacker.play(*spin);
    if (stacker.piecesPlayed() < recipe.pieces + fewestOnTheBoard)
        return std::nullopt;

    Exercise exercise = takenBack(stacker, recipe, tasks::Feat{rows, Spin::Full}, random);
    const bool isReadyMade = spinOn(Field(exercise.start.board), {1, 3}).has_value();
    if (isReadyMade || cellsOutside(spinRows, std::span(exercise.solution).first(recipe.pieces - 1)) > recipe.looseCells
        || std::ranges::count(exercise.start.queue, PieceType::T) > 1)
        return std::nullopt;
    return exercise;
}

std::optional<Exercise> draftDig(Recipe recipe, Random& random)
{
    constexpr int highest = 4;
    // Each hole takes a column, so a long dig leaves room for little else, and a sixth piece must be parked.
    constexpr int mostDigs = 5;
    const int digs = std::min(recipe.pieces, mostDigs);
    const bool isLong = digs == mostDigs;
    const int fewest = isLong ? 1 : 2;
    Stacker stacker(random);
    const int firstBare = random.below(Board::width);
    for (int x = 0; x < digs + 2; ++x)
        stacker.reserveFrom({(firstBare + x) % Board::width, 0});
    for (int pieces = fewest + random.below(3); pieces > 0; --pieces)
        stacker.stackOne();
    // Half of the boards show the remains of digging, if there is room for that.
    if (random.below(2) == 0)
        digOnce(stacker, digs, random);
    if (stacker.piecesPlayed() < fewest || stacker.field().stackHeight() > highest)
        return std::nullopt;

    const int parksAt = recipe.pieces > digs ? random.below(digs) : digs;
    for (int toCome = digs - 1; toCome >= 0; --toCome) {
        if ((toCome == parksAt && !parkOne(stacker)) || !digOnce(stacker, toCome, random))
            return std::nullopt;
    }
    Exercise exercise = takenBack(stacker, recipe, tasks::Dig(), random);
    // An I digs anywhere, so it asks for no thought.
    if (std::ranges::count(exercise.start.queue, PieceType::I) > (isLong ? 2 : 1))
        return std::nullopt;
    return exercise;
}

} // namespace fangkuai::exercises
