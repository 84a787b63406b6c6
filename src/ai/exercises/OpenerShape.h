#pragma once

#include "ai/exercises/Difficulty.h"
#include "ai/exercises/TaskProgress.h"
#include "ai/moves/Plan.h"
#include "ai/solver/Supply.h"

#include <map>
#include <string>

namespace fangkuai::exercises {

/// Reads a shape from \a rows of piece letters, the top row first. A second piece of a type is in small letters, and
/// any other character is ignored. If \a spinRows is above 0, the T must spin and clear that many rows.
tasks::Build shapeOf(std::span<const std::string> rows, int spinRows);

/// Returns \a shape with left and right swapped.
tasks::Build mirroredShape(tasks::Build shape);

/// Returns what is left of \a field once \a shape is built on it and its full rows have gone.
Field fieldAfter(Field field, const tasks::Build& shape);

/// Finds an order in which pieces can stack one shape. It remembers what fits when, so that many queues cost little
/// more than one.
class ShapeFitter {
public:
    struct Fit {
        Solution solution{};
        /// A T-spin that the shape asks for does not count.
        Difficulty difficulty{};
        solver::Supply rest{};
    };

    ShapeFitter(const Field& field, const tasks::Build& shape);

    [[nodiscard]] const tasks::Build& shape() const { return std::get<tasks::Build>(tasks_.front()); }
    /// Returns an order in which \a supply stacks the shape, if there is one whose difficulty is \a below the bound. It
    /// tries the piece in play before the hold.
    std::optional<Fit> fitFor(const solver::Supply& supply, std::optional<Difficulty> below = {});
    std::optional<Fit> easiestFitFor(const solver::Supply& supply);
    /// If the shape cannot be stacked in any order at all, returns a piece that is left over by the best try.
    std::optional<PieceType> obstacle();

private:
    struct Successor {
        Placement placement;
        Difficulty difficulty;
        TaskProgress after;
    };

    /// The hash of the field and the rows that have been cleared tell which outlines are filled.
    using Key = std::pair<std::uint64_t, Column>;

    static Key keyOf(const TaskProgress& progress) { return {progress.field.hash(), progress.rowsCleared}; }
    const std::vector<Successor>& successorsOf(const TaskProgress& progress);
    std::optional<Fit> extend(const TaskProgress& progress, const solver::Supply& supply, Difficulty soFar,
                              std::optional<Difficulty> below);

    std::vector<Task> tasks_;
    TaskProgress start_;
    std::map<Key, std::vector<Successor>> successors_;
};

/// The number of orders in which one bag can come.
inline constexpr int bagOrders = 5040;

} // namespace fangkuai::exercises
