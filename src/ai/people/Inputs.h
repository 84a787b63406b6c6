#pragma once

#include "ai/bot/InputList.h"
#include "ai/moves/Plan.h"
#include "ai/people/Strength.h"
#include "ai/people/Survey.h"
#include "game/core/Scoring.h"

// The inputs of the model of people's moves. The game and the fitting tool share them, so any change here calls for a
// new fit.
namespace fangkuai::people {

/// What a person has in view when choosing a move.
struct View {
    const Rules* rules = nullptr;
    Field field{};
    /// The piece in play, and then the previews.
    std::span<const Dealt> queue{};
    std::optional<PieceType> heldPiece{};
    Chain chain{};
    int waitingGarbage = 0;
};

/// Finds the inputs for the moves of one piece: the one in play, or the one that a hold brings.
class Inputs {
public:
    using OfTurn = bot::InputList<24>;
    using OfMove = bot::InputList<96>;

    /// \a view must outlive this, and must have a piece to take.
    Inputs(const View& view, bool useHold);

    /// Returns the inputs that all these moves share.
    [[nodiscard]] OfTurn ofTurn(Strength strength) const;
    /// Their tables begin at \a firstRow, which is the end of those of ofTurn().
    [[nodiscard]] OfMove ofMove(const Placement& placement, int firstRow) const;

private:
    struct Move;

    [[nodiscard]] std::optional<PieceType> preview(std::size_t index) const;
    /// Returns 0 if the piece is held after this move, or else its place among the previews, from 1.
    [[nodiscard]] int waitFor(PieceType type) const;

    void addPlace(OfMove& list, const Move& move) const;
    void addClear(OfMove& list, const Move& move) const;
    void addHoles(OfMove& list, const Move& move) const;
    void addDigging(OfMove& list, const Move& move) const;
    void addSurface(OfMove& list, const Move& move) const;
    void addWell(OfMove& list, const Move& move) const;
    void addSlot(OfMove& list, const Move& move) const;

    const View& view_;
    bool useHold_;
    PieceType piece_;
    std::optional<PieceType> heldAfter_;
    std::span<const Dealt> previews_;
    Survey before_;
    /// The columns of the two highest holes that lie in different columns, or -1.
    std::array<int, 2> holeColumns_{-1, -1};
};

} // namespace fangkuai::people
