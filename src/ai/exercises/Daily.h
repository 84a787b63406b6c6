#pragma once

#include "ai/exercises/Puzzle.h"

#include <chrono>

namespace fangkuai {
class Match;
}

// The puzzles and the race of each date, which are the same for everyone. Dates go by the player's local calendar.
namespace fangkuai::exercises {

using Day = std::chrono::sys_days;

inline constexpr std::size_t puzzlesADay = 5;

/// Returns the day's puzzles, from easy to hard.
std::array<PuzzleId, puzzlesADay> puzzlesOf(Day day);

/// Returns a short Sprint whose seed is the date, such as 20261231.
Setup raceOf(Day day);
/// Returns the day whose race \a setup is, if it is one.
std::optional<Day> dayOfRace(const Setup& setup);
/// Returns the day for which \a match counts as a race. A race with a hint, or one taken over, counts for none.
std::optional<Day> dayCountedFor(const Match& match);

} // namespace fangkuai::exercises
