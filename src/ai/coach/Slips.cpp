#include "ai/coach/Slips.h"

#include "ai/coach/Features.h"
#include "ai/people/Model.h"

namespace fangkuai::coach {

bool wasLookedAt(const RecordedTurn& turn, const Rhythm& usual)
{
    constexpr Millis timeToNotice{400};
    if (!turn.steering)
        return true;
    const Millis expected =
        turn.steering->keys.empty() ? usual.piece : usual.pause + std::max(usual.pause, timeToNotice);
    return turn.steering->pause > expected;
}

std::vector<Plan> movesMeantBy(const RecordedTurn& turn)
{
    const Problem& problem = turn.problem;
    const Rules& rules = problem.rules();
    const Piece& locked = turn.played.placement.piece;
    const Steering& steering = turn.steering.value();
    const std::vector<Piece> near =
        placesOneKeyAway(rules, problem.board, problem.startOf(locked.type), steering.keys, locked);
    constexpr Millis doubleTap{120};
    const bool wasDroppedAtOnce = steering.keys.empty() && turn.lockedAt - turn.appearedAt < doubleTap;

    const auto isAt = [&](const Plan& plan, const Piece& piece) {
        return rules.coverAlike(plan.placement.piece, piece);
    };
    const std::vector<people::Guess> guesses = people::guessesIn(problem.position(), people::Strength::Regular);
    const int surprise = people::surpriseAt(turn.played, guesses, rules);
    // If the move was very odd, what was meant may have been somewhat odd too.
    constexpr int farLikelier = 150;
    constexpr int veryOdd = 450;
    std::vector<Plan> meant;
    for (const people::Guess& guess : guesses) {
        if (surprise < veryOdd && guess.surprise + farLikelier > surprise)
            break;
        const bool isNear = std::ranges::any_of(near, [&](const Piece& piece) { return isAt(guess.plan, piece); });
        if (isNear || (wasDroppedAtOnce && meant.empty()))
            meant.push_back(guess.plan);
    }
    return meant;
}

std::optional<Explanation> explainSlip(const Problem& problem, const Plan& played, std::span<const Plan> meant,
                                       Proficiency proficiency)
{
    const VariationStep step = stepOf(problem.turn(), played);
    const std::vector<Point> holes = holesMadeBy(step);
    std::optional<Explanation> fault;
    if (holes.size() > holesMadeBy(stepOf(problem.turn(), meant.front())).size() && !step.endsGame) {
        fault = {Reason::CoversHole,
                 step,
                 adviceOf(problem, meant, proficiency),
                 {.count = static_cast<int>(holes.size()), .column = holes.front().x}};
    } else {
        fault = explain(problem, {&played, 1}, meant, proficiency);
    }
    if (!fault || !isPlainToSee(fault->reason))
        return std::nullopt;
    fault->isSlip = true;
    return fault;
}

} // namespace fangkuai::coach
