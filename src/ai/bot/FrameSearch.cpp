#include "ai/bot/FrameSearch.h"

#include "ai/moves/FrameRoute.h"

#include <algorithm>
#include <limits>

namespace fangkuai::bot {
namespace {

/// This is far worse than any stack, yet small enough to average without overflow.
constexpr int noRoomValue = -200'000;
/// How many candidates are followed up. The best move seldom ranks lower than this before the look ahead.
constexpr std::size_t mostFollowed = 10;
/// How many placements of a later piece are followed up with the piece after it.
constexpr std::size_t mostFollowedLater = 2;
/// Looking two pieces ahead from all those candidates takes about this many nodes.
constexpr int nodesForTwoMorePieces = 20'000;

/// A placement, the state that it leaves, and its value.
struct RatedMove {
    Piece piece{};
    BoardState state{};
    int earned = 0;
    int value = std::numeric_limits<int>::min();
};

/// Works out what a state promises, by placing the pieces that may come.
class Lookahead {
public:
    Lookahead(const Rules& rules, const Evaluation& evaluation, const SurfaceReach& reach)
        : rules_(rules), evaluation_(evaluation), reach_(reach)
    {
    }

    RatedMove rate(const BoardState& before, const Piece& piece)
    {
        RatedMove move{.piece = piece, .state = before};
        const LockResult result = lockInto(move.state, rules_, piece);
        move.earned = evaluation_.of(result, move.state);
        move.value = move.earned + evaluation_.of(move.state);
        ++nodes_;
        return move;
    }

    /// Returns the mean value after that many more \a pieces, if the first of them may be any of \a types.
    int meanValue(const BoardState& state, std::span<const PieceType> types, int pieces)
    {
        int sum = 0;
        for (const PieceType type : types)
            sum += bestMove(state, type, pieces).value;
        return sum / static_cast<int>(types.size());
    }

    bool hasRoom(const BoardState& state, std::span<const PieceType> types)
    {
        const Heights heights = state.field.heights();
        return std::ranges::any_of(types, [&](PieceType type) { return !reach_.placements(heights, type).empty(); });
    }

    /// Returns the best placement for each of the \a coming pieces in turn, for as long as there is room.
    std::vector<Plan> plansFrom(BoardState state, std::span<const Dealt> coming, int pieces)
    {
        std::vector<Plan> plans;
        for (const Dealt dealt : coming) {
            if (!hasRoom(state, std::array{dealt.type}))
                break;
            const RatedMove move = bestMove(state, dealt.type, pieces);
            plans.push_back({{move.piece}});
            state = move.state;
        }
        return plans;
    }

    [[nodiscard]] int nodes() const { return nodes_; }

private:
    /// Returns the best move for a piece of this \a type, with its value after that many \a pieces.
    RatedMove bestMove(const BoardState& state, PieceType type, int pieces)
    {
        const SurfaceReach::Pieces places = reach_.placements(state.field.heights(), type);
        const std::size_t kept = std::min(places.size(), mostFollowedLater);
        std::array<RatedMove, mostFollowedLater> best;
        for (const Piece& piece : places) {
            RatedMove move = rate(state, piece);
            for (RatedMove& rival : best) {
                if (move.value > rival.value)
                    std::swap(move, rival);
            }
        }
        if (kept == 0)
            return {.value = noRoomValue};
        const std::span<RatedMove> followed = std::span(best).first(kept);
        for (RatedMove& move : followed) {
            if (pieces > 1)
                move.value = move.earned + meanValue(move.state, allPieceTypes, pieces - 1);
            move.value = std::max(move.value, noRoomValue);
        }
        return std::ranges::max(followed, {}, &RatedMove::value);
    }

    const Rules& rules_;
    const Evaluation& evaluation_;
    SurfaceReach reach_;
    int nodes_ = 0;
};

} // namespace

LockResult lockInto(BoardState& state, const Rules& rules, const Piece& piece)
{
    const Cells& offsets = rules.orientation(piece.type, piece.rotation).offsets;
    const auto [low, high] = std::minmax({offsets[0].y, offsets[1].y, offsets[2].y, offsets[3].y});
    return {.rows = countFewBits(state.field.lock(offsets, piece.origin)),
            .landingHeight = 2 * piece.origin.y + low + high};
}

FrameSearch::FrameSearch(const Position& position, const Evaluation& evaluation)
    : position_(position),
      reach_(*position.rules, position.frameState->level, position.frameState->keySpeed),
      evaluation_(evaluation)
{
}

std::vector<Candidate> FrameSearch::candidates() const
{
    return candidatesOf(placementsInReach(position_));
}

std::optional<SearchResult> FrameSearch::best(std::span<const Candidate> candidates, int nodes,
                                              const std::stop_token& stop) const
{
    Lookahead lookahead(*position_.rules, evaluation_, reach_);
    const BoardState root{.field = Field(position_.board)};
    std::vector<RatedMove> moves;
    for (const Candidate& candidate : candidates) {
        RatedMove move = lookahead.rate(root, candidate.plan.placement.piece);
        move.earned += candidate.bias;
        move.value += candidate.bias;
        moves.push_back(move);
    }
    std::ranges::stable_sort(moves, std::greater(), &RatedMove::value);
    moves.resize(std::min(moves.size(), mostFollowed));

    const std::span<const PieceType> nextTypes =
        position_.previews.empty() ? allPieceTypes : std::span<const PieceType>(&position_.previews.front().type, 1);
    const int morePieces = nodes >= nodesForTwoMorePieces ? 2 : 1;
    const RatedMove* chosen = nullptr;
    int bestValue = 0;
    for (const RatedMove& move : moves) {
        if (chosen != nullptr && lookahead.nodes() >= nodes)
            break;
        const int value = move.earned + lookahead.meanValue(move.state, nextTypes, morePieces);
        if (chosen == nullptr || value > bestValue) {
            chosen = &move;
            bestValue = value;
        }
    }
    if (chosen == nullptr || stop.stop_requested())
        return std::nullopt;
    const Plan first = std::ranges::find(candidates, chosen->piece, [](const Candidate& each) {
                           return each.plan.placement.piece;
                       })->plan;
    SearchResult result{{}, bestValue, !lookahead.hasRoom(chosen->state, nextTypes), lookahead.nodes()};
    result.plans = lookahead.plansFrom(chosen->state, position_.previews, morePieces);
    result.plans.insert(result.plans.begin(), first);
    return result;
}

} // namespace fangkuai::bot
