#pragma once

#include "ai/moves/Plan.h"
#include "ai/solver/Successors.h"
#include "ai/solver/Tiler.h"

namespace fangkuai::solver {

/// Gaps that split into fours, and as many pieces as they take or one more.
struct GapState {
    static constexpr int anyTucks = 3;

    Gaps gaps;
    Pieces pieces;
    /// In the first turn.
    bool canHold = true;
    /// How many placements may be other than plain drops: 0, 1, 2 or anyTucks.
    int tucks = anyTucks;
};

/// A depth-first search for placements that fill every gap. What it learns from one problem serves the next.
class GapSearch {
public:
    /// More \a listsKept of steps pay off only over many queues.
    explicit GapSearch(Effort& effort, std::size_t listsKept = 1) : effort_(effort), finder_(listsKept), tiler_(effort)
    {
    }

    bool isSolvable(const GapState& state);
    /// One that a real game can play.
    std::optional<Solution> findSolution(const GapState& state);

private:
    /// Offers each step and the problem that it leaves, the likeliest first, until \a succeeds accepts one.
    template <class Test>
    bool anySuccessor(const GapState& state, Test succeeds);

    Effort& effort_;
    SuccessorFinder finder_;
    Tiler tiler_;
    Memo memo_;
    /// Those of every position on the way to the present one.
    std::vector<Successor> successors_;
};

} // namespace fangkuai::solver
