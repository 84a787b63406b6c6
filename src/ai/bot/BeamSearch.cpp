#include "ai/bot/BeamSearch.h"

#include <algorithm>
#include <limits>

namespace fangkuai::bot {
namespace {

/// A sequence that loses is worse than any that survives, but each piece that it lasts makes it less bad.
constexpr int deathValue = -1'000'000;
constexpr int valuePerPieceSurvived = 10'000;

std::vector<Plan> plansUpTo(BeamSearch::Link link, std::span<const BeamSearch::Link> trail)
{
    std::vector<Plan> plans{link.plan};
    for (; link.before >= 0; link = trail[link.before])
        plans.insert(plans.begin(), trail[link.before].plan);
    return plans;
}

Evaluation suitedTo(const Position& position, const Evaluation& evaluation)
{
    const bool hasGarbage = position.waitingGarbage + position.board.garbageRows() > 0;
    const Evaluation ofRules = evaluation.forRules(*position.rules);
    return (hasGarbage ? ofRules.underAttack() : ofRules).forFallSpeed(position.fallSpeed());
}

} // namespace

/// Keeps the best of the nodes that are offered to it, without duplicates.
class BeamSearch::Beam {
public:
    explicit Beam(int width) : width_(width), seen_(std::bit_ceil(width_ * 16)) {}

    void offer(const Node& node)
    {
        if (node.value <= threshold_ || !markSeen(node))
            return;
        ranks_.push_back({node.value, nodes_.size()});
        nodes_.push_back(node);
        if (ranks_.size() == 2 * width_) {
            std::ranges::nth_element(ranks_, ranks_.begin() + std::ssize(ranks_) / 2, isBetter);
            threshold_ = ranks_[width_].value;
            ranks_.resize(width_);
        }
    }

    /// Returns the kept nodes, the best first.
    std::vector<Node> take()
    {
        std::ranges::sort(ranks_, isBetter);
        std::vector<Node> best;
        best.reserve(ranks_.size());
        for (const Rank& rank : ranks_)
            best.push_back(nodes_[rank.index]);
        return best;
    }

private:
    struct Rank {
        int value;
        std::size_t index;
    };

    /// This is a total order, so that every standard library sorts ties alike.
    static constexpr auto isBetter = [](const Rank& a, const Rank& b) {
        return a.value != b.value ? a.value > b.value : a.index < b.index;
    };

    /// Returns false if the state of \a node has been seen with a value as good. Many orders of play lead to one state,
    /// and forgetting one now and then costs only a place in the beam.
    bool markSeen(const Node& node)
    {
        const BoardState& state = node.state;
        const std::size_t held = state.heldPiece ? indexOf(*state.heldPiece) + 1 : 0;
        const std::uint64_t key = state.field.hash() + held * 2 + (state.chain.difficultInARow > 0 ? 1 : 0);
        Seen& seen = seen_[key & (seen_.size() - 1)];
        if (seen.key == key && seen.value >= node.value)
            return false;
        seen = {key, node.value};
        return true;
    }

    struct Seen {
        std::uint64_t key = 0;
        int value = 0;
    };

