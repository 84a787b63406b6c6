#pragma once

#include "ai/coach/Problem.h"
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
    /// Only a tuck or a spin has keys. In a game that counts frames, Down stands for waiting.
    std::vector<KeyUse> keys{};
    RuleSet rules = rulesets::modern;
    /// Whether the piece locks out, or leaves the next piece no room.
    bool endsGame = false;

    [[nodiscard]] PieceType type() const { return plan.placement.piece.type; }
    [[nodiscard]] Cells cells() const { return rules->cells(plan.placement.piece); }
    [[nodiscard]] bool isSpinClear() const { return clear.rows > 0 && clear.spin != Spin::None; }
    /// Returns the board with the piece locked and the full rows still there.
    [[nodiscard]] Board filled() const;
    [[nodiscard]] Board after() const;
    /// Returns where \a points are once the full rows have gone. Points in such a row are left out.
    [[nodiscard]] std::vector<Point> afterClear(std::span<const Point> points) const;

    friend bool operator==(const VariationStep&, const VariationStep&) = default;
};

using Variation = std::vector<VariationStep>;

/// \a plan must fit the board, and be for the piece in play or the one that a hold brings.
VariationStep stepOf(const Turn& turn, const Plan& plan);

/// Plays \a plans, of which there must be at least one, for as long as keys can make them, and then the computer's own
/// moves. It ends with the queue, with the game, or after \a length pieces. It never swaps a piece for one of the same
/// type, and no garbage rises in it.
Variation variationOf(const Problem& problem, std::span<const Plan> plans, int length);

} // namespace fangkuai::coach
