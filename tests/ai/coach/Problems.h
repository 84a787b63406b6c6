#pragma once

#include "ai/coach/Judge.h"
#include "support/TextGame.h"

#include <algorithm>

namespace fangkuai::test {

/// Returns a problem in which as much of \a queue is in sight as the game shows.
inline coach::Problem problemFrom(GameKind kind, std::string_view queue, const Rows& rows = {},
                                  std::optional<PieceType> held = {})
{
    coach::Problem problem{.kind = kind,
                           .level = infoOf(kind).levels.least,
                           .board = boardFrom(rows),
                           .queue = queueFrom(queue),
                           .heldPiece = held};
    problem.seen = std::min(static_cast<int>(problem.queue.size()), problem.rules().dealing.previews + 1);
    return problem;
}

/// Returns the cells marked with any of \a marks in \a rows, of which the top one comes first.
inline Cells cellsMarked(const Rows& rows, std::string_view marks)
{
    std::vector<Point> cells;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < Board::width; ++x) {
            if (marks.find(rows[rows.size() - 1 - y][x]) != std::string_view::npos)
                cells.push_back({x, y});
        }
    }
    return sorted({cells.at(0), cells.at(1), cells.at(2), cells.at(3)});
}

/// Returns the move that puts a piece of whatever type on \a cells.
inline Plan planCovering(const coach::Problem& problem, const Cells& cells)
{
    std::optional<Plan> plan;
    for (const PieceType type : allPieceTypes)
        plan = plan ? plan : coach::planOn(problem, type, cells, Spin::Full);
    return plan.value();
}

/// Returns \a rows with only their `X` cells.
inline Rows stackIn(Rows rows)
{
    for (std::string& row : rows)
        std::ranges::replace_if(row, [](char cell) { return cell != 'X'; }, '.');
    return rows;
}

} // namespace fangkuai::test
