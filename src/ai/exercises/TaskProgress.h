#pragma once

#include "ai/exercises/Task.h"
#include "ai/moves/Field.h"
#include "ai/moves/Plan.h"

#include <span>

namespace fangkuai::exercises {

/// Why an attempt has failed.
enum class Fault : std::uint8_t {
    Hole,
    TooHigh,
    WellBlocked,
    OffOutline,
    NoSpin,        ///< The piece is in its outline, but was not turned into it.
    TooSoon,       ///< The piece is in its outline before the rows that it must clear were ready.
    MissedBailOut, ///< A piece was played for a perfect clear that the pieces do not allow.
    // TaskProgress cannot see the following faults by itself.
    ExtraKeys,
    OutOfPieces,
    NoRoom,
    OutOfTime,
    NeedlessBailOut,
    DeadEnd, ///< It is proved that the pieces that are left cannot do it.
};

/// Returns \a rows as they were numbered before the rows that are \a gone were cleared.
Column withRowsPutBack(Column rows, Column gone);

/// How far the pieces played have got through a list of tasks, which are done one after another. It is small, so that a
/// search can copy it.
struct TaskProgress {
    Field field{};
    /// The rows that have a grey cell.
    Column greyRows = 0;
    Chain chain{};
    /// The index of the current task. It is past the last once all are done.
    std::size_t task = 0;
    /// How many pieces have been placed since the current task began.
    int piecesPlaced = 0;
    /// The rows cleared since the current task began, numbered as if none had gone.
    Column rowsCleared = 0;
    std::optional<Fault> fault{};

    static TaskProgress of(const Board& board);

    /// Returns the progress after \a placement. \a tasks must be neither done nor failed.
    [[nodiscard]] TaskProgress after(std::span<const Task> tasks, const Placement& placement) const;
    [[nodiscard]] bool hasDone(std::span<const Task> tasks) const { return task == tasks.size(); }
    /// Returns the outlines of \a build that lack their piece, moved down past the rows that have been cleared. One
    /// that a misplaced piece overlaps is among them, so that the player sees what was meant.
    [[nodiscard]] std::vector<tasks::Build::Outline> openOutlines(const tasks::Build& build) const;
    /// Whether a row that was cleared in the current task lay between two rows of \a cells.
    [[nodiscard]] bool straddlesClear(const Cells& cells) const;

    friend bool operator==(const TaskProgress&, const TaskProgress&) = default;
};

} // namespace fangkuai::exercises
