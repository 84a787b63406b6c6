#pragma once

#include "ai/coach/Problem.h"
#include "ai/coach/Proficiency.h"
#include "ai/moves/KeySequence.h"
#include "ai/moves/Plan.h"

namespace fangkuai::coach {

/// One move of a variation, as the game's own rules played it.
struct VariationStep {
    /// The board before the move.
    Board board{};
    Plan plan{};
    /// The hold and the previews once the step's piece has been taken.
    std::optional<PieceType> heldPiece{};
    std::vector<Dealt> previews{};
    Clear clear{};
    /// The rows that the move attacks with, and how many of them cancel waiting garbage.
    int attack = 0;
    int cancelled = 0;
    /// The rows of garbage that rose since the step before. That happens only in real play.
    int risenBefore = 0;
    /// Only a tuck or a spin has keys. In a game that counts frames, Down stands for waiting.
    std::vector<KeyUse> keys{};
    RuleSet rules = rulesets::modern;
    /// Whether the piece locks out, or leaves the next piece no room.
    bool endsGame = false;

    [[nodiscard]] PieceType type() const { return plan.placement.piece.type; }
    [[nodiscard]] Cells cells() const { return rules->cells(plan.placement.piece); }
    [[nodiscard]] bool isSpinClear() const { return clear.rows > 0 && clear.spin != Spin::None; }
    /// Whether the step is a quad, a spin that clears rows, or a perfect clear.
    [[nodiscard]] bool isFeat() const { return clear.rows >= 4 || isSpinClear() || clear.perfect; }
    [[nodiscard]] bool isSmallClear() const { return clear.rows > 0 && !isFeat(); }
    /// Returns the board with the piece locked and the full rows still there.
    [[nodiscard]] Board filled() const;
    [[nodiscard]] Board after() const;
    /// Returns where \a points are once the full rows have gone. Points in such a row are left out.
    [[nodiscard]] std::vector<Point> afterClear(std::span<const Point> points) const;
    /// Works like afterClear() for \a points on the board that the step before has left.
    [[nodiscard]] std::vector<Point> carried(std::vector<Point> points) const;

    friend bool operator==(const VariationStep&, const VariationStep&) = default;
};

using Variation = std::vector<VariationStep>;

/// \a plan must fit the board, and be for the piece in play or the one that a hold brings.
VariationStep stepOf(const Turn& turn, const Plan& plan);

/// Plays \a plans, of which there must be at least one, for as long as keys can make them, and then the best moves
/// that a player of that \a proficiency could find. It ends with the queue, with the game, or after \a length pieces.
/// It never swaps a piece for one of the same type, and no garbage rises in it.
Variation variationOf(const Problem& problem, std::span<const Plan> plans, int length, Proficiency proficiency);

} // namespace fangkuai::coach
