#include "ai/bot/Search.h"

#include <algorithm>
#include <limits>

namespace fangkuai::bot {
namespace {

/// Worse than any living line, and less bad for each piece survived.
constexpr int deathValue = -1'000'000;
constexpr int valuePerPieceSurvived = 10'000;

/// The latest move of a line, and where in the trail the one before it is.
struct Link {
    Plan plan{};
    int before = -1;
};

std::vector<Plan> lineTo(Link link, std::span<const Link> trail)
{
    std::vector<Plan> line{link.plan};
    for (; link.before >= 0; link = trail[link.before])
        line.insert(line.begin(), trail[link.before].plan);
    return line;
}

Evaluation suitedTo(const Position& position, const Evaluation& evaluation)
{
    const bool hasGarbage = position.waitingGarbage + position.board.garbageRows() > 0;
    return (hasGarbage ? evaluation.underAttack() : evaluation).under(position.haste());
}

} // namespace

struct Search::Node {
    Standing standing{};
    /// The next piece in the queue.
    int next = 0;
    std::uint32_t candidate = 0;
    Link link{};
    /// What the moves so far have earned.
    int earned = 0;
    /// That, and what the standing promises.
    int value = 0;
    bool dead = false;
};

struct Search::Level {
    /// The best first.
    std::vector<Node> nodes;
    /// The pieces placed.
    int depth = 0;
    int spent = 0;
    /// Of each node that was expanded.
    std::vector<Link> trail{};
};

/// Keeps the best of the nodes offered to it, each only once.
class Search::Beam {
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

    /// The best first.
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

    /// A total order, so that no standard library's way with ties shows.
    static constexpr auto isBetter = [](const Rank& a, const Rank& b) {
        return a.value != b.value ? a.value > b.value : a.index < b.index;
    };

