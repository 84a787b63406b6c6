#include "ai/solver/Cover.h"

#include <queue>

namespace fangkuai::solver {
namespace {

/// The starts that some sets have, and those that at least two of them have.
struct Overlap {
    QueueSet once;
    QueueSet twice;

    void add(const QueueSet& set)
    {
        twice |= once & set;
        once |= set;
    }
    /// Whether \a set, which has been added, has a start that no other has.
    [[nodiscard]] bool needs(const QueueSet& set) const { return !(set - twice).isEmpty(); }
};

/// Drops each chosen set that the others make needless. The last are the smallest, so they go first.
void dropNeedless(std::vector<std::size_t>& chosen, const QueueTree& queues, std::span<const QueueSet> sets)
{
    std::vector<QueueSet> earlier{queues.none()};
    for (const std::size_t index : chosen)
        (earlier.emplace_back(earlier.back())) |= sets[index];
    QueueSet later = queues.none();
    for (auto place = std::ssize(chosen) - 1; place >= 0; --place) {
        if (const QueueSet& set = sets[chosen[place]]; (set - earlier[place] - later).isEmpty())
            chosen.erase(chosen.begin() + place);
        else
            later |= set;
    }
}

} // namespace

/// It takes the sets that cannot be done without, and then always the one that adds the most queues.
std::vector<std::size_t> findCover(const QueueTree& queues, std::span<const QueueSet> sets, const std::stop_token& stop)
{
    Overlap overlap{queues.none(), queues.none()};
    for (const QueueSet& set : sets)
        overlap.add(set);

    std::vector<std::size_t> chosen;
    QueueSet missing = overlap.once;
    const auto choose = [&](std::size_t index) {
        chosen.push_back(index);
        missing -= sets[index];
    };
    // The second number is negative so that the earliest set wins a tie.
    std::priority_queue<std::pair<int, std::ptrdiff_t>> gains;
    for (std::ptrdiff_t index = 0; index < std::ssize(sets); ++index) {
        if (overlap.needs(sets[index]))
            choose(index);
        else
            gains.emplace(queues.queuesIn(sets[index]), -index);
    }

    // A gain can only fall, so one that is still the largest when it has been counted anew is truly the largest.
    while (!missing.isEmpty() && !stop.stop_requested()) {
        const std::ptrdiff_t index = -gains.top().second;
        gains.pop();
        const std::pair gain(queues.queuesIn(sets[index] & missing), -index);
        if (gains.empty() || gain > gains.top())
            choose(index);
        else if (gain.first > 0)
            gains.push(gain);
    }
    dropNeedless(chosen, queues, sets);
    return chosen;
}

} // namespace fangkuai::solver
