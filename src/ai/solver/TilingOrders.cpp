#include "ai/solver/TilingOrders.h"

namespace fangkuai::solver {

TilingOrders::TilingOrders(const Question& question, const Tiling& tiling, SuccessorFinder& finder)
    : question_(question), tiling_(tiling), finder_(finder), all_((1U << tiling.size()) - 1), steps_(all_ + 1)
{
}

TilingOrders::Spot TilingOrders::spotOf(Tiles placed, int index) const
{
    Gaps left = *question_.gaps();
    for (; placed != 0; placed &= placed - 1)
        left = left.without(tiling_[std::countr_zero(placed)].cells);
    const Column open = left.rows();
    return {tiling_[index].type, tiling_[index].cells.keepingRows(open), left.keepingRows(open)};
}

std::optional<Successor> TilingOrders::successorAt(const Spot& spot, Tucks tucks)
{
    const std::vector<Successor>& successors = finder_.successorsOf(spot.gaps, spot.type, tucks);
    const auto found =
        std::ranges::find(successors, spot.cells, [](const Successor& each) { return cellsOf(each.piece); });
    return found != successors.end() ? std::optional(*found) : std::nullopt;
}

/// Most tiles are still torn, would hang in the air or can be dropped, and that is told without the generator.
bool TilingOrders::canLock(const Spot& spot)
{
    const Column rows = spot.cells.rows();
    const bool isTorn = heightOf(rows) - std::countr_zero(rows) != countBits(rows);
    const bool hangs = (rows & 1) == 0 && spot.cells.movedDown().without(spot.gaps).isEmpty();
    return !isTorn && !hangs && (spot.cells.within(spot.gaps.roofed()).isEmpty() || successorAt(spot, Tucks::Allowed));
}

bool TilingOrders::leadsOn(Tiles placed, int index)
{
    const auto tile = static_cast<std::uint16_t>(1U << index);
    Step& step = steps_[placed];
    if (((placed | step.tried) & tile) == 0) {
        step.tried |= tile;
        if (canLock(spotOf(placed, index)) && canFinish(placed | tile))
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
            if ((placed >> index & 1) != 0 || (played != held && played != branch.piece))
                continue;
            // Looking ahead through every order pays only if it can spare many starts a dead end.
            if (tree.bits > 1 ? !leadsOn(placed, index) : !canLock(spotOf(placed, index)))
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
    for (int index = 0; index < std::ssize(tiling_); ++index) {
        const std::optional<Supply> rest = leadsOn(placed, index) ? supply.after(tiling_[index].type) : std::nullopt;
        if (!rest)
            continue;
        const Spot spot = spotOf(placed, index);
        const std::optional<Successor> successor = successorAt(spot, tucks);
        const auto placement = successor ? finder_.playable(spot.gaps, *successor) : std::nullopt;
        if (std::optional<Solution> line = placement ? lineFrom(placed | 1U << index, *rest, tucks) : std::nullopt) {
            line->insert(line->begin(), *placement);
            return line;
        }
    }
    return std::nullopt;
}

} // namespace fangkuai::solver
