#pragma once

#include "ai/bot/MatchValue.h"
#include "ai/bot/Weights.h"
#include "ai/moves/Position.h"

namespace fangkuai::bot {

/// What one lock did.
struct LockResult {
    int rows = 0;
    int attack = 0;
    /// How many rows of the attack went to cancel waiting garbage.
    int cancelled = 0;
    /// The points that it would score at the first level, without those for the drop.
    int points = 0;
    int garbageRowsCleared = 0;
    /// The height of the piece's middle, in half rows.
    int landingHeight = 0;
};

/// Rates moves and boards for one aim. More is better, and a fresh hole costs some hundreds.
class Evaluation {
public:
    explicit Evaluation(Aim aim) : Evaluation(aim, weightsFor(aim)) {}
    /// \a weights must outlive the evaluation.
    Evaluation(Aim aim, const Weights& weights) : Evaluation(aim, rewardsFor(aim), weights) {}
    Evaluation(Aim aim, const Rewards& rewards, const Weights& weights)
        : aim_(aim), rewards_(rewards), weights_(&weights)
    {
    }

    /// Returns an evaluation for Aim::Attack that also minds garbage. \a weights must outlive it.
    static Evaluation defending(const Rewards& rewards, const Weights& weights);
    /// Returns an evaluation for Aim::Attack in which the \a network, which must outlive it, judges every state.
    static Evaluation byNetwork(const MatchNetwork& network);
    /// Returns the one with which the computer plays best. The weights alone suit a search that is to think as people
    /// do.
    static Evaluation strongest(Aim aim, const Position& position);

    [[nodiscard]] Aim aim() const { return aim_; }
    [[nodiscard]] bool defends() const { return defends_; }
    /// Returns how often a search should expect fresh garbage to make it give up its plan.
    [[nodiscard]] int upsetsInHundredMoves() const { return upsetsInHundredMoves_; }
    /// Returns the evaluation to use when a search begins with garbage on the board or waiting.
    [[nodiscard]] Evaluation underAttack() const;
    /// Returns the evaluation to use under \a rules. It differs only where any piece can spin.
    [[nodiscard]] Evaluation forRules(const Rules& rules) const;
    /// Returns the evaluation to use at \a fallSpeed. For most aims it is the same at any speed.
    [[nodiscard]] Evaluation forFallSpeed(FallSpeed fallSpeed) const;

    /// Returns what a move earns, given its \a outcome and the state \a after it.
    [[nodiscard]] int of(const LockResult& outcome, const BoardState& after) const;
    /// Returns what later moves can be expected to earn from \a state, up to a constant. The \a queue has the pieces
    /// that are known to follow.
    [[nodiscard]] int of(const BoardState& state, std::span<const Dealt> queue = {}) const;

private:
    Aim aim_;
    Rewards rewards_;
    const Weights* weights_;
    bool defends_ = false;
    const MatchNetwork* network_ = nullptr;
    int upsetsInHundredMoves_ = 0;
};

} // namespace fangkuai::bot
