#include "bot/Review.h"

#include "bot/Diagnosis.h"
#include "bot/Route.h"
#include "bot/Search.h"
#include "bot/Turns.h"

#include <algorithm>

namespace fangkuai {
namespace {

using namespace bot;

constexpr int nodesToChoose = 20'000;
constexpr int nodesToWeigh = 20'000;
/// Good moves often differ by less than this, and which of them leads is down to the search's luck.
constexpr int leastCost = 350;

double qualityAfter(const Turn& turn, const Evaluation& evaluation)
{
    const Position& position = turn.position;
    if (turn.toppedOut)
        return 0;
    Standing standing{.field = Field(position.board), .garbageRows = position.board.garbageRows()};
    standing.garbageRows = std::min(standing.garbageRows, position.rules->visibleRows);
    const Column cleared = standing.field.lock(*position.rules, turn.played.placement.piece);
    standing.garbageRows -= countBits(cleared & rowsBelow(standing.garbageRows));

    constexpr double deficitAtHalf = 2000;
    const int deficit = std::max(evaluation.of(Standing{}) - evaluation.of(standing), 0);
    return deficitAtHalf / (deficitAtHalf + deficit);
}

std::optional<Mistake> mistakeIn(const Turn& turn, Aim aim, const std::stop_token& stop)
{
    const Position& position = turn.position;
    const Search search(position, Evaluation(aim));
    const std::vector<Candidate> candidates = search.candidates();
    const std::optional<Verdict> choice = search.best(candidates, nodesToChoose, stop);
    if (!choice || choice->doomed)
        return std::nullopt;
    const Plan& better = candidates[choice->index].plan;
    const Rules& rules = *position.rules;
    if (rules.cells(better.placement.piece) == rules.cells(turn.played.placement.piece)
        && better.placement.spin == turn.played.placement.spin)
        return std::nullopt;

    // The played move gets a whole search to itself, and so the benefit of the doubt.
    const std::optional<Verdict> played = search.best(std::array{Candidate{turn.played}}, nodesToWeigh, stop);
    if (!played || choice->value - played->value < leastCost || !findRoute(position, better))
        return std::nullopt;
    const auto reason = played->doomed ? Mistake::Reason::TopsOut : diagnose(position, turn.played, better, aim);
    if (!reason)
        return std::nullopt;
    return Mistake{
        .pieceNumber = turn.number,
        .appearedAt = turn.appearedAt,
        .board = position.board,
        .played = turn.played.placement.piece,
        .better = better.placement.piece,
        .betterUsesHold = better.useHold,
        .reason = *reason,
        .cost = choice->value - played->value,
    };
}

} // namespace

std::optional<Review> reviewOf(const Replay& replay, const std::stop_token& stop, const ReviewProgress& progress)
{
    const Aim aim = replay.setup.info().aim;
    const std::vector<Turn> turns = turnsOf(replay, stop);
    Review review;
    for (const Turn& turn : turns) {
        if (stop.stop_requested())
            break;
        review.moments.push_back({turn.lockedAt, qualityAfter(turn, Evaluation(aim))});
        // What a move leaves behind does not matter once the game is won.
        if (const auto mistake = turn.nearTheGoal ? std::nullopt : mistakeIn(turn, aim, stop))
            review.mistakes.push_back(*mistake);
        if (progress)
            progress(static_cast<int>(review.moments.size()), static_cast<int>(turns.size()));
    }
    if (stop.stop_requested())
        return std::nullopt;

    std::ranges::stable_sort(review.mistakes, std::greater(), &Mistake::cost);
    review.mistakes.resize(std::min(review.mistakes.size(), Review::mostMistakes));
    return review;
}

} // namespace fangkuai
