#include "ai/bot/FrameSearch.h"

#include "ai/moves/FrameRoute.h"

#include <algorithm>
#include <limits>

namespace fangkuai::bot {
namespace {

/// Far worse than any stack, yet small enough to take a mean of.
constexpr int noRoomValue = -200'000;
/// The best move is seldom further down at first sight.
constexpr std::size_t mostFollowed = 10;
/// Of the places for a later piece, those that get a look at the piece after it.
constexpr std::size_t mostFollowedLater = 2;
/// About what it takes to follow all those.
constexpr int nodesForTwoMorePieces = 20'000;

/// A placement, judged without regard to later pieces.
struct Sight {
    Piece piece{};
    Standing standing{};
    int earned = 0;
    int value = std::numeric_limits<int>::min();
};

/// Works out what a standing promises, by placing the pieces that may come.
class Outlook {
public:
    Outlook(const Rules& rules, const Evaluation& evaluation, const SurfaceReach& reach)
        : rules_(rules), evaluation_(evaluation), reach_(reach)
    {
    }

    Sight sightOf(const Standing& before, const Piece& piece)
    {
        Sight sight{.piece = piece, .standing = before};
        const LockResult result = lockInto(sight.standing, rules_, piece);
        sight.earned = evaluation_.of(result, sight.standing);
        sight.value = sight.earned + evaluation_.of(sight.standing);
        ++nodes_;
        return sight;
    }

    /// After \a pieces more, the first of which is any of \a types.
    int meanValue(const Standing& standing, std::span<const PieceType> types, int pieces)
    {
        int sum = 0;
        for (const PieceType type : types)
            sum += bestSight(standing, type, pieces).value;
        return sum / static_cast<int>(types.size());
    }

    bool hasRoom(const Standing& standing, std::span<const PieceType> types)
    {
        const Heights heights = standing.field.heights();
        return std::ranges::any_of(types, [&](PieceType type) { return !reach_.placements(heights, type).empty(); });
    }

    /// The best place for each of the \a coming in turn, for as long as there is room.
    std::vector<Plan> lineFrom(Standing standing, std::span<const Dealt> coming, int pieces)
    {
        std::vector<Plan> line;
        for (const Dealt dealt : coming) {
            if (!hasRoom(standing, std::array{dealt.type}))
                break;
            const Sight sight = bestSight(standing, dealt.type, pieces);
            line.push_back({{sight.piece}});
            standing = sight.standing;
        }
        return line;
    }

    [[nodiscard]] int nodes() const { return nodes_; }

private:
    /// Its value is that after all the \a pieces.
    Sight bestSight(const Standing& standing, PieceType type, int pieces)
    {
        const SurfaceReach::Pieces places = reach_.placements(standing.field.heights(), type);
        const std::size_t kept = std::min(places.size(), mostFollowedLater);
        std::array<Sight, mostFollowedLater> best;
        for (const Piece& piece : places) {
            Sight sight = sightOf(standing, piece);
            for (Sight& rival : best) {
                if (sight.value > rival.value)
                    std::swap(sight, rival);
            }
        }
        if (kept == 0)
            return {.value = noRoomValue};
        const std::span<Sight> followed = std::span(best).first(kept);
        for (Sight& sight : followed) {
            if (pieces > 1)
                sight.value = sight.earned + meanValue(sight.standing, allPieceTypes, pieces - 1);
            sight.value = std::max(sight.value, noRoomValue);
        }
        return std::ranges::max(followed, {}, &Sight::value);
    }

    const Rules& rules_;
    const Evaluation& evaluation_;
    SurfaceReach reach_;
    int nodes_ = 0;
};

} // namespace

LockResult lockInto(Standing& standing, const Rules& rules, const Piece& piece)
{
    const Cells& offsets = rules.orientation(piece.type, piece.rotation).offsets;
    const auto [low, high] = std::minmax({offsets[0].y, offsets[1].y, offsets[2].y, offsets[3].y});
    return {.rows = countFewBits(standing.field.lock(offsets, piece.origin)),
            .landingHeight = 2 * piece.origin.y + low + high};
}

FrameSearch::FrameSearch(const Position& position, const Evaluation& evaluation)
    : position_(position),
      reach_(*position.rules, position.frameState->level, position.frameState->hands),
      evaluation_(evaluation.under(reach_.haste()))
{
}

std::vector<Candidate> FrameSearch::candidates() const
{
    std::vector<Candidate> found;
    for (const Placement& placement : placementsInReach(position_))
        found.push_back({{placement}});
    return found;
}

std::optional<SearchResult> FrameSearch::best(std::span<const Candidate> candidates, int nodes,
                                              const std::stop_token& stop) const
{
    Outlook outlook(*position_.rules, evaluation_, reach_);
    const Standing root{.field = Field(position_.board)};
    std::vector<Sight> sights;
    for (const Candidate& candidate : candidates) {
        Sight sight = outlook.sightOf(root, candidate.plan.placement.piece);
        sight.earned += candidate.bias;
        sight.value += candidate.bias;
        sights.push_back(sight);
    }
    std::ranges::stable_sort(sights, std::greater(), &Sight::value);
    sights.resize(std::min(sights.size(), mostFollowed));

    const std::span<const PieceType> nextTypes =
        position_.previews.empty() ? allPieceTypes : std::span<const PieceType>(&position_.previews.front().type, 1);
    const int morePieces = nodes >= nodesForTwoMorePieces ? 2 : 1;
    const Sight* chosen = nullptr;
    int bestValue = 0;
    for (const Sight& sight : sights) {
        if (chosen != nullptr && outlook.nodes() >= nodes)
            break;
        const int value = sight.earned + outlook.meanValue(sight.standing, nextTypes, morePieces);
        if (chosen == nullptr || value > bestValue) {
            chosen = &sight;
            bestValue = value;
        }
    }
    if (chosen == nullptr || stop.stop_requested())
        return std::nullopt;
    const Plan first = std::ranges::find(candidates, chosen->piece, [](const Candidate& each) {
                           return each.plan.placement.piece;
                       })->plan;
    SearchResult result{{}, bestValue, !outlook.hasRoom(chosen->standing, nextTypes), outlook.nodes()};
    result.plans = outlook.lineFrom(chosen->standing, position_.previews, morePieces);
    result.plans.insert(result.plans.begin(), first);
    return result;
}

} // namespace fangkuai::bot
