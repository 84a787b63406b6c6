#include "ai/solver/Odds.h"

#include "ai/solver/SetSearch.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace fangkuai::solver {
namespace {

/// Splits the starts of a question into shares that threads take one by one, and collects what they find.
class SharedCount {
public:
    SharedCount(const Question& question, ProgressReport report)
        : question_(question), queues_(question.queues()), report_(std::move(report)), solved_(queues_.none())
    {
        if (!question.gaps())
            return;
        Twins twins;
        split(queues_.root(), {}, twins);
        for (auto& [key, ranges] : twins)
            shares_.push_back(std::move(ranges));
    }

    [[nodiscard]] unsigned shareCount() const { return static_cast<unsigned>(shares_.size()); }

    /// Takes shares until none is left. This is called once on each of as many \a threads.
    void work(Effort effort, unsigned threads)
    {
        SetSearch search(question_, effort, threads);
        for (std::size_t index = next_++; index < shares_.size(); index = next_++) {
            const Share& share = shares_[index];
            QueueSet starts = queues_.none();
            starts.add(share.front(), queues_.longEnough(), share.front());
            starts -= search.unsolvedOf(starts);
            if (effort.isSpent())
                return;

            const std::scoped_lock lock(mutex_);
            for (const BitRange range : share)
                solved_.add(range, starts, share.front());
            ++done_;
            if (report_)
                report_(static_cast<int>(100 * done_ / shares_.size()));
        }
    }

    /// Returns nothing unless every share has been finished.
    std::optional<QueueSet> result() &&
    {
        return done_ == shares_.size() ? std::optional(std::move(solved_)) : std::nullopt;
    }

private:
    /// Runs of starts that have the same answers. Only the first is searched.
    using Share = std::vector<BitRange>;
    using Twins = std::map<std::pair<QueueTree::Queue, int>, Share>;

    void split(QueueTree::Subtree subtree, QueueTree::Queue pieces, Twins& twins) const
    {
        constexpr int fewestShares = 40;
        if (subtree.bits.size <= std::max(BitRange::wordBits, queues_.root().bits.size / fewestShares)) {
            // The hold allows the same play for either order of the first two pieces.
            if (pieces.size() >= 2 && pieces[0] > pieces[1])
                std::swap(pieces[0], pieces[1]);
            twins[{std::move(pieces), subtree.node}].push_back(subtree.bits);
            return;
        }
        for (const QueueTree::Branch& branch : queues_[subtree.node].branches) {
            QueueTree::Queue longer = pieces;
            if (branch.piece)
                longer.push_back(*branch.piece);
            split(subtree.below(branch), std::move(longer), twins);
        }
    }

    const Question& question_;
    const QueueTree& queues_;
    ProgressReport report_;
    std::vector<Share> shares_;
    std::atomic<std::size_t> next_ = 0;
    std::mutex mutex_;
    QueueSet solved_;
    std::size_t done_ = 0;
};

} // namespace

std::optional<QueueSet> findSolvedStarts(const Question& question, unsigned threads, const std::stop_token& stop,
                                         const ProgressReport& report)
{
    // Each thread has to learn by itself what the others know, which a small question does not repay.
    constexpr int fewestPiecesToShare = 8;
    SharedCount count(question, report);
    threads = question.pieces() < fewestPiecesToShare ? 1 : std::max(1U, std::min(threads, count.shareCount()));
    const auto work = [&] { count.work(Effort(Effort::unlimited, stop), threads); };
    {
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < threads)
            helpers.emplace_back(work);
        work();
    }
    return std::move(count).result();
}

std::optional<QueueSet> findSolvedStartsWithin(const Question& question, std::int64_t positions)
{
    SharedCount count(question, {});
    count.work(Effort(positions), 1);
    return std::move(count).result();
}

} // namespace fangkuai::solver
