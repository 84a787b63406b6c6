#pragma once

#include "bot/Field.h"
#include "bot/Weights.h"
#include "core/Scoring.h"

namespace fangkuai::bot {

/// What matters between two turns.
struct Standing {
    Field field{};
    Chain chain{};
    std::optional<PieceType> heldPiece{};
    /// At the bottom of the field.
    int garbageRows = 0;
    int waitingGarbage = 0;
};

/// What one lock did.
struct Outcome {
    PieceType type = PieceType::I;
    Clear clear{};
    int attack = 0;
    int garbageRowsCleared = 0;
    /// Of the piece's middle, in half rows.
    int landingHeight = 0;
};

/// Says how good things are for one aim. More is better; a fresh hole costs some hundreds.
class Evaluation {
public:
    explicit Evaluation(Aim aim) : Evaluation(aim, weightsFor(aim)) {}
    Evaluation(Aim aim, const Weights& weights) : aim_(aim), weights_(weights) {}

    [[nodiscard]] int of(const Outcome& outcome) const;
    /// \a visibleTs counts those among the pieces that are yet to come.
    [[nodiscard]] int of(const Standing& standing, int visibleTs) const;

private:
    [[nodiscard]] int takeSpinSlots(Field& field, Heights& heights, int availableTs) const;
    [[nodiscard]] int ofHoles(const Field& field, const Heights& heights) const;
    [[nodiscard]] int ofSurface(const Heights& heights, int well) const;
    [[nodiscard]] int ofWell(const Field& field, const Heights& heights, int well) const;
    [[nodiscard]] int ofGarbageCover(const Field& field, int garbageRows) const;

    Aim aim_;
    Weights weights_;
};

} // namespace fangkuai::bot
