#pragma once

#include "ai/moves/Plan.h"
#include "ai/solver/Successors.h"
#include "ai/solver/Tiler.h"

namespace fangkuai::solver {

/// Gaps that split into fours, and as many pieces as they take or one more.
struct Problem {
    static constexpr int anyTucks = 3;

    Gaps gaps;
    Pieces pieces;
    /// In the first turn.
    bool canHold = true;
    /// How many placements may be other than plain drops: 0, 1, 2 or anyTucks.
    int tucks = anyTucks;
};

/// A depth-first search for placements that fill every gap. What it learns from one problem serves the next.
class Search {
public:
    /// More \a listsKept of steps pay off only over many queues.
    explicit Search(Effort& effort, std::size_t listsKept = 1) : effort_(effort), finder_(listsKept), tiler_(effort) {}

    bool isSolvable(const Problem& problem);
    /// One that a real game can play.
    std::optional<Solution> findLine(const Problem& problem);

private:
    /// Offers each step and the problem that it leaves, the likeliest first, until \a succeeds accepts one.
    template <class Test>
    bool anyStep(const Problem& problem, Test succeeds);

    Effort& effort_;
    SuccessorFinder finder_;
    Tiler tiler_;
    Memo memo_;
    /// Those of every position on the way to the present one.
    std::vector<Successor> steps_;
};

} // namespace fangkuai::solver
