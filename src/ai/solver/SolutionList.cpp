#include "ai/solver/SolutionList.h"

#include "ai/solver/Cover.h"
#include "ai/solver/Tiler.h"

namespace fangkuai::solver {

int SolutionList::mostTilings(const Question& question)
{
    // The first eleven pieces of a game have up to 959,788 tilings of four empty rows.
    constexpr std::int64_t mostInAnyCase = 1'000'000;
    constexpr std::int64_t mostTimesStarts = 100'000'000'000;
    const QueueTree& queues = question.queues();
    return static_cast<int>(std::min(mostInAnyCase, mostTimesStarts / queues.root().bits.size));
}

std::optional<SolutionList> SolutionList::find(const Question& question, const std::stop_token& stop,
                                               const ProgressReport& report)
{
    SolutionList list(question);
    const QueueTree& queues = question.queues();
    if (!question.gaps() || queues.longEnough().isEmpty())
        return list;
    Effort effort(Effort::unlimited, stop);
    Tiler tiler(effort);
    const auto forEachTiling = [&](const Tiler::Visitor& visit) {
        return tiler.forEachTiling(*question.gaps(), queues[queues.root().node].most, visit);
    };
    int tilings = 0;
    const auto count = [&, most = mostTilings(question)](const Tiling& /*tiling*/) { return ++tilings <= most; };
    if (question.pieces() > mostPieces || !forEachTiling(count))
        return std::nullopt;

    constexpr std::size_t listsKept = 4096;
    SuccessorFinder finder(question.rules(), listsKept);
    int examined = 0;
    forEachTiling([&](const Tiling& tiling) {
        TilingOrders orders(question, tiling, finder);
        if (const std::optional<QueueSet> starts = orders.findServedStarts()) {
            list.entries_.push_back({tiling, queues.queuesIn(*starts), orders.saved()});
            list.solved_ |= *starts;
        }
        if (report && ++examined % (tilings / 100 + 1) == 0)
            report(100 * examined / tilings);
        return !stop.stop_requested();
    });
    std::ranges::stable_sort(list.entries_, std::greater(), &Entry::queues);
    list.markCover(question, finder, stop);
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(list));
}

/// The starts of every solution could fill gigabytes. So the cover is chosen among as many of the best solutions as
/// there is room for, and those of the others that add a start.
void SolutionList::markCover(const Question& question, SuccessorFinder& finder, const std::stop_token& stop)
{
    constexpr std::size_t room = std::size_t{32} << 20;
    const std::size_t best = room / solved_.words().size_bytes();
    std::vector<Entry*> candidates;
    std::vector<QueueSet> sets;
    QueueSet missing = solved_;
    for (Entry& entry : entries_) {
        const bool hasRoom = sets.size() < best;
        if (stop.stop_requested() || (!hasRoom && missing.isEmpty()))
            break;
        QueueSet starts = TilingOrders(question, entry.tiling, finder).findServedStarts().value();
        if (hasRoom || !(starts & missing).isEmpty()) {
            missing -= starts;
            candidates.push_back(&entry);
            sets.push_back(std::move(starts));
        }
    }
    for (const std::size_t index : findCover(question.queues(), sets, stop))
        candidates[index]->isInCover = true;
}

std::optional<PlayedTiling> findExample(const Question& question, const Tiling& tiling)
{
    constexpr std::size_t listsKept = 64;
    constexpr int startsCompared = 20;
    SuccessorFinder finder(question.rules(), listsKept);
    TilingOrders orders(question, tiling, finder);
    std::optional<PlayedTiling> example;
    int compared = 0;
    const auto consider = [&](const QueueTree::Queue& queue) {
        const std::optional<Solution> line = orders.findLine({queue});
        if (!line)
            return true;
        const bool needsHold = !std::ranges::equal(*line, std::span(queue).first(line->size()), {},
                                                   [](const Placement& each) { return each.piece.type; });
        if (!example || !needsHold)
            example = {queue, *line};
        return needsHold && ++compared < startsCompared;
    };
    if (const std::optional<QueueSet> starts = orders.findServedStarts())
        question.queues().forEachStart(*starts, consider);
    return example;
}

} // namespace fangkuai::solver
