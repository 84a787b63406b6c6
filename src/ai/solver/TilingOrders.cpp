#include "ai/solver/TilingOrders.h"

namespace fangkuai::solver {

TilingOrders::TilingOrders(const Question& question, const Tiling& tiling, SuccessorFinder& finder)
    : question_(question), tiling_(tiling), finder_(finder), all_((1U << tiling.size()) - 1), steps_(all_ + 1)
{
}

/// The gaps keep the rows that they had at first, as the tiles do.
Gaps TilingOrders::gapsLeftBy(Tiles placed) const
{
    Gaps gaps = *question_.gaps();
    for (; placed != 0; placed &= placed - 1)
        gaps = gaps.without(tiling_[std::countr_zero(placed)].cells);
    return gaps;
}

std::optional<Successor> TilingOrders::successorFor(Tiles placed, int index, Tucks tucks)
{
    const Gaps left = gapsLeftBy(placed);
    const Gaps gaps = left.keepingRows(left.rows());
    const Gaps cells = tiling_[index].cells.keepingRows(left.rows());
    // Most tiles are still torn or would hang in the air, and that is told without the generator.
    const Column rows = cells.rows();
    const bool isTorn = heightOf(rows) - std::countr_zero(rows) != countBits(rows);
    if (isTorn || ((rows & 1) == 0 && cells.movedDown().without(gaps).isEmpty()))
        return std::nullopt;
    const std::vector<Successor>& successors = finder_.successorsOf(gaps, tiling_[index].type, tucks);
    const auto found = std::ranges::find(successors, cells, [](const Successor& each) { return cellsOf(each.piece); });
    return found != successors.end() ? std::optional(*found) : std::nullopt;
}

bool TilingOrders::leadsOn(Tiles placed, int index)
{
    const auto tile = static_cast<std::uint16_t>(1U << index);
    Step& step = steps_[placed];
    if (((placed | step.tried) & tile) == 0) {
        step.tried |= tile;
        if (successorFor(placed, index, Tucks::Allowed) && canFinish(placed | tile))
            step.leadingOn |= tile;
    }
    return (step.leadingOn & tile) != 0;
}

bool TilingOrders::canFinish(Tiles placed)
{
    for (int index = 0; index < std::ssize(tiling_); ++index) {
        if (leadsOn(placed, index))
            return true;
    }
    return placed == all_;
}

std::optional<QueueSet> TilingOrders::findServedStarts()
{
    const QueueTree& queues = question_.queues();
    if (tiling_.empty())
        return queues.all();
    std::optional<QueueSet> starts;
    for (const QueueTree::Branch& first : queues[queues.root().node].branches) {
        if (const QueueSet& below = served(0, first.piece.value(), first.node); !below.words().empty())
            (starts ? *starts : starts.emplace(queues.none())).add(first.bits, below, {0, first.bits.size});
    }
    return starts;
}

std::vector<PieceType> TilingOrders::saved() const
{
    std::vector<PieceType> pieces(allPieceTypes.begin(), allPieceTypes.end());
    std::erase_if(pieces, [this](PieceType type) { return !saved_[indexOf(type)]; });
    return pieces;
}

const QueueSet& TilingOrders::served(Tiles placed, PieceType held, int node)
{
    const auto [entry, isNew] =
        served_.try_emplace((static_cast<std::uint64_t>(node) << mostTiles | placed) << 3 | indexOf(held));
    QueueSet& starts = entry->second;
    if (!isNew)
        return starts;

    const QueueTree::Node& tree = question_.queues()[node];
    const auto someStarts = [&]() -> QueueSet& {
        return starts.words().empty() ? starts = QueueSet(tree.bits) : starts;
    };
    for (const QueueTree::Branch& branch : tree.branches) {
        for (int index = 0; index < std::ssize(tiling_); ++index) {
            const PieceType played = tiling_[index].type;
            if ((played != held && played != branch.piece) || !leadsOn(placed, index))
                continue;
            const std::optional<PieceType> kept = played == held ? branch.piece : held;
            if (const Tiles next = placed | 1U << index; next == all_) {
                someStarts().add(branch.bits);
                if (kept)
                    saved_.set(indexOf(*kept));
            } else if (kept) {
                if (const QueueSet& below = served(next, *kept, branch.node); !below.words().empty())
                    someStarts().add(branch.bits, below, {0, branch.bits.size});
            }
        }
    }
    return starts;
}

std::optional<Solution> TilingOrders::findLine(const Supply& supply)
{
    const std::optional<Solution> dropped = lineFrom(0, supply, Tucks::Barred);
    return dropped ? dropped : lineFrom(0, supply, Tucks::Allowed);
}

std::optional<Solution> TilingOrders::lineFrom(Tiles placed, const Supply& supply, Tucks tucks)
{
    if (placed == all_)
        return Solution();
    const Gaps left = gapsLeftBy(placed);
    for (int index = 0; index < std::ssize(tiling_); ++index) {
        const std::optional<Supply> rest = leadsOn(placed, index) ? supply.after(tiling_[index].type) : std::nullopt;
        const std::optional<Successor> successor = rest ? successorFor(placed, index, tucks) : std::nullopt;
        const auto placement = successor ? finder_.playable(left.keepingRows(left.rows()), *successor) : std::nullopt;
        if (std::optional<Solution> line = placement ? lineFrom(placed | 1U << index, *rest, tucks) : std::nullopt) {
            line->insert(line->begin(), *placement);
            return line;
        }
    }
    return std::nullopt;
}

} // namespace fangkuai::solver
