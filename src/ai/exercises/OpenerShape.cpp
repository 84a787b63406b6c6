#include "ai/exercises/OpenerShape.h"

#include "ai/moves/Mirror.h"
#include "ai/moves/ModernPlacements.h"
#include "game/core/Notation.h"

#include <algorithm>
#include <cctype>
#include <set>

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

Field fieldAfter(Field field, const tasks::Build& shape)
{
    for (const tasks::Build::Outline& outline : shape.outlines)
        field.fill(outline.cells);
    field.removeRows(field.fullRows());
    return field;
}

ShapeFitter::ShapeFitter(const Field& field, const tasks::Build& shape) : tasks_{shape}, start_{.field = field}
{
}

std::optional<ShapeFitter::Fit> ShapeFitter::fitFor(const solver::Supply& supply, std::optional<Difficulty> below)
{
    return extend(start_, supply, {}, below);
}

std::optional<ShapeFitter::Fit> ShapeFitter::easiestFitFor(const solver::Supply& supply)
{
    std::optional<Fit> easiest = fitFor(supply);
    while (std::optional<Fit> easier = easiest ? fitFor(supply, easiest->difficulty) : std::nullopt)
        easiest = std::move(easier);
    return easiest;
}

std::optional<PieceType> ShapeFitter::obstacle()
{
    TaskProgress furthest = start_;
    std::set<Key> seen;
    for (std::vector pending{start_}; !pending.empty();) {
        const TaskProgress progress = pending.back();
        pending.pop_back();
        if (progress.hasDone(tasks_))
            return std::nullopt;
        if (progress.piecesPlaced > furthest.piecesPlaced)
            furthest = progress;
        for (const Successor& successor : successorsOf(progress)) {
            if (successor.after.hasDone(tasks_) || seen.insert(keyOf(successor.after)).second)
                pending.push_back(successor.after);
        }
    }
    const std::vector open = furthest.openOutlines(shape());
    return (open.empty() ? shape().outlines : open).front().type;
}

const std::vector<ShapeFitter::Successor>& ShapeFitter::successorsOf(const TaskProgress& progress)
{
    const auto [entry, isNew] = successors_.try_emplace(keyOf(progress));
    std::vector<Successor>& successors = entry->second;
    if (!isNew)
        return successors;

    for (const tasks::Build::Outline& outline : progress.openOutlines(shape())) {
        std::optional<Successor> plainest;
        for (const Placement& placement : placementsOf(progress.field, outline.type, MoveSet::QuarterTurns)) {
            if (modernRules().cells(placement.piece) != outline.cells)
                continue;
            const TaskProgress after = progress.after(tasks_, placement);
            if (after.fault || (plainest && placement.spin >= plainest->placement.spin))
                continue;
            if (const std::optional difficulty = Difficulty::of(progress.field, placement))
                plainest = Successor{placement, outline.spin == Spin::None ? *difficulty : Difficulty(), after};
        }
        if (plainest)
            successors.push_back(*plainest);
    }
    return successors;
}

std::optional<ShapeFitter::Fit> ShapeFitter::extend(const TaskProgress& progress, const solver::Supply& supply,
                                                    Difficulty soFar, std::optional<Difficulty> below)
{
    if (below && soFar >= *below)
        return std::nullopt;
    if (progress.hasDone(tasks_))
        return Fit{.difficulty = soFar, .rest = supply};
    const std::vector<Successor>& successors = successorsOf(progress);
    for (const bool holds : {false, true}) {
        for (const Successor& successor : successors) {
            const PieceType type = successor.placement.piece.type;
            const std::optional<solver::Supply> rest =
                holds == supply.needsHold(type) ? supply.after(type) : std::nullopt;
            if (!rest)
                continue;
            if (std::optional<Fit> fit = extend(successor.after, *rest, soFar + successor.difficulty, below)) {
                fit->solution.insert(fit->solution.begin(), successor.placement);
                return fit;
            }
        }
    }
    return std::nullopt;
}

} // namespace fangkuai::exercises
