#pragma once

#include "ai/exercises/Puzzle.h"
#include "ai/exercises/Tactic.h"

#include <stop_token>

namespace fangkuai::exercises {

/// A tactic that a player can ask for, with the puzzles among which it is common enough to be found at once.
struct PuzzleTheme {
    Tactic tactic = Tactic::Double;
    PuzzleKind kind = PuzzleKind::Dig;
    Range<int> levels = puzzleLevels;

    /// Returns the place of this theme among puzzleThemes.
    [[nodiscard]] std::size_t index() const;

    friend bool operator==(const PuzzleTheme& a, const PuzzleTheme& b) { return a.tactic == b.tactic; }
};

inline constexpr auto puzzleThemes = std::to_array<PuzzleTheme>({
    {Tactic::Double, PuzzleKind::Dig, {1, 4}},
    {Tactic::Park, PuzzleKind::Dig, {5, 5}},
    {Tactic::Overhang, PuzzleKind::TSpin, {1, 4}},
    {Tactic::SaveForLast, PuzzleKind::TSpin, {3, 3}},
    {Tactic::Triple, PuzzleKind::TSpin, {5, 5}},
    {Tactic::Split, PuzzleKind::PerfectClear, {2, 5}},
    {Tactic::Tuck, PuzzleKind::PerfectClear, {3, 5}},
    {Tactic::Spin, PuzzleKind::PerfectClear, {3, 5}},
});

std::optional<PuzzleTheme> themeOf(Tactic tactic);

/// Returns the idea of \a solution, played from the start of \a puzzle.
Idea ideaOf(const Exercise& puzzle, const Solution& solution);

/// Finds a puzzle whose idea is the tactic of \a theme, and which cannot be solved without it. It is that of \a seed if
/// that will do. The \a level is brought within the theme's. Once stopped, it returns any puzzle.
PuzzleId findPuzzle(const PuzzleTheme& theme, int level, std::uint64_t seed, const std::stop_token& stop = {});

} // namespace fangkuai::exercises
