#pragma once

#include "ai/solver/Pattern.h"
#include "ai/solver/QueueSet.h"
#include "ai/solver/Stock.h"

#include <functional>
#include <map>

namespace fangkuai::solver {

/// The queues of a pattern as a tree, in which each branch is the next piece. Subtrees that go on alike are one node,
/// so the 4,233,600 queues of `*p7,*p4` take fewer than 200 nodes.
///
/// A board uses only the first few pieces of a queue, its start. Each start has one bit in a QueueSet, and the starts
/// under a node lie side by side. So a search can deal with a whole subtree by a few operations on words.
class QueueTree {
public:
    struct Branch {
        /// The branch without a piece is for a queue that ends here.
        std::optional<PieceType> piece;
        int node = 0;
        /// The bits of the starts under the branch, counted from the first of its parent's.
        BitRange bits;
    };

    struct Node {
        std::vector<Branch> branches;
        /// How many bits the starts under this node take, with the unused ones that keep a BitRange in its words.
        int bits = 1;
        int queues = 1;
        /// The most pieces of each type that the rest of any start has.
        Stock most;
    };

    /// A node, and where its starts lie when it is reached by one way from the root.
    struct Subtree {
        int node = 0;
        BitRange bits;

        [[nodiscard]] Subtree below(const Branch& branch) const
        {
            return {branch.node, {bits.first + branch.bits.first, branch.bits.size}};
        }
    };

    using Queue = std::vector<PieceType>;
    /// Returns whether to go on.
    using Visitor = std::function<bool(const Queue& queue)>;

    /// A start has the \a piecesNeeded and one more for the hold, unless its whole queue is shorter.
    QueueTree(const Pattern& pattern, int piecesNeeded);

    [[nodiscard]] const Node& operator[](int node) const { return nodes_[node]; }
    [[nodiscard]] Subtree root() const { return {root_, {0, nodes_[root_].bits}}; }
    [[nodiscard]] int queueCount() const { return nodes_[root_].queues; }

    [[nodiscard]] QueueSet none() const { return QueueSet(root().bits.size); }
    [[nodiscard]] QueueSet all() const;
    /// Returns the starts that have the pieces needed.
    [[nodiscard]] const QueueSet& longEnough() const { return longEnough_; }
    /// Counts the whole queues that have their start in \a set.
    [[nodiscard]] int queuesIn(const QueueSet& set) const;
    /// Visits the starts in \a set, in the order of the piece types.
    void forEachStart(const QueueSet& set, const Visitor& visit) const;
    /// Visits the whole queues that have their start in \a set.
    void forEachQueue(const QueueSet& set, const Visitor& visit) const;

private:
    class Builder;

    void sortStarts(Subtree subtree, int length);
    bool walk(Subtree subtree, int longest, Queue& queue, const QueueSet& set, const Visitor& visit) const;

    int startLength_;
    std::vector<Node> nodes_;
    int root_ = 0;
    QueueSet longEnough_;
    /// The starts, by how many queues each begins. Most patterns have just one such number.
    std::map<int, QueueSet> startsByQueues_;
};

} // namespace fangkuai::solver
