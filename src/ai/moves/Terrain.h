#pragma once

#include "ai/moves/Field.h"
#include "ai/moves/Lanes.h"

namespace fangkuai {

/// The empty cells of a field, laid out to be read as lanes from any of the first four columns. The top bit of a Word
/// stands for its own row and all above it.
template <class Word>
struct EmptyCells {
    /// The lane and the bit of the cell at the bottom left. They leave room for the box around a piece to stick into
    /// the wall and the floor. A narrow word spares the row that only Basic's I needs.
    static constexpr Point origin{3, sizeof(Word) == sizeof(Column) ? 3 : 2};
    /// The field's rows below that of the top bit.
    static constexpr int exactRows = 8 * sizeof(Word) - 1 - origin.y;

    void assign(const Field& field)
    {
        for (int x = 0; x < Field::width; ++x) {
            const bool isTall = sizeof(Word) == sizeof(Column) && field[x] >> exactRows != 0;
            const auto empty = static_cast<Word>(~(field[x] | (isTall ? Column{1} << exactRows : 0)) << origin.y);
            // This smears the filled cells down by 1, 2, 4 and more rows, which closes all that lies under a roof.
            Word open = empty;
            for (int rows = 1; rows <= exactRows; rows *= 2)
                open &= static_cast<Word>(open >> rows);
            all[x + origin.x] = empty;
            underTheSky[x + origin.x] = open;
        }
    }

    alignas(32) std::array<Word, laneCount + 4> all{};
    /// These have no roof.
    alignas(32) std::array<Word, laneCount + 4> underTheSky{};
};

/// A field, prepared for the PlacementGenerator. One serves for any number of pieces.
struct Terrain {
    Terrain(const Field& of = {}) { assign(of); }

    void assign(const Field& of)
    {
        field = of;
        stackHeight = of.stackHeight();
        lowCells.assign(of);
    }

    Field field;
    int stackHeight;
    /// These are exact only if the stack is no higher than their exactRows.
    EmptyCells<std::int16_t> lowCells;
};

} // namespace fangkuai
