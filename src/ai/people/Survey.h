#pragma once

#include "ai/bot/SpinSlot.h"

namespace fangkuai::people {

/// What a person takes in of a field at a glance. It ignores colours, so that garbage counts as what it looks like.
struct Survey {
    explicit Survey(const Field& surveyed);

    /// \a x may lie up to two columns inside a wall.
    [[nodiscard]] int heightAt(int x) const { return walledHeights[x + 2]; }
    [[nodiscard]] int emptyCellsIn(Column rows) const;
    /// Returns in how many places a piece of this \a type can be dropped without a new hole.
    [[nodiscard]] int cleanPlacesFor(PieceType type) const;

    Field field;
    std::array<int, Field::width + 4> walledHeights{};
    int height = 0;
    int cells = 0;

    int holes = 0;
    /// The holes that no piece can be slid into, because no open cell lies beside them.
    int enclosedHoles = 0;
    /// The filled cells right above a hole.
    int roofs = 0;
    Column rowsWithHoles = 0;
    /// Bit x is set if column x has a hole.
    unsigned holedColumns = 0;
    /// The places where a filled cell or a wall meets an empty cell beside it, below the top of the stack.
    int rowTransitions = 0;

    /// The well is the lowest column, and its depth is measured to the lower of its neighbours.
    int well = 0;
    int wellDepth = 0;
    /// The rows, from the well's floor up, that lack only the well's cell.
    int readyRows = 0;
    /// These three measure the surface with the well left out. A pit lies two or more below both its neighbours.
    int steps = 0;
    int pits = 0;
    int pitDepth = 0;
    /// How unevenly the tops of the columns fall on a chessboard's colours.
    int parity = 0;

    std::optional<bot::SpinSlot> slot{};

private:
    void measureHoles();
    void measureSurface();

    /// Bit x of entry 2 + n is set if the surface rises by n from column x to the next, for n from -2 to 2.
    std::array<unsigned, 5> rises_{};
};

} // namespace fangkuai::people
