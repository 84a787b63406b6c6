#pragma once

#include "ai/coach/Problem.h"
#include "ai/moves/Keys.h"
#include "ai/moves/Plan.h"

namespace fangkuai::coach {

/// One piece of a line, as the game's own rules played it.
struct VariationStep {
    /// Before it.
    Board board{};
    Plan plan{};
    /// The hold and the pieces to come, once its piece has been taken.
    std::optional<PieceType> heldPiece{};
    std::vector<Dealt> previews{};
    Clear clear{};
    /// Empty unless it is a tuck or a spin. In frames, Down stands for waiting.
    std::vector<KeyUse> keys{};
    const Rules* rules = &modernRules();
    /// By where it locks, or since the next piece has no room.
    bool endsGame = false;

    [[nodiscard]] PieceType type() const { return plan.placement.piece.type; }
    [[nodiscard]] Cells cells() const { return rules->cells(plan.placement.piece); }
    [[nodiscard]] bool isSpinClear() const { return clear.rows > 0 && clear.spin != Spin::None; }
    /// With the piece locked, and the full rows still there.
    [[nodiscard]] Board filled() const;
    [[nodiscard]] Board after() const;
    /// Where \a points are once the full rows have gone. Those in such a row are left out.
    [[nodiscard]] std::vector<Point> afterClear(std::span<const Point> points) const;

    friend bool operator==(const VariationStep&, const VariationStep&) = default;
};

using Variation = std::vector<VariationStep>;

/// \a plan must fit the board, and be for the piece in play or the one that a hold brings.
VariationStep stepOf(const Turn& turn, const Plan& plan);

/// Plays \a plans, of which there must be one, for as long as keys can make them, and then the computer's own. It ends
/// with the queue, with the game, or after \a length pieces. It never holds for a piece of the same type, and no
/// garbage rises in it.
Variation variationOf(const Problem& problem, std::span<const Plan> plans, int length);

} // namespace fangkuai::coach
