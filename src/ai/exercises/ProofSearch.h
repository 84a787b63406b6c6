#pragma once

#include "ai/exercises/Prover.h"
#include "ai/exercises/SupplyMap.h"
#include "ai/moves/ModernPlacements.h"

#include <functional>
#include <limits>
#include <tuple>

namespace fangkuai::exercises {

/// A depth-first search for placements that finish some tasks. It tries the most promising move first, and skips only
/// what leastNeed() rules out and what has failed before.
class ProofSearch {
public:
    struct Limits {
        MoveSet moveSet = MoveSet::QuarterTurns;
        Holding holding = Holding::Allowed;
        /// All runs share this budget.
        int nodes = std::numeric_limits<int>::max();
        std::stop_token stop{};
        /// If this is set, it tells the moves that may not be played.
        std::function<bool(const TaskProgress& from, const Placement& move)> bars{};
    };

    ProofSearch(std::span<const Task> tasks, const TaskProgress& progress, const solver::Supply& supply, Limits limits);

    /// Searches for a solution of at most that many \a pieces, within the limits.
    Proof run(int pieces);

private:
    struct Node {
        TaskProgress progress{};
        std::size_t supply = 0;
        /// How many more pieces may be played.
        int pieces = 0;
    };

    struct Successor {
        Placement placement;
        Node node;
        /// The lowest rank is tried first. No two are equal, so that every library sorts them alike.
        std::tuple<int, bool, int, std::size_t> rank;
    };

    /// Remembers nodes that have no solution. It stores them whole, so it may forget one but never mistakes one.
    class DeadEnds {
    public:
        [[nodiscard]] bool has(const Node& node) const;
        void add(const Node& node);

    private:
        [[nodiscard]] std::size_t slotOf(const Node& node) const;

        std::vector<Node> slots_ = std::vector<Node>(64);
        std::size_t added_ = 0;
    };

    [[nodiscard]] bool mustEnd() const { return limits_.nodes < 0 || limits_.stop.stop_requested(); }
    [[nodiscard]] std::optional<Need> needOf(const Node& node) const;
    [[nodiscard]] bool isForTheSolver(const Node& node) const;
    bool solves(const Node& node);
    bool solvesByAMove(const Node& node);
    bool solvesByTheSolver(const Node& node);
    std::vector<Successor> successorsOf(const Node& node);

    std::span<const Task> tasks_;
    TaskProgress start_;
    SupplyMap supplies_;
    Limits limits_;
    DeadEnds deadEnds_;
    /// The solution that has been found, from the last piece back to the first.
    Solution placements_;
};

} // namespace fangkuai::exercises