    std::size_t width_;
    int threshold_ = std::numeric_limits<int>::min();
    std::vector<Seen> seen_;
    std::vector<Rank> ranks_;
    std::vector<Node> nodes_;
};

BeamSearch::BeamSearch(const Position& position, const Evaluation& evaluation, Shortlist shortlist)
    : position_(position),
      evaluation_(suitedTo(position, evaluation)),
      shortlist_(std::move(shortlist)),
      rules_(*position.rules),
      generator_(generatorFor(position.rules)),
      allowsHold_(position.rules->allows(Action::Hold)),
      queue_(position.previews)
{
    queue_.insert(queue_.begin(), {position.piece.type, position.piece.rotation});

    // Beyond the previews, the next T is expected one bag after the last. If none is in sight, one has just gone.
    constexpr int bag = allPieceTypes.size();
    const int size = static_cast<int>(queue_.size());
    int nextT = bag - 1;
    for (int index = 0; index < size; ++index)
        nextT = queue_[index].type == PieceType::T ? index + bag : nextT;
    nextT = std::max(nextT, size) + 1;
    turnsToT_.resize(size + 1);
    for (int index = size; index >= 0; --index) {
        if (index < size && queue_[index].type == PieceType::T)
            nextT = index;
        turnsToT_[index] = nextT - index;
    }
}

std::vector<Candidate> BeamSearch::candidates() const
{
    const Field field(position_.board);
    std::vector<Candidate> found;
    const auto addAll = [&](const Piece& start, bool useHold) {
        generator_.placements(field, fallen(field, start, position_.reactionRows))
            .forEach([&](const Placement& placement) { found.push_back({{placement, useHold}}); });
    };
    addAll(position_.piece, false);
    if (const std::optional<PieceType> type = position_.pieceAfterHold()) {
        if (const std::optional<Piece> start = rules_.entered(position_.board, {*type}))
            addAll(*start, true);
    }
    return found;
}

std::optional<SearchResult> BeamSearch::best(std::span<const Candidate> candidates, int nodes,
                                             const std::stop_token& stop) const
{
    return candidates.empty() ? std::nullopt : finish(start(candidates), nodes, stop);
}

std::optional<SearchResult> BeamSearch::following(std::span<const Plan> plans, int nodes,
                                                  const std::stop_token& stop) const
{
    Frontier frontier = start(std::array{Candidate{plans.front()}});
    Node& node = frontier.nodes.front();
    for (const Plan& plan : plans.first(std::min(plans.size(), queue_.size())).subspan(1)) {
        const std::optional<Dealt> piece = take(node, plan.useHold).piece;
        if (node.dead || !piece || piece->type != plan.placement.piece.type
            || !fits(node.state.field, plan.placement.piece))
            break;
        frontier.trail.push_back(node.link);
        node.link.before = frontier.piecesPlaced++ - 1;
        node = after(node, {plan});
    }
    return finish(std::move(frontier), nodes, stop);
}

std::optional<SearchResult> BeamSearch::finish(Frontier frontier, int nodes, const std::stop_token& stop) const
{
    int piecesLeft = static_cast<int>(queue_.size()) - frontier.piecesPlaced;
    for (; piecesLeft > 0; --piecesLeft) {
        // A node has at least about this many children, so no share of the budget can expand a wider beam.
        constexpr int fewChildren = 40;
        const int share = std::max((nodes - frontier.nodesSpent) / piecesLeft, 1);
        if (!deepen(frontier, share, piecesLeft > 1 ? share / fewChildren + 1 : 1, stop))
            break;
    }
    if (stop.stop_requested())
        return std::nullopt;
    const Node& leader = frontier.nodes.front();
    const bool isCutShort = piecesLeft > 0;
    return SearchResult{plansUpTo(leader.link, frontier.trail),
                        isCutShort ? deathValue + frontier.piecesPlaced * valuePerPieceSurvived : leader.value,
                        isCutShort || leader.dead, frontier.nodesSpent};
}

BeamSearch::Frontier BeamSearch::start(std::span<const Candidate> candidates) const
{
    const Node root{.state = {Field(position_.board), position_.chain, position_.heldPiece,
                              std::min(position_.board.garbageRows(), rules_.visibleRows),
                              std::min(position_.waitingGarbage, Board::height)}};
    const int count = static_cast<int>(candidates.size());
    Beam beam(count + 1);
    for (const Candidate& candidate : candidates)
        beam.offer(after(root, candidate));
    return {beam.take(), 1, count};
}

bool BeamSearch::deepen(Frontier& frontier, int nodes, int width, const std::stop_token& stop) const
{
    const int limit = frontier.nodesSpent + nodes;
    Beam beam(width);
    for (Node node : frontier.nodes) {
        if (node.dead || frontier.nodesSpent >= limit || stop.stop_requested())
            break;
        frontier.trail.push_back(node.link);
        node.link.before = static_cast<int>(frontier.trail.size()) - 1;
        frontier.nodesSpent += expand(node, beam);
    }
    std::vector<Node> deeper = beam.take();
    if (deeper.empty())
        return false;
    frontier.nodes = std::move(deeper);
    ++frontier.piecesPlaced;
    return true;
}

TakenPiece BeamSearch::take(const Node& node, bool useHold) const
{
    return takePiece(std::span(queue_).subspan(node.next), node.state.heldPiece, useHold);
}

BeamSearch::Node BeamSearch::afterTaking(Node node, bool useHold) const
{
    const TakenPiece taken = take(node, useHold);
    node.link.plan.useHold = useHold;
    node.next += taken.fromQueue;
    node.state.heldPiece = taken.heldAfter;
    node.state.turnsToT = turnsToT_[node.next];
    return node;
}

BeamSearch::Node BeamSearch::after(const Node& node, const Candidate& move) const
{
    Node taken = afterTaking(node, move.plan.useHold);
    taken.earned += move.bias;
    return afterLock(taken, move.plan.placement);
}

int BeamSearch::expand(const Node& node, Beam& beam) const
{
    const Field& field = node.state.field;
    int children = 0;
    std::vector<Candidate> moves;
    const auto spawn = [&](Dealt dealt) {
        return rules_.spawned(dealt.type, dealt.rotation).moved({0, -node.state.risenRows});
    };
    const auto place = [&](Dealt dealt, bool useHold) {
        const Piece spawned = spawn(dealt);
        if (!fits(field, spawned))
            return;
        const Node taken = afterTaking(node, useHold);
        const int rows = position_.reactionRows + rules_.rotation.rowsDownOnEntry;
        generator_.placements(field, fallen(field, spawned, rows)).forEach([&](const Placement& placement) {
            if (shortlist_)
                moves.push_back({{placement, useHold}});
            else
                beam.offer(afterLock(taken, placement));
            ++children;
        });
    };

    if (const std::optional<Dealt> next = take(node, false).piece) {
        if (!fits(field, spawn(*next)))
            return 0;
        place(*next, false);
    }
    // Swapping two pieces of the same type would only repeat those children.
    const TakenPiece swapped = take(node, true);
    if (allowsHold_ && swapped.piece && swapped.heldAfter != node.state.heldPiece)
        place(*swapped.piece, true);
    if (!moves.empty())
        shortlist_(node.state, std::span(queue_).subspan(node.next), moves);
    for (const Candidate& move : moves)
        beam.offer(after(node, move));
    return children;
}

BeamSearch::Node BeamSearch::afterLock(Node node, const Placement& placement) const
{
    node.link.plan.placement = placement;
    BoardState& state = node.state;
    const Piece& piece = placement.piece;
    const Cells& offsets = rules_.orientation(piece.type, piece.rotation).offsets;
    const auto [low, high] = std::minmax({offsets[0].y, offsets[1].y, offsets[2].y, offsets[3].y});
    const Range<int> pieceRows{piece.origin.y + low, piece.origin.y + high};

    const Scoring& scoring = rules_.scoring;
    LockResult outcome{.landingHeight = pieceRows.least + pieceRows.most - 2 * state.garbageRows};
    if (const Column full = state.field.lock(offsets, piece.origin); full != 0) {
        outcome.rows = countBits(full);
        const bool perfect = state.field.stackHeight() + state.risenRows == 0;
        const int difficultBefore = state.chain.difficultInARow;
        const Clear clear = scoring.judge(state.chain, outcome.rows, placement.spin, perfect);
        outcome.points = static_cast<int>(scoring.points({.clear = clear, .chain = state.chain}));
        outcome.garbageRowsCleared = countBits(full & rowsBelow(state.garbageRows));
        outcome.attack = scoring.attackOf({clear, difficultBefore, outcome.garbageRowsCleared > 0}).total();
        state.garbageRows -= outcome.garbageRowsCleared;
        outcome.cancelled = std::min(state.waitingGarbage, outcome.attack);
        state.waitingGarbage -= outcome.cancelled;
    } else if (const Clear clear = scoring.judge(state.chain, 0, placement.spin, false); clear.spin != Spin::None) {
        outcome.points = static_cast<int>(scoring.points({.clear = clear}));
    }

    node.dead = endsGame(state, pieceRows);
    if (outcome.rows == 0) {
        // The meter does not show which rows are due, so assume that all are.
        const int rising = std::min(state.waitingGarbage, Garbage::mostPerLock);
        state.waitingGarbage -= rising;
        state.risenRows += rising;
    }

    node.earned += evaluation_.of(outcome, state);
    if (node.dead) {
        node.value = deathValue + node.next * valuePerPieceSurvived;
        return node;
    }
    const std::int64_t value = node.earned + evaluation_.of(state, std::span(queue_).subspan(node.next));
    const int chanceOfUpset = node.chanceToGoOn * evaluation_.upsetsInHundredMoves() / 100;
    node.value = node.valueIfUpset + static_cast<int>(value * node.chanceToGoOn / certainty);
    node.valueIfUpset += static_cast<int>(value * chanceOfUpset / certainty);
    node.chanceToGoOn -= chanceOfUpset;
    return node;
}

bool BeamSearch::endsGame(const BoardState& after, Range<int> pieceRows) const
{
    return rules_.locksOut({pieceRows.least + after.risenRows, pieceRows.most + after.risenRows})
        || (rules_.topOut == Rules::TopOut::TopRowTaken && after.field.stackHeight() >= rules_.visibleRows);
}

bool BeamSearch::fits(const Field& field, const Piece& piece) const
{
    return std::ranges::all_of(rules_.cells(piece), [&](Point cell) {
        return cell.y >= 0 && (cell.y >= Field::height || !field.isFilled(cell));
    });
}

Piece BeamSearch::fallen(const Field& field, Piece piece, int rows) const
{
    for (; rows > 0 && fits(field, piece.moved(oneDown)); --rows)
        piece = piece.moved(oneDown);
    return piece;
}

} // namespace fangkuai::bot
