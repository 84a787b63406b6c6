#include "bot/Review.h"

#include "bot/Diagnosis.h"
#include "bot/FrameSearch.h"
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

double qualityAfter(const RecordedTurn& turn, Aim aim)
{
    const Position& position = turn.position;
    if (turn.toppedOut)
        return 0;
    Standing standing{.field = Field(position.board), .garbageRows = position.board.garbageRows()};
    standing.garbageRows = std::min(standing.garbageRows, position.rules->visibleRows);
    const Column cleared = standing.field.lock(*position.rules, turn.played.placement.piece);
    standing.garbageRows -= countBits(cleared & rowsBelow(standing.garbageRows));

    // Tuned weights rank rival moves, and take a tall stack for attack in store. These say what a person would.
    // The aim still excuses a T-spin's roof, and the holes that came with the garbage.
    const Evaluation tidiness(aim == Aim::Survive ? Aim::StackCleanly : aim, weightsFor(Aim::StackCleanly));
    constexpr double deficitAtHalf = 3000;
    const int deficit = std::max(tidiness.of(Standing{}) - tidiness.of(standing), 0);
    const double fullness = std::min(standing.field.stackHeight() / (position.rules->visibleRows + 2.0), 1.0);
    return deficitAtHalf / (deficitAtHalf + deficit) * (1 - fullness * fullness * fullness);
}

/// A plan that is worth more than the one played.
struct Objection {
    Plan better;
    int cost = 0;
    bool playedIsDoomed = false;
};

template <class SomeSearch>
std::optional<Objection> objectionFrom(const SomeSearch& search, const RecordedTurn& turn, const std::stop_token& stop)
{
    const std::vector<Candidate> candidates = search.candidates();
    const std::optional<Verdict> choice = search.best(candidates, nodesToChoose, stop);
    if (!choice || choice->doomed)
        return std::nullopt;
    const Plan& better = candidates[choice->index].plan;
    const Rules& rules = *turn.position.rules;
    if (rules.cells(better.placement.piece) == rules.cells(turn.played.placement.piece)
        && better.placement.spin == turn.played.placement.spin)
        return std::nullopt;

    // The played move gets a whole search to itself, and so the benefit of the doubt.
    const std::optional<Verdict> played = search.best(std::array{Candidate{turn.played}}, nodesToWeigh, stop);
    if (!played || choice->value <= played->value)
        return std::nullopt;
    return Objection{better, choice->value - played->value, played->doomed};
}

/// The better plan is chosen with what showed before the piece appeared, as its first keys may be due by then. The
/// player may have gone by the preview that came later, so the objection must hold with that too.
std::optional<Objection> objectionInFrames(const RecordedTurn& turn, Aim aim, const std::stop_token& stop)
{
    const std::optional<Objection> objection = objectionFrom(FrameSearch(turn.position, Evaluation(aim)), turn, stop);
    if (!objection)
        return std::nullopt;
    Position later = turn.position;
    later.previews = turn.laterPreviews;
    const FrameSearch search(later, Evaluation(aim));
    const std::optional<Verdict> better = search.best(std::array{Candidate{objection->better}}, nodesToWeigh, stop);
    const std::optional<Verdict> played = search.best(std::array{Candidate{turn.played}}, nodesToWeigh, stop);
    if (!better || !played || better->value <= played->value)
        return std::nullopt;
    return Objection{objection->better, std::min(objection->cost, better->value - played->value), played->doomed};
}

std::optional<Objection> objectionTo(const RecordedTurn& turn, Aim aim, const std::stop_token& stop)
{
    if (turn.position.flight)
        return objectionInFrames(turn, aim, stop);
    const std::optional<Objection> objection = objectionFrom(Search(turn.position, Evaluation(aim)), turn, stop);
    return objection && findRoute(turn.position, objection->better) ? objection : std::nullopt;
}

/// Where the rules reward four rows and T-spins, building them on a low stack endangers nobody.
bool isSafePlayForPoints(const RecordedTurn& turn, const std::stop_token& stop)
{
    const auto isAboutTheBest = [&](Aim aim) {
        const std::optional<Objection> objection = objectionTo(turn, aim, stop);
        return !objection || objection->cost < leastCost / 3;
    };
    const Rules& rules = *turn.position.rules;
    const Field before(turn.position.board);
    Field after = before;
    after.lock(rules, turn.played.placement.piece);
    constexpr int mostUnderASpinRoof = 2;
    if (after.holeCount() > before.holeCount() + mostUnderASpinRoof)
        return false;
    return rules.scoring.countsSpins && turn.position.board.stackHeight() <= rules.visibleRows * 3 / 5
        && (isAboutTheBest(Aim::StackCleanly) || isAboutTheBest(Aim::Attack));
}

/// The search's values explode near the top, where little is left to lose, and little to learn by trying again.
int costToThePlayer(int searchCost, const Position& position)
{
    constexpr int ruinous = 4000;
    const int rows = position.rules->visibleRows;
    const int room = std::clamp(rows - position.board.stackHeight(), 1, rows / 2);
    return std::min(searchCost, ruinous) * room / (rows / 2);
}

std::optional<Mistake> mistakeIn(const RecordedTurn& turn, Aim aim, const std::stop_token& stop)
{
    const Position& position = turn.position;
    const std::optional<Objection> objection = objectionTo(turn, aim, stop);
    if (!objection || objection->cost < leastCost)
        return std::nullopt;
    const auto& [better, cost, playedIsDoomed] = *objection;
    const auto reason = playedIsDoomed ? Mistake::Reason::TopsOut : diagnose(position, turn.played, better, aim);
    if (!reason || (aim == Aim::Survive && isSafePlayForPoints(turn, stop)))
        return std::nullopt;
    return Mistake{
        .pieceNumber = turn.number,
        .appearedAt = turn.appearedAt,
        .board = position.board,
        .played = turn.played.placement.piece,
        .better = better.placement.piece,
        .betterUsesHold = better.useHold,
        .reason = *reason,
        .cost = costToThePlayer(cost, position),
    };
}

/// Of mistakes in a row, the first is where things went wrong: it takes over half the cost of the others.
void blameTheFirstOfEachRun(std::vector<Mistake>& mistakes)
{
    std::size_t first = 0;
    for (std::size_t i = 1; i < mistakes.size(); ++i) {
        if (mistakes[i].pieceNumber != mistakes[i - 1].pieceNumber + 1) {
            first = i;
            continue;
        }
        mistakes[i].cost /= 2;
        mistakes[first].cost += mistakes[i].cost;
    }
}

} // namespace

std::optional<Review> reviewOf(const Replay& replay, const std::stop_token& stop, const ReviewProgress& progress)
{
    const Aim aim = replay.setup.info().aim;
    const std::vector<RecordedTurn> turns = turnsOf(replay, stop);
    Review review;
    for (const RecordedTurn& turn : turns) {
        if (stop.stop_requested())
            break;
        review.moments.push_back({turn.lockedAt, qualityAfter(turn, aim)});
        // What a move leaves behind does not matter once the game is won.
        if (const auto mistake = turn.nearTheGoal ? std::nullopt : mistakeIn(turn, aim, stop))
            review.mistakes.push_back(*mistake);
        if (progress)
            progress(static_cast<int>(review.moments.size()), static_cast<int>(turns.size()));
    }
    if (stop.stop_requested())
        return std::nullopt;

    blameTheFirstOfEachRun(review.mistakes);
    std::ranges::stable_sort(review.mistakes, std::greater(), &Mistake::cost);
    review.mistakes.resize(std::min(review.mistakes.size(), Review::mostMistakes));
    return review;
}

} // namespace fangkuai
