#pragma once

#include "ai/exercises/Exercise.h"

namespace fangkuai::exercises {

enum class PuzzleKind : std::uint8_t { PerfectClear, TSpin, Dig };
inline constexpr std::array allPuzzleKinds{PuzzleKind::PerfectClear, PuzzleKind::TSpin, PuzzleKind::Dig};

/// As files and the command line spell it.
constexpr std::string_view nameOf(PuzzleKind kind)
{
    constexpr std::array<std::string_view, allPuzzleKinds.size()> names{"perfect-clear", "t-spin", "dig"};
    return names[indexOf(kind)];
}

inline constexpr Range<int> puzzleLevels{1, 5};

/// All that decides a puzzle, on every platform.
struct PuzzleId {
    PuzzleKind kind = PuzzleKind::PerfectClear;
    int level = 1;
    std::uint64_t seed = 0;

    friend bool operator==(const PuzzleId&, const PuzzleId&) = default;
};

/// With one task: a PerfectClear, a Feat or a Dig.
Exercise makePuzzle(const PuzzleId& id);

} // namespace fangkuai::exercises
