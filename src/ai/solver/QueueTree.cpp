#include "ai/solver/QueueTree.h"

#include <bit>
#include <numeric>
#include <utility>

namespace fangkuai::solver {
namespace {

constexpr int roundedUpToWords(int bits)
{
    return BitRange{0, bits}.wordCount() * BitRange::wordBits;
}

/// Returns the first place from bit \a free on where \a size bits make a BitRange.
BitRange placed(int free, int size)
{
    const bool fitsInWord = free % BitRange::wordBits + size <= BitRange::wordBits;
    return {fitsInWord ? free : roundedUpToWords(free), size};
}

} // namespace

/// Follows all alternatives at once, so a queue that several of them give has only one way through the tree.
class QueueTree::Builder {
public:
    /// An alternative that allows the pieces so far, and the types that its current part has used up.
    struct Match {
        std::size_t alternative = 0;
        unsigned long used = 0;

        friend auto operator<=>(const Match&, const Match&) = default;
    };
    using Matches = std::vector<Match>;

    static constexpr int end = 0;

    Builder(const Pattern& pattern, QueueTree& tree) : alternatives_(pattern.alternatives()), tree_(tree)
    {
        tree_.nodes_.resize(end + 1);
    }

    int root()
    {
        Matches all;
        for (std::size_t index = 0; index < alternatives_.size(); ++index)
            all.push_back({index});
        return nodeFor(0, all);
    }

private:
    int nodeFor(std::size_t depth, const Matches& matches)
    {
        const auto [entry, isNew] = known_.try_emplace({depth, matches});
        if (!isNew)
            return entry->second;

        std::vector<Branch> branches;
        if (std::ranges::any_of(matches, [&](Match match) { return alternatives_[match.alternative].size() == depth; }))
            branches.push_back({std::nullopt, end, {}});
        for (const PieceType piece : allPieceTypes) {
            if (const Matches next = after(piece, depth, matches); !next.empty())
                branches.push_back({piece, nodeFor(depth + 1, next), {}});
        }
        tree_.nodes_.push_back(joined(std::move(branches), std::cmp_less(depth, tree_.startLength_)));
        return entry->second = static_cast<int>(tree_.nodes_.size()) - 1;
    }

    [[nodiscard]] Matches after(PieceType piece, std::size_t depth, const Matches& matches) const
    {
        Matches next;
        for (const auto [alternative, used] : matches) {
            const Pattern::Alternative& draws = alternatives_[alternative];
            if (depth == draws.size() || !(draws[depth].from & ~Pattern::PieceSet(used))[indexOf(piece)])
                continue;
            const bool partGoesOn = depth + 1 < draws.size() && draws[depth + 1].earlier > 0;
            next.push_back({alternative, partGoesOn ? used | 1UL << indexOf(piece) : 0});
        }
        return next;
    }

    /// All branches beyond the end of a start share that start's bit.
    [[nodiscard]] Node joined(std::vector<Branch> branches, bool isInStart) const
    {
        Node node{.branches = std::move(branches), .queues = 0, .most = {}};
        int free = 0;
        for (Branch& branch : node.branches) {
            const Node& child = tree_[branch.node];
            node.queues += child.queues;
            branch.bits = placed(free, child.bits);
            if (!isInStart)
                continue;
            free = branch.bits.first + child.bits;
            if (branch.piece)
                node.most = node.most.united(child.most.with(*branch.piece));
        }
        node.bits = free > BitRange::wordBits ? roundedUpToWords(free) : std::max(free, 1);
        return node;
    }

    const std::vector<Pattern::Alternative>& alternatives_;
    QueueTree& tree_;
    std::map<std::pair<std::size_t, Matches>, int> known_;
};

QueueTree::QueueTree(const Pattern& pattern, int piecesNeeded) : startLength_(piecesNeeded + 1)
{
    root_ = Builder(pattern, *this).root();
    longEnough_ = none();
    sortStarts(root(), 0);
}

void QueueTree::sortStarts(Subtree subtree, int length)
{
    const Node& node = nodes_[subtree.node];
    if (length == startLength_ || node.branches.empty()) {
        QueueSet& starts = startsByQueues_.try_emplace(node.queues, root().bits.size).first->second;
        starts.add(subtree.bits);
        if (length >= startLength_ - 1)
            longEnough_.add(subtree.bits);
        return;
    }
    for (const Branch& branch : node.branches)
        sortStarts(subtree.below(branch), length + (branch.piece ? 1 : 0));
}

QueueSet QueueTree::all() const
{
    QueueSet all = none();
    for (const auto& [queues, starts] : startsByQueues_)
        all |= starts;
    return all;
}

int QueueTree::queuesIn(const QueueSet& set) const
{
    const auto inBoth = [](QueueSet::Word left, QueueSet::Word right) { return std::popcount(left & right); };
    int count = 0;
    for (const auto& [queues, starts] : startsByQueues_) {
        count += queues
            * std::transform_reduce(set.words().begin(), set.words().end(), starts.words().begin(), 0, std::plus(),
                                    inBoth);
    }
    return count;
}

void QueueTree::forEachStart(const QueueSet& set, const Visitor& visit) const
{
    Queue queue;
    walk(root(), startLength_, queue, set, visit);
}

void QueueTree::forEachQueue(const QueueSet& set, const Visitor& visit) const
{
    Queue queue;
    walk(root(), Pattern::mostPieces, queue, set, visit);
}

/// Returns whether to go on.
bool QueueTree::walk(Subtree subtree, int longest, Queue& queue, const QueueSet& set, const Visitor& visit) const
{
    if (!set.hasAnyOf(subtree.bits))
        return true;
    const Node& node = nodes_[subtree.node];
    if (std::ssize(queue) == longest || node.branches.empty())
        return visit(queue);
    return std::ranges::all_of(node.branches, [&](const Branch& branch) {
        const std::size_t length = queue.size();
        if (branch.piece)
            queue.push_back(*branch.piece);
        const bool goesOn = walk(subtree.below(branch), longest, queue, set, visit);
        queue.resize(length);
        return goesOn;
    });
}

} // namespace fangkuai::solver
