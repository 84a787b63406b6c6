#pragma once

#include "game/core/Vocabulary.h"

#include <optional>
#include <span>

namespace fangkuai {

/// A row of a table that goes by the level. It holds until the next row's.
template <class T>
struct FromLevel {
    int level;
    T value;
};

/// A level below the table's first counts as that.
template <class T>
constexpr T atLevel(std::span<const FromLevel<T>> table, int level)
{
    std::size_t row = table.size() - 1;
    while (row > 0 && table[row].level > level)
        --row;
    return table[row].value;
}

/// The part of a rule set that says how the level rises. Without its functions it never does.
struct Levelling {
    /// All that the level after a lock can depend on.
    struct Climb {
        int start = 0;
        int level = 0;
        /// Since the start, with the rows of this lock.
        int lines = 0;
        int rows = 0;
    };

    /// Unless another is chosen.
    int first = 1;
    Range<int> starts{1, 1};
    int (*afterLock)(const Climb&) = nullptr;
    /// As any piece but the first appears.
    int (*atEntry)(int level) = nullptr;
    /// The game is over there.
    std::optional<int> last{};
    /// How many levels make one step that is worth telling the player of.
    int levelsPerStage = 1;
};

inline constexpr int linesPerLevel = 10;

} // namespace fangkuai
