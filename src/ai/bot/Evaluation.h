#pragma once

#include "ai/bot/Weights.h"
#include "ai/moves/Field.h"
#include "ai/moves/Position.h"
#include "game/core/Scoring.h"

namespace fangkuai::bot {

/// The part of a Turn that the evaluation looks at, packed so that a search can copy it cheaply.
struct BoardState {
    Field field{};
    Chain chain{};
    std::optional<PieceType> heldPiece{};
    /// How many rows at the bottom of the field are garbage.
    int garbageRows = 0;
    int waitingGarbage = 0;
    /// How many turns remain until the queue brings a T. It is a guess if none is in sight.
    int turnsToT = 0;
    /// Rows of garbage that rose during the search. Their holes are unknown, so they lie unseen below the field's
    /// floor.
    int risenRows = 0;

    /// Returns the height that the stack will reach if no more garbage is cancelled.
    [[nodiscard]] int threatenedHeight() const { return field.stackHeight() + risenRows + waitingGarbage; }
};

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

    [[nodiscard]] Aim aim() const { return aim_; }
    [[nodiscard]] bool defends() const { return defends_; }
    /// Returns the evaluation to use when a search begins with garbage on the board or waiting.
    [[nodiscard]] Evaluation underAttack() const;
    /// Returns the evaluation to use under \a rules. It differs only where any piece can spin.
    [[nodiscard]] Evaluation forRules(const Rules& rules) const;
    /// Returns the evaluation to use at \a fallSpeed. For most aims it is the same at any speed.
    [[nodiscard]] Evaluation forFallSpeed(FallSpeed fallSpeed) const;

    /// Returns what a move earns, given its \a outcome and the state \a after it.
    [[nodiscard]] int of(const LockResult& outcome, const BoardState& after) const;
    /// Returns what later moves can be expected to earn from \a state, up to a constant.
    [[nodiscard]] int of(const BoardState& state) const;

private:
    Aim aim_;
    Rewards rewards_;
    const Weights* weights_;
    bool defends_ = false;
};

} // namespace fangkuai::bot
