#include "ai/coach/Clarity.h"

#include "ai/coach/Features.h"
#include "ai/coach/MoveRater.h"

namespace fangkuai::coach {
namespace {

/// Whether the piece must be turned after it has come down, other than for a T-spin. In frames, any turn may come late.
bool isTwist(const VariationStep& step)
{
    if (step.rules->frames() != nullptr || (step.type() == PieceType::T && step.isSpinClear()))
        return false;
    const auto down = std::ranges::find(step.keys, Action::Down, &KeyUse::action);
    return std::any_of(down, step.keys.end(), [](KeyUse key) { return quartersOf(key.action) != 0; });
}

/// Whether the advised move makes no hole, and the pieces that show its worth need no twist.
bool isSimple(const Advice& advice)
{
    constexpr int piecesShown = 4;
    return holesMadeBy(advice.variation.front()).empty()
        && firstStep(advice.variation, isTwist).value_or(piecesShown) >= piecesShown;
}

/// Whether something speaks for the played move: it clears more rows, or it leaves a slot for a T and seals no cell.
bool hasMerit(const Problem& problem, const Explanation& fault, Proficiency proficiency)
{
    const VariationStep& played = fault.played;
    return played.clear.rows > fault.advice.variation.front().clear.rows
        || (valuesSpins(problem.aim()) && proficiency > Proficiency::Beginner && !sealsCells(played)
            && slotIn(problem.rules(), played.after()));
}

/// The model knows only games in which spins pay, and so objects to nothing in the others.
bool doPeoplePrefer(const Problem& problem, const Plan& advised, const Plan& played)
{
    if (!valuesSpins(problem.aim()))
        return true;
    constexpr int clearlyLikelier = 150;
    const auto guesses = people::guessesIn(problem.position(), people::Strength::Regular);
    const auto surpriseAt = [&](const Plan& plan) { return people::surpriseAt(plan, guesses, problem.rules()); };
    return surpriseAt(played) - surpriseAt(advised) >= clearlyLikelier;
}

/// Whether the played move is worse in every style of play, and also without looking ahead.
bool isWorseInAnyView(const Problem& problem, const Plan& advised, const Plan& played, const std::stop_token& stop)
{
    const auto lossIn = [&](const Position& position, MoveRater::Harm harm) {
        MoveRater rater(position, problem.judgedAs(), Proficiency::Expert, stop);
        return rater.hasMove() ? rater.lossAgainst(advised, {&played, 1}, harm) : 0;
    };
    // One preview stays if the hold is empty, since that is the piece that a hold would bring.
    Position atOnce = problem.position();
    atOnce.previews.resize(std::min<std::size_t>(atOnce.previews.size(), atOnce.heldPiece ? 0 : 1));
    constexpr int leastLossAtOnce = 6;
    constexpr int leastLossInAnyStyle = 8;
    return lossIn(atOnce, MoveRater::Harm::Plain) >= leastLossAtOnce
        && lossIn(problem.position(), MoveRater::Harm::Debatable) >= leastLossInAnyStyle;
}

} // namespace

bool isFairToAsk(const Problem& problem, const Explanation& fault, Proficiency proficiency)
{
    if (proficiency < Proficiency::Expert && isTwist(fault.advice.variation.front()))
        return false;
    constexpr int longChain = 3;
    return problem.chain.difficultInARow < longChain || problem.isInDanger() || fault.played.isSmallClear()
        || std::ranges::none_of(fault.advice.variation, &VariationStep::isSmallClear);
}

bool isClearCut(const Problem& problem, const Explanation& fault, int loss, Proficiency proficiency,
                const std::stop_token& stop)
{
    constexpr int greatLoss = 33;
    if (!isSimple(fault.advice) || hasMerit(problem, fault, proficiency)
        || (!isPlainToSee(fault.reason) && loss < greatLoss))
        return false;
    const Plan& advised = fault.advice.variation.front().plan;
    return (fault.isSlip || fault.reason == Reason::TopsOut || doPeoplePrefer(problem, advised, fault.played.plan))
        && isWorseInAnyView(problem, advised, fault.played.plan, stop);
}

} // namespace fangkuai::coach
