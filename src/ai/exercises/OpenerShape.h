#pragma once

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

/// Finds an order in which pieces can stack one shape. It remembers what fits when, so that many queues cost little
/// more than one.
class ShapeFitter {
public:
    ShapeFitter(const Field& field, const tasks::Build& shape);

    /// Returns an order in which \a supply stacks the shape, if there is one. It tries the piece in play before the
    /// hold.
    std::optional<Solution> solutionFor(const solver::Supply& supply);

private:
    struct Successor {
        Placement placement;
        TaskProgress after;
    };

    const std::vector<Successor>& successorsOf(const TaskProgress& progress);
    bool extend(Solution& solution, const TaskProgress& progress, const solver::Supply& supply);

    std::vector<Task> tasks_;
    TaskProgress start_;
    /// The key is the hash of the field.
    std::map<std::uint64_t, std::vector<Successor>> successors_;
};

/// The number of orders in which one bag can come.
inline constexpr int bagOrders = 5040;

} // namespace fangkuai::exercises
