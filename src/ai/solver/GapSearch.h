#pragma once

#include "ai/moves/Plan.h"
#include "ai/solver/Successors.h"
#include "ai/solver/Tiler.h"

namespace fangkuai::solver {

/// A position in the search: gaps that split into fours, and as many pieces as they take, or one more.
struct GapState {
    static constexpr int anyTucks = 3;

    Gaps gaps;
    Pieces pieces;
    /// Whether the hold may be used in the first turn.
    bool canHold = true;
    /// How many placements may be other than plain drops: 0, 1, 2 or anyTucks.
    int tucks = anyTucks;
};

/// A depth-first search for placements that fill every gap. What it learns from one question serves the next.
class GapSearch {
public:
    /// Keeping more lists of successors pays off only over many queues.
    GapSearch(RuleSet rules, Effort& effort, std::size_t listsKept = 1)
        : effort_(effort), finder_(rules, listsKept), tiler_(effort)
    {
    }

    bool isSolvable(const GapState& state);
    /// Returns a solution that a real game can play, if there is one.
    std::optional<Solution> findSolution(const GapState& state);

private:
    /// Offers each successor and the state that it leaves, the likeliest first, until \a succeeds accepts one.
    template <class Test>
    bool anySuccessor(const GapState& state, Test succeeds);

    Effort& effort_;
    SuccessorFinder finder_;
    Tiler tiler_;
    Memo memo_;
    /// A stack with the successors of every position on the way to the current one.
    std::vector<Successor> successors_;
};

} // namespace fangkuai::solver
