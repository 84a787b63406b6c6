#pragma once

#include "game/core/Vocabulary.h"

#include <optional>
#include <span>

namespace fangkuai {

/// One row of a table that is indexed by level. The value holds from this level until that of the next row.
template <class T>
struct FromLevel {
    int level;
    T value;
};

/// Looks up \a level in \a table. A level below the first row's gets that row's value.
template <class T>
constexpr T atLevel(std::span<const FromLevel<T>> table, int level)
{
    std::size_t row = table.size() - 1;
    while (row > 0 && table[row].level > level)
        --row;
    return table[row].value;
}

/// The part of a rule set that says how the level rises. If both functions are null, it never does.
struct Levelling {
    /// Holds all that the level after a lock may depend on.
    struct Inputs {
        int start = 0;
        int level = 0;
        /// The lines cleared since the start, including the rows of this lock.
        int lines = 0;
        int rows = 0;
    };

    /// The level at which a game starts unless the player chooses another.
    int first = 1;
    Range<int> starts{1, 1};
    int (*afterLock)(const Inputs&) = nullptr;
    /// Returns the new level when a piece appears. It is not called for the first piece.
    int (*atEntry)(int level) = nullptr;
    /// The game ends on reaching this level.
    std::optional<int> last{};
    /// The player is told of a rise only once in this many levels.
    int levelsPerStage = 1;
};

inline constexpr int linesPerLevel = 10;

} // namespace fangkuai
