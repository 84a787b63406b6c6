#pragma once

#include "ai/coach/Variation.h"

// What a person can see on a board, or in a line. These count cells and try pieces, and use none of the evaluation's
// patterns: what the coach says must be exactly true.
namespace fangkuai::coach {

/// The empty cells with a filled one somewhere above.
std::vector<Point> holesIn(const Board& board);
/// Those of the holes after \a step that it has made.
std::vector<Point> holesMadeBy(const VariationStep& step);
/// The step after which all the holes made by the first of \a line are filled or open again.
std::optional<int> stepThatMends(std::span<const VariationStep> variation);
/// Whether a plain drop can place a piece of this \a type and make no hole.
bool hasCleanPlace(const Rules& rules, const Board& board, PieceType type);

/// A gap one cell wide, open to the sky.
struct Shaft {
    int column = 0;
    int depth = 0;
};

/// Those that only an I fills, from the left.
std::vector<Shaft> deepGapsIn(const Board& board);
/// The open column that the most rows lack and nothing else, counted from its floor up.
Shaft wellOf(const Board& board);
/// The sum of the steps between neighbouring columns, but for those into the deepest gap.
int roughnessOf(const Board& board);

/// Where a T can make a full spin that clears rows.
struct Slot {
    Piece piece{};
    int rows = 0;
};

/// The one that clears the most.
std::optional<Slot> slotIn(const Rules& rules, const Board& board);

/// What a piece does for a T-spin. Each is more than the one before.
enum class Part : std::uint8_t {
    None,
    Wall, ///< It fills a corner of the slot, or some of the rows that the T clears.
    Roof, ///< It hangs over the slot.
};

/// The part of the first piece of \a before in a spin of \a t that follows the last.
Part partIn(std::span<const VariationStep> before, const Piece& t);

} // namespace fangkuai::coach
