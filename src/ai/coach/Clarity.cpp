#include "ai/coach/Clarity.h"

#include "ai/coach/MoveRater.h"

namespace fangkuai::coach {
namespace {

/// Whether the piece must be turned after it has come down.
bool isTwist(const VariationStep& step)
{
    const auto down = std::ranges::find(step.keys, Action::Down, &KeyUse::action);
    return std::any_of(down, step.keys.end(), [](KeyUse key) { return quartersOf(key.action) != 0; });
}

} // namespace

bool isFairToAsk(const Problem& problem, const Explanation& fault, Proficiency proficiency)
{
    const VariationStep& advised = fault.advice.variation.front();
    const bool isTSpin = advised.type() == PieceType::T && advised.isSpinClear();
    if (proficiency < Proficiency::Expert && isTwist(advised) && !isTSpin && problem.rules().frames() == nullptr)
        return false;
    constexpr int longChain = 3;
    return problem.chain.difficultInARow < longChain || problem.isInDanger() || fault.played.isSmallClear()
        || std::ranges::none_of(fault.advice.variation, &VariationStep::isSmallClear);
}

bool isClearCut(const Problem& problem, const Explanation& fault, int loss)
{
    const Plan& advised = fault.advice.variation.front().plan;
    if (fault.isSlip || fault.reason == Reason::TopsOut)
        return true;
    constexpr int greatLoss = 33;
    if (!isPlainToSee(fault.reason) && loss < greatLoss)
        return false;
    Position position = problem.position();
    if (valuesSpins(problem.aim())) {
        constexpr int clearlyLikelier = 150;
        const auto guesses = people::guessesIn(position, people::Strength::Regular);
        const int lead = people::surpriseAt(fault.played.plan, guesses, problem.rules())
            - people::surpriseAt(advised, guesses, problem.rules());
        if (lead < clearlyLikelier)
            return false;
    }
    // One preview stays if the hold is empty, since that is the piece that a hold would bring.
    constexpr int leastLossAtOnce = 6;
    position.previews.resize(std::min<std::size_t>(position.previews.size(), position.heldPiece ? 0 : 1));
    MoveRater rater(position, problem.judgedAs(), Proficiency::Expert, {});
    return rater.hasMove() && rater.lossAgainst(advised, {&fault.played.plan, 1}) >= leastLossAtOnce;
}

} // namespace fangkuai::coach
