#pragma once

#include "ai/exercises/Exercise.h"

namespace fangkuai::exercises {

enum class PuzzleKind : std::uint8_t { PerfectClear, TSpin, Dig };
inline constexpr std::array allPuzzleKinds{PuzzleKind::PerfectClear, PuzzleKind::TSpin, PuzzleKind::Dig};

/// Returns the name that files and the command line use.
constexpr std::string_view nameOf(PuzzleKind kind)
{
    constexpr std::array<std::string_view, allPuzzleKinds.size()> names{"perfect-clear", "t-spin", "dig"};
    return names[indexOf(kind)];
}

inline constexpr Range<int> puzzleLevels{1, 5};
/// The seeds that the game chooses are below this, which keeps them short enough to type after --seed.
inline constexpr int shortSeeds = 1'000'000'000;

/// Everything that determines a puzzle, which is then the same on every platform.
struct PuzzleId {
    PuzzleKind kind = PuzzleKind::PerfectClear;
    int level = 1;
    std::uint64_t seed = 0;

    friend bool operator==(const PuzzleId&, const PuzzleId&) = default;
};

/// Makes a puzzle, which has one task: a PerfectClear, a Feat or a Dig. A change to the stacker, the drafts or the
/// order of the generator's placements changes every puzzle, Today's too. PuzzleTest pins six of them.
Exercise makePuzzle(const PuzzleId& id);

} // namespace fangkuai::exercises
