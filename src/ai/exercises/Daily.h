#pragma once

#include "ai/exercises/Puzzle.h"

#include <chrono>

namespace fangkuai {
class Match;
}

// What a date gives, the same for everyone. A date is the player's own, by the local calendar.
namespace fangkuai::exercises {

using Day = std::chrono::sys_days;

inline constexpr std::size_t puzzlesADay = 5;

/// From easy to hard.
std::array<PuzzleId, puzzlesADay> puzzlesOf(Day day);

/// A short Sprint whose seed is the date, such as 20261231.
Setup raceOf(Day day);
/// The day whose race \a setup is, if it is one.
std::optional<Day> dayOfRace(const Setup& setup);
/// The day for which \a match counts as a race. A race with a hint, or one that was taken over, counts for none.
std::optional<Day> dayCountedFor(const Match& match);

} // namespace fangkuai::exercises
