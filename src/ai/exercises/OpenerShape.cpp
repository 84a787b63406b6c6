#include "ai/exercises/OpenerShape.h"

#include "ai/moves/Mirror.h"
#include "ai/moves/ModernPlacements.h"
#include "game/core/Notation.h"

#include <algorithm>
#include <cctype>

namespace fangkuai::exercises {

tasks::Build shapeOf(std::span<const std::string> rows, int spinRows)
{
    // The cells are collected column by column and upward, which is how Cells are sorted.
    std::map<char, std::vector<Point>> cellsByLetter;
    for (int x = 0; x < Board::width; ++x) {
        for (int y = 0; y < std::ssize(rows); ++y)
            cellsByLetter[rows[rows.size() - 1 - y].at(x)].push_back({x, y});
    }

    tasks::Build shape;
    for (const auto& [letter, cells] : cellsByLetter) {
        const std::optional<PieceType> type = pieceTypeOf(static_cast<char>(std::toupper(letter)));
        if (!type)
            continue;
        tasks::Build::Outline outline{*type, {cells.at(0), cells.at(1), cells.at(2), cells.at(3)}};
        if (type == PieceType::T && spinRows > 0) {
            outline.spin = Spin::Full;
            outline.rows = spinRows;
        }
        shape.outlines.push_back(outline);
    }
    return shape;
}

tasks::Build mirroredShape(tasks::Build shape)
{
    for (tasks::Build::Outline& outline : shape.outlines) {
        outline.type = mirrorImage(outline.type);
        outline.cells = mirrorImage(outline.cells);
    }
    return shape;
}

ShapeFitter::ShapeFitter(const Field& field, const tasks::Build& shape) : tasks_{shape}, start_{.field = field}
{
}

std::optional<Solution> ShapeFitter::solutionFor(const solver::Supply& supply)
{
    Solution solution;
    return extend(solution, start_, supply) ? std::optional(solution) : std::nullopt;
}

const std::vector<ShapeFitter::Successor>& ShapeFitter::successorsOf(const TaskProgress& progress)
{
    const auto [entry, isNew] = successors_.try_emplace(progress.field.hash());
    std::vector<Successor>& successors = entry->second;
    if (!isNew)
        return successors;

    for (const tasks::Build::Outline& outline : progress.openOutlines(std::get<tasks::Build>(tasks_.front()))) {
        std::optional<Successor> plainest;
        for (const Placement& placement : placementsOf(progress.field, outline.type, MoveSet::QuarterTurns)) {
            if (modernRules().cells(placement.piece) != outline.cells)
                continue;
            const TaskProgress after = progress.after(tasks_, placement);
            if (!after.fault && (!plainest || placement.spin < plainest->placement.spin))
                plainest = Successor{placement, after};
        }
        if (plainest)
            successors.push_back(*plainest);
    }
    return successors;
}

bool ShapeFitter::extend(Solution& solution, const TaskProgress& progress, const solver::Supply& supply)
{
    if (progress.hasDone(tasks_))
        return true;
    const std::vector<Successor>& successors = successorsOf(progress);
    for (const bool holds : {false, true}) {
        for (const Successor& successor : successors) {
            const PieceType type = successor.placement.piece.type;
            if (holds != supply.needsHold(type))
                continue;
            const std::optional<solver::Supply> rest = supply.after(type);
            if (!rest)
                continue;
            solution.push_back(successor.placement);
            if (extend(solution, successor.after, *rest))
                return true;
            solution.pop_back();
        }
    }
    return false;
}

} // namespace fangkuai::exercises
