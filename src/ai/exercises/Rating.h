#pragma once

#include "game/core/Random.h"
#include "game/core/Vocabulary.h"

namespace fangkuai::exercises {

/// How well a player does at one kind of puzzle.
struct Rating {
    static constexpr int first = 800;
    static constexpr Range<int> range{400, 2800};
    /// So many puzzles of each kind cannot lower the rating.
    static constexpr int freePuzzles = 10;

    int points = first;
    int tried = 0;
    /// How many puzzles were solved at the first try and with no help.
    int solved = 0;

    [[nodiscard]] bool canFall() const { return tried >= freePuzzles; }
    /// Returns the rating after a puzzle of this \a level.
    [[nodiscard]] Rating after(int level, bool wasSolved) const;
    /// Returns the highest level that the player solves about nine times in ten, or 0 if there is none.
    [[nodiscard]] int masteredLevel() const;
    /// Chooses a level that the player will mostly, but not always, solve.
    [[nodiscard]] int nextLevel(Random& random) const;

    friend bool operator==(Rating, Rating) = default;
};

} // namespace fangkuai::exercises
