#include "ai/bot/Evaluation.h"

#include "ai/bot/FeatureScan.h"
#include "ai/moves/Dispatch.h"

#include <algorithm>

namespace fangkuai::bot {

Evaluation Evaluation::defending(const Rewards& rewards, const Weights& weights)
{
    Evaluation evaluation(Aim::Attack, rewards, weights);
    evaluation.defends_ = true;
    return evaluation;
}

Evaluation Evaluation::byNetwork(const MatchNetwork& network)
{
    Evaluation evaluation = defending(matchRewards, defenceWeights);
    evaluation.network_ = &network;
    // A search sees no attack coming, and would otherwise pass through states that the next one makes fatal.
    evaluation.upsetsInHundredMoves_ = 7;
    return evaluation;
}

Evaluation Evaluation::strongest(Aim aim, const Position& position)
{
    // The network has learnt only games with a hold and with pieces in sight.
    constexpr std::size_t fewestPreviews = 3;
    const bool suitsNetwork = aim == Aim::Attack && position.rules.whole() == rulesets::modern
        && !position.rules.barsHold && position.previews.size() >= fewestPreviews;
    return suitsNetwork ? byNetwork(matchNetwork) : Evaluation(aim);
}

Evaluation Evaluation::underAttack() const
{
    return aim_ == Aim::Attack && !defends_ ? defending(defenceRewards, defenceWeights) : *this;
}

Evaluation Evaluation::forRules(const Rules& rules) const
{
    const bool isLeague = rules.scoring.spins == Spins::OfAnyPiece;
    return isLeague && aim_ == Aim::Attack && !defends_ ? defending(defenceRewards, leagueWeights) : *this;
}

Evaluation Evaluation::forFallSpeed(FallSpeed fallSpeed) const
{
    // A tall stack pays only while pieces can still be steered over it.
    constexpr int rowsLower = 3;
    Evaluation wary = *this;
    wary.rewards_.safeHeight -= aim_ == Aim::Score ? rowsLower * static_cast<int>(fallSpeed) : 0;
    return wary;
}

int Evaluation::of(const LockResult& outcome, const BoardState& after) const
{
    const Rewards& r = rewards_;
    const int excess = std::max(after.threatenedHeight() - r.safeHeight, 0);
    const int spike = std::max(outcome.attack - outcome.cancelled - 2, 0);
    return r.attack * outcome.attack + r.cancelled * outcome.cancelled + r.spike * spike
        + r.hundredPoints * outcome.points / 100 + entryOrLast(r.clear, outcome.rows)
        + r.garbageRowCleared * outcome.garbageRowsCleared + (after.garbageRows > 0 ? r.garbageLeft : 0)
        + r.landingHeight * outcome.landingHeight + r.danger * excess * excess
        + (r.holeLeft != 0 && after.field.hasAnyHole() ? r.holeLeft : 0);
}

int Evaluation::of(const BoardState& state, std::span<const Dealt> queue) const
{
    if (network_ != nullptr)
        return matchValueOf(state, queue, *network_);
    return withBestInstructions([&] {
        int value = 0;
        const FeatureScan scan(state, aim_, defends_, *weights_,
                               [&value](int weight, int count) { value += weight * count; });
        return value;
    });
}

} // namespace fangkuai::bot
