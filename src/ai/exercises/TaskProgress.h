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
    NoSpin,  ///< The piece is in its outline, but was not turned into it.
    TooSoon, ///< The piece is in its outline before the rows that it must clear were ready.
    // These are not the Standing's to see.
    ExtraKeys,
    OutOfPieces,
    NoRoom,
    DeadEnd, ///< It is proved that the pieces that are left cannot do it.
};

/// How far the pieces so far have brought a list of tasks, which are done one after another. It is a small value, for
/// a search to copy.
struct TaskProgress {
    Field field{};
    /// The rows that have a grey cell.
    Column greyRows = 0;
    Chain chain{};
    /// The index of the task at hand; past the last once all are done.
    std::size_t task = 0;
    /// Since that task began.
    int piecesPlaced = 0;
    /// Since that task began, numbered as if none had been cleared.
    Column rowsCleared = 0;
    std::optional<Fault> fault{};

    static TaskProgress of(const Board& board);

    /// \a tasks must be neither done nor failed.
    [[nodiscard]] TaskProgress after(std::span<const Task> tasks, const Placement& placement) const;
    [[nodiscard]] bool hasDone(std::span<const Task> tasks) const { return task == tasks.size(); }
    /// Those of the task at hand that are still empty, where they are now.
    [[nodiscard]] std::vector<tasks::Build::Outline> openOutlines(const tasks::Build& build) const;

    friend bool operator==(const TaskProgress&, const TaskProgress&) = default;
};

} // namespace fangkuai::exercises