    /// Many orders of play lead to one standing. Forgetting one now and then costs only a place in the beam.
    bool markSeen(const Node& node)
    {
        const Standing& standing = node.standing;
        const std::size_t held = standing.heldPiece ? indexOf(*standing.heldPiece) + 1 : 0;
        const std::uint64_t key = standing.field.hash() + held * 2 + (standing.chain.lastWasDifficult ? 1 : 0);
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

Search::Search(const Position& position, const Evaluation& evaluation)
    : position_(position),
      evaluation_(suitedTo(position, evaluation)),
      generator_(*position.rules),
      allowsHold_(position.rules->allows(Action::Hold)),
      queue_(position.previews)
{
    queue_.insert(queue_.begin(), {position.piece.type, position.piece.rotation});

    // Beyond the previews, the next T is expected one bag after the last. One that is not in sight has just gone.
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

std::vector<Candidate> Search::candidates() const
{
    const Field field(position_.board);
    std::vector<Candidate> found;
    const auto addAll = [&](const Piece& start, bool useHold) {
        generator_.placements(field, fallen(field, start, position_.reactionRows))
            .forEach([&](const Placement& placement) { found.push_back({{placement, useHold}}); });
    };
    addAll(position_.piece, false);
    if (const std::optional<PieceType> type = position_.pieceAfterHold()) {
        if (const std::optional<Piece> start = position_.rules->entered(position_.board, {*type}))
            addAll(*start, true);
    }
    return found;
}

std::optional<Verdict> Search::best(std::span<const Candidate> candidates, int nodes, const std::stop_token& stop) const
{
    if (candidates.empty())
        return std::nullopt;
    const int depth = static_cast<int>(queue_.size());
    const Level level = descend(candidates, depth, nodes, false, stop);
    if (stop.stop_requested())
        return std::nullopt;
    const Node& leader = level.nodes.front();
    const bool isCutShort = level.depth < depth;
    return Verdict{leader.candidate, isCutShort ? deathValue + level.depth * valuePerPieceSurvived : leader.value,
                   isCutShort || leader.dead, level.spent, lineTo(leader.link, level.trail)};
}

std::vector<Standing> Search::shortlist(int depth, int nodes) const
{
    std::vector<Standing> standings;
    const Level level = descend(candidates(), depth, nodes, true, {});
    for (const Node& node : level.nodes) {
        if (!node.dead && level.depth == depth)
            standings.push_back(node.standing);
    }
    return standings;
}

/// Returns the deepest level that has any node. Of the last, it keeps only the best unless it \a keepsLast.
Search::Level Search::descend(std::span<const Candidate> candidates, int depth, int nodes, bool keepsLast,
                              const std::stop_token& stop) const
{
    int spent = static_cast<int>(candidates.size());
    Beam first(spent + 1);
    const Node start = root();
    for (std::uint32_t index = 0; index < candidates.size(); ++index) {
        Node node = afterTaking(start, candidates[index].plan.useHold);
        node.candidate = index;
        node.earned = candidates[index].bias;
        first.offer(afterLock(node, candidates[index].plan.placement));
    }

    Level level{first.take(), 1, spent};
    for (; level.depth < depth; ++level.depth) {
        constexpr int fewChildren = 40;
        const int share = std::max((nodes - level.spent) / (depth - level.depth), 1);
        const int limit = level.spent + share;
        Beam beam(level.depth + 1 < depth || keepsLast ? share / fewChildren + 1 : 1);
        for (Node node : level.nodes) {
            if (node.dead || level.spent >= limit || stop.stop_requested())
                break;
            level.trail.push_back(node.link);
            node.link.before = static_cast<int>(level.trail.size()) - 1;
            level.spent += expand(node, beam);
        }
        std::vector<Node> deeper = beam.take();
        if (deeper.empty())
            break;
        level.nodes = std::move(deeper);
    }
    return level;
}

Search::Node Search::root() const
{
    return {.standing = {Field(position_.board), position_.chain, position_.heldPiece,
                         std::min(position_.board.garbageRows(), position_.rules->visibleRows),
                         std::min(position_.waitingGarbage, Board::height)}};
}

/// Takes the piece to place out of the queue or the hold.
Search::Node Search::afterTaking(Node node, bool useHold) const
{
    const int size = static_cast<int>(queue_.size());
    node.link.plan.useHold = useHold;
    if (useHold) {
        const bool wasEmpty = !node.standing.heldPiece;
        node.standing.heldPiece = node.next < size ? std::optional(queue_[node.next].type) : std::nullopt;
        node.next += wasEmpty ? 1 : 0;
    }
    node.next = std::min(node.next + 1, size);
    node.standing.turnsToT = turnsToT_[node.next];
    return node;
}

int Search::expand(const Node& node, Beam& beam) const
{
    const Rules& rules = *position_.rules;
    const Field& field = node.standing.field;
    int children = 0;
    const auto spawn = [&](Dealt dealt) {
        return rules.spawned(dealt.type, dealt.rotation).moved({0, -node.standing.risenRows});
    };
    const auto place = [&](Dealt dealt, bool useHold) {
        const Piece spawned = spawn(dealt);
        if (!fits(field, spawned))
            return;
        const Node taken = afterTaking(node, useHold);
        const int rows = position_.reactionRows + rules.rotation.rowsDownOnEntry;
        generator_.placements(field, fallen(field, spawned, rows)).forEach([&](const Placement& placement) {
            beam.offer(afterLock(taken, placement));
            ++children;
        });
    };

    const auto coming = std::span(queue_).subspan(node.next);
    const std::optional<PieceType> held = node.standing.heldPiece;
    if (!coming.empty()) {
        if (!fits(field, spawn(coming.front())))
            return 0;
        place(coming.front(), false);
    }
    if (held && (coming.empty() || coming.front().type != *held))
        place({*held}, true);
    else if (!held && allowsHold_ && coming.size() > 1)
        place(coming[1], true);
    return children;
}

Search::Node Search::afterLock(Node node, const Placement& placement) const
{
    node.link.plan.placement = placement;
    Standing& standing = node.standing;
    const Piece& piece = placement.piece;
    const Cells& offsets = position_.rules->orientation(piece.type, piece.rotation).offsets;
    const auto [low, high] = std::minmax({offsets[0].y, offsets[1].y, offsets[2].y, offsets[3].y});
    const Range<int> pieceRows{piece.origin.y + low, piece.origin.y + high};

    const Scoring& scoring = position_.rules->scoring;
    LockResult outcome{.landingHeight = pieceRows.least + pieceRows.most - 2 * standing.garbageRows};
    if (const Column full = standing.field.lock(offsets, piece.origin); full != 0) {
        outcome.rows = countBits(full);
        const bool perfect = standing.field.stackHeight() + standing.risenRows == 0;
        const Clear clear = scoring.judge(standing.chain, outcome.rows, placement.spin, perfect);
        outcome.attack = scoring.attackOf(clear);
        outcome.points = static_cast<int>(scoring.points({.clear = clear, .chain = standing.chain}));
        outcome.garbageRowsCleared = countBits(full & rowsBelow(standing.garbageRows));
        standing.garbageRows -= outcome.garbageRowsCleared;
        outcome.cancelled = std::min(standing.waitingGarbage, outcome.attack);
        standing.waitingGarbage -= outcome.cancelled;
    } else if (const Clear clear = scoring.judge(standing.chain, 0, placement.spin, false); clear.spin != Spin::None) {
        outcome.points = static_cast<int>(scoring.points({.clear = clear}));
    }

    node.dead = endsGame(standing, pieceRows);
    if (outcome.rows == 0) {
        // The meter does not show which rows are due, so all may be.
        const int rising = std::min(standing.waitingGarbage, Garbage::mostPerLock);
        standing.waitingGarbage -= rising;
        standing.risenRows += rising;
    }

    node.earned += evaluation_.of(outcome, standing);
    node.value = node.dead ? deathValue + node.next * valuePerPieceSurvived : node.earned + evaluation_.of(standing);
    return node;
}

bool Search::endsGame(const Standing& after, Range<int> pieceRows) const
{
    const Rules& rules = *position_.rules;
    return rules.locksOut({pieceRows.least + after.risenRows, pieceRows.most + after.risenRows})
        || (rules.topOut == Rules::TopOut::TopRowTaken && after.field.stackHeight() >= rules.visibleRows);
}

bool Search::fits(const Field& field, const Piece& piece) const
{
    return std::ranges::all_of(position_.rules->cells(piece), [&](Point cell) {
        return cell.y >= 0 && (cell.y >= Field::height || (field[cell.x] >> cell.y & 1) == 0);
    });
}

Piece Search::fallen(const Field& field, Piece piece, int rows) const
{
    for (; rows > 0 && fits(field, piece.moved(oneDown)); --rows)
        piece = piece.moved(oneDown);
    return piece;
}

} // namespace fangkuai::bot
