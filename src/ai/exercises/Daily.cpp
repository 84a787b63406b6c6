#include "ai/exercises/Daily.h"

#include "game/core/Match.h"
#include "game/core/Random.h"

namespace fangkuai::exercises {
namespace {

std::uint64_t seedOf(Day day, std::uint64_t part)
{
    return scramble(scramble(day.time_since_epoch().count()) + part) % shortSeeds;
}

} // namespace

std::array<PuzzleId, puzzlesADay> puzzlesOf(Day day)
{
    constexpr std::array<int, puzzlesADay> levels{1, 2, 2, 3, 4};
    const auto firstKind = static_cast<std::size_t>(day.time_since_epoch().count());
    std::array<PuzzleId, puzzlesADay> puzzles;
    for (std::size_t index = 0; index < puzzles.size(); ++index)
        puzzles[index] = {allPuzzleKinds[(firstKind + index) % allPuzzleKinds.size()], levels[index],
                          seedOf(day, index)};
    return puzzles;
}

Setup raceOf(Day day)
{
    constexpr int lines = 20;
    const std::chrono::year_month_day date(day);
    const auto seed = static_cast<int>(date.year()) * 10'000U + static_cast<unsigned>(date.month()) * 100
        + static_cast<unsigned>(date.day());
    Setup setup = Setup::ofVariant(GameKind::Sprint, lines, seed);
    setup.seedChosen = true;
    return setup;
}

std::optional<Day> dayOfRace(const Setup& setup)
{
    using namespace std::chrono;
    const auto digits = static_cast<unsigned>(setup.seed % 100'000'000);
    const year_month_day date(year(static_cast<int>(digits / 10'000)), month(digits / 100 % 100), day(digits % 100));
    if (!date.ok())
        return std::nullopt;
    Setup race = raceOf(date);
    race.seating.setLocalHandling(setup.seating[Seat::First].handling);
    return race == setup ? std::optional<Day>(date) : std::nullopt;
}

std::optional<Day> dayCountedFor(const Match& match)
{
    return match.isAssisted() ? std::nullopt : dayOfRace(match.setup());
}

} // namespace fangkuai::exercises
