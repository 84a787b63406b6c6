#include "ai/exercises/TaskProgress.h"

#include "game/core/Rules.h"

#include <algorithm>

namespace fangkuai::exercises {
namespace {

Column withoutRows(Column column, Column rows)
{
    while (rows != 0) {
        const int top = heightOf(rows) - 1;
        column = (column & rowsBelow(top)) | (column >> 1 & ~rowsBelow(top));
        rows &= rowsBelow(top);
    }
    return column;
}

/// Judges one lock by one task.
struct TaskCheck {
    const TaskProgress& before;
    TaskProgress& now;
    const Placement& placement;
    Clear clear;

    // Each overload returns whether its task is done, and notes any fault.
    bool operator()(tasks::ClearLines task) const { return countBits(now.rowsCleared) >= task.lines; }
    bool operator()(tasks::Dig /*task*/) const { return now.greyRows == 0; }
    bool operator()(tasks::PerfectClear /*task*/) const { return clear.perfect; }
    bool operator()(tasks::Combo task) const { return now.chain.clearsInARow >= task.clears; }
    bool operator()(tasks::BackToBack /*task*/) const { return clear.backToBack; }

    bool operator()(tasks::Feat task) const
    {
        return clear.rows == task.rows && (task.spin == Spin::None || clear.spin == task.spin);
    }

    bool operator()(tasks::BailOut /*task*/) const
    {
        now.fault = Fault::MissedBailOut;
        return false;
    }

    bool operator()(const tasks::Stack& task) const
    {
        if (task.well && now.field[*task.well] != 0)
            now.fault = Fault::WellBlocked;
        else if (now.field.hasAnyHole())
            now.fault = Fault::Hole;
        else if (now.field.stackHeight() > task.height)
            now.fault = Fault::TooHigh;
        return now.piecesPlaced == task.pieces;
    }

    bool operator()(const tasks::Build& task) const
    {
        const std::vector open = before.openOutlines(task);
        const auto outline =
            std::ranges::find(open, modernRules().cells(placement.piece), &tasks::Build::Outline::cells);
        if (outline == open.end())
            now.fault = Fault::OffOutline;
        else if (clear.rows < outline->rows)
            now.fault = Fault::TooSoon;
        else if (placement.spin < outline->spin)
            now.fault = Fault::NoSpin;
        return open.size() == 1;
    }
};

} // namespace

Column withRowsPutBack(Column rows, Column gone)
{
    for (; gone != 0; gone &= gone - 1) {
        const Column below = rowsBelow(std::countr_zero(gone));
        rows = (rows & below) | (rows & ~below) << 1;
    }
    return rows;
}

TaskProgress TaskProgress::of(const Board& board)
{
    TaskProgress progress{.field = Field(board)};
    for (int y = 0; y < Field::height; ++y) {
        for (int x = 0; x < Board::width; ++x)
            progress.greyRows |= board.at({x, y}) == Cell::Garbage ? Column{1} << y : 0;
    }
    return progress;
}

TaskProgress TaskProgress::after(std::span<const Task> tasks, const Placement& placement) const
{
    const Rules& rules = modernRules();
    TaskProgress next = *this;
    const Column full = next.field.lock(rules, placement.piece);
    next.greyRows = withoutRows(greyRows, full);
    next.rowsCleared |= withRowsPutBack(full, rowsCleared);
    ++next.piecesPlaced;
    const bool leavesNothing = full != 0 && next.field.stackHeight() == 0;
    const Clear clear = rules.scoring.judge(next.chain, countFewBits(full), placement.spin, leavesNothing);
    if (std::visit(TaskCheck{*this, next, placement, clear}, tasks[task]) && !next.fault) {
        ++next.task;
        next.piecesPlaced = 0;
        next.rowsCleared = 0;
    }
    return next;
}

std::vector<tasks::Build::Outline> TaskProgress::openOutlines(const tasks::Build& build) const
{
    std::vector<tasks::Build::Outline> open;
    for (tasks::Build::Outline outline : build.outlines) {
        bool isGone = false;
        bool isFilled = true;
        for (Point& cell : outline.cells) {
            isGone |= (rowsCleared >> cell.y & 1) != 0;
            cell.y -= countBits(rowsCleared & rowsBelow(cell.y));
            isFilled &= field.isFilled(cell);
        }
        if (!isGone && !isFilled)
            open.push_back(outline);
    }
    return open;
}

bool TaskProgress::straddlesClear(const Cells& cells) const
{
    const Column rows = withRowsPutBack(rowsBelow(highestRow(cells) + 1) & ~rowsBelow(lowestRow(cells)), rowsCleared);
    return heightOf(rows) - std::countr_zero(rows) > countBits(rows);
}

} // namespace fangkuai::exercises
