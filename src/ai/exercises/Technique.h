#pragma once

#include "ai/exercises/Puzzle.h"

#include <set>

namespace fangkuai {
class Game;
}

namespace fangkuai::exercises {

/// What a puzzle may ask of a player, beyond moving, turning and filling rows. They are in the order of the course.
enum class Technique : std::uint8_t { Hold, Tuck, TSpin, TSpinTriple, PerfectClear };
inline constexpr std::array allTechniques{Technique::Hold, Technique::Tuck, Technique::TSpin, Technique::TSpinTriple,
                                          Technique::PerfectClear};
using Techniques = std::set<Technique>;

/// Returns the name that files use.
constexpr std::string_view nameOf(Technique technique)
{
    constexpr std::array<std::string_view, allTechniques.size()> names{"hold", "tuck", "t-spin", "t-spin-triple",
                                                                       "perfect-clear"};
    return names[indexOf(technique)];
}

Techniques techniquesFor(PuzzleKind kind, int level);
/// Returns the first technique that a puzzle needs and that is not \a known.
std::optional<Technique> firstMissing(PuzzleKind kind, int level, const Techniques& known);
/// Returns the puzzle that is most like \a wanted and needs only what is \a known: one of a lower level, or else a dig.
PuzzleId withinReach(PuzzleId wanted, const Techniques& known);
/// Makes the puzzle \a id. A few of the easy ones have a solution with a tuck, and give way to the next seed's until
/// tucks are \a known.
Exercise makePuzzleFor(PuzzleId id, const Techniques& known);
/// Returns what a player has shown in \a game. Feats that happen by chance, such as a T-spin single, show nothing.
Techniques techniquesShownIn(const Game& game);

} // namespace fangkuai::exercises
