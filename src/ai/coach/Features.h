#pragma once

#include "ai/coach/Variation.h"

// What a person can see on a board or in a variation. These functions count cells and try pieces, and use none of the
// evaluation's patterns, because what the coach says must be exactly true.
namespace fangkuai::coach {

/// Returns the empty cells that have a filled one somewhere above, the highest first.
std::vector<Point> holesIn(const Board& board);
/// Returns the holes that are there after \a step and were not before it.
std::vector<Point> holesMadeBy(const VariationStep& step);
/// Whether \a step shuts in more empty cells, so that no way leads from them to the top.
bool sealsCells(const VariationStep& step);
/// Returns the step after which all \a holes, on the board that the first step leaves, are filled or open again.
std::optional<int> stepThatMends(std::span<const VariationStep> variation, std::vector<Point> holes);
/// Does the same for the holes that the first step makes.
std::optional<int> stepThatMends(std::span<const VariationStep> variation);
/// Counts the rows that have any of the \a cells.
int rowsAmong(std::span<const Point> cells);
/// Whether a plain drop can place a piece of this \a type and make no hole.
bool hasCleanPlace(const Rules& rules, const Board& board, PieceType type);

/// A gap one cell wide, open to the sky.
struct Shaft {
    int column = 0;
    int depth = 0;
};

/// Returns the gaps that only an I can fill, from left to right.
std::vector<Shaft> deepGapsIn(const Board& board);
/// Returns the lowest column. Its depth is the number of rows, from its floor up, that lack only this column.
Shaft wellOf(const Board& board);
/// Whether several rows lack nothing but the same two to four columns side by side, as for a long combo.
bool hasWideWell(const Board& board);
/// Returns the sum of the height differences between neighbouring columns, except those into the deepest gap.
int roughnessOf(const Board& board);

/// Where a T can make a full spin that clears rows.
struct Slot {
    Piece piece{};
    int rows = 0;
};

/// Returns the slot that clears the most rows, if there is any.
std::optional<Slot> slotIn(const Rules& rules, const Board& board);

/// What a piece does for a T-spin, from least to most.
enum class SpinRole : std::uint8_t {
    None,
    Wall, ///< It fills a corner of the slot, or some of the rows that the T clears.
    Roof, ///< It hangs over the slot.
};

/// Returns what the first piece of \a before does for a spin of \a t that comes right after those steps.
SpinRole roleIn(std::span<const VariationStep> before, const Piece& t);

} // namespace fangkuai::coach
