#pragma once

#include "ai/bot/Weights.h"
#include "ai/moves/Field.h"
#include "ai/moves/Position.h"
#include "game/core/Scoring.h"

namespace fangkuai::bot {

/// What matters between two turns.
struct BoardState {
    Field field{};
    Chain chain{};
    std::optional<PieceType> heldPiece{};
    /// At the bottom of the field.
    int garbageRows = 0;
    int waitingGarbage = 0;
    /// Until the queue brings a T; a guess if none is in sight.
    int turnsToT = 0;
    /// Garbage that rose during the search. Nobody knows its holes yet, so it lies unseen below the field's floor.
    int risenRows = 0;

    /// What the stack comes to if no more garbage is cancelled.
    [[nodiscard]] int threatenedHeight() const { return field.stackHeight() + risenRows + waitingGarbage; }
};

/// What one lock did.
struct LockResult {
    int rows = 0;
    int attack = 0;
    /// Of the attack.
    int cancelled = 0;
    /// At the first level, and without those for the drop.
    int points = 0;
    int garbageRowsCleared = 0;
    /// Of the piece's middle, in half rows.
    int landingHeight = 0;
};

/// Says how good things are for one aim. More is better; a fresh hole costs some hundreds.
class Evaluation {
public:
    explicit Evaluation(Aim aim) : Evaluation(aim, weightsFor(aim)) {}
    /// \a weights must outlive it.
    Evaluation(Aim aim, const Weights& weights) : Evaluation(aim, rewardsFor(aim), weights) {}
    Evaluation(Aim aim, const Rewards& rewards, const Weights& weights)
        : aim_(aim), rewards_(rewards), weights_(&weights)
    {
    }

    /// For Aim::Attack where there is garbage. \a weights must outlive it.
    static Evaluation defending(const Rewards& rewards, const Weights& weights);

    [[nodiscard]] Aim aim() const { return aim_; }
    [[nodiscard]] bool defends() const { return defends_; }
    /// For a search that begins with garbage on the board or waiting.
    [[nodiscard]] Evaluation underAttack() const;
    /// With the style for \a haste, if the aim has more than one.
    [[nodiscard]] Evaluation forFallSpeed(FallSpeed fallSpeed) const;

    /// What a move earns that leaves \a after.
    [[nodiscard]] int of(const LockResult& outcome, const BoardState& after) const;
    /// What later moves can be expected to earn, but for a constant.
    [[nodiscard]] int of(const BoardState& state) const;

private:
    Aim aim_;
    Rewards rewards_;
    const Weights* weights_;
    bool defends_ = false;
};

} // namespace fangkuai::bot
