#pragma once

#include "ai/exercises/TaskProgress.h"
#include "ai/moves/Plan.h"
#include "ai/solver/Supply.h"

#include <map>
#include <string>

namespace fangkuai::exercises {

/// From \a rows of piece letters, the top one first. A second piece of a type is in small letters, and any other
/// character is passed over. If \a spinRows is above 0, the T must spin and clear so many.
tasks::Build shapeOf(std::span<const std::string> rows, int spinRows);

/// Left for right, and so J for L and S for Z.
tasks::Build mirrorOf(tasks::Build shape);

/// Finds an order in which pieces can stack one shape. It remembers what fits when, so that many queues cost little
/// more than one.
class ShapeFitter {
public:
    ShapeFitter(const Field& field, const tasks::Build& shape);

    /// It tries the piece in play before the hold.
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
    /// By the hash of the field.
    std::map<std::uint64_t, std::vector<Successor>> successors_;
};

/// The orders in which one bag can come.
inline constexpr int bagOrders = 5040;

/// Of those, how many can stack any one of \a shapes on an empty board.
int countFirstBags(std::span<const tasks::Build> shapes);

} // namespace fangkuai::exercises
