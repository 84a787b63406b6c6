#pragma once

#include "game/core/Vocabulary.h"

#include <array>
#include <chrono>

namespace fangkuai {

struct Result;
class Match;

/// A count or a best of the player's, from which seals follow.
enum class Feat : std::uint8_t {
    Games,
    Lines,
    Seconds,
    Days,
    DaysRunning,
    Quads,
    TSpins,
    PerfectClears,
    BackToBacks,
    Combo, ///< The most clears in a row.
    Medal, ///< The best medal, counting bronze as 1.
    Wins,
    Animal, ///< The strongest animal that was beaten in a ranked match, counting the Pig as 1.
    WinsFromTheBrink,
    StagesTogether,
    Lanterns,
    Pictures,
    Comebacks, ///< The stages that were passed after several failures.
    Places,    ///< The furthest place of the journey whose last stage was passed, counted from 1.
    // These three follow from the rest of the progress, and are not stored.
    Stars,
    Lessons,
    Puzzles,
};

/// Holds a figure for each Feat. It does not grow with the years.
struct Feats {
    /// The names that the progress file uses, in the order of Feat.
    static constexpr std::array storedNames{u"games",    u"lines",    u"seconds",   u"days",  u"running",
                                            u"quads",    u"spins",    u"perfect",   u"b2b",   u"combo",
                                            u"medal",    u"wins",     u"animal",    u"brink", u"together",
                                            u"lanterns", u"pictures", u"comebacks", u"places"};

    std::array<int, indexOf(Feat::Puzzles) + 1> figures{};
    /// The latest day on which a game was finished, and how many days running that made.
    std::chrono::sys_days lastDay{};
    int run = 0;
    /// Whether the games that were played before there were seals have been counted.
    bool includesPast = false;

    [[nodiscard]] int operator[](Feat feat) const { return figures[indexOf(feat)]; }
    void add(Feat feat, int count);
    void raise(Feat feat, int figure);

    /// Counts what the history keeps of a game. The games must come in the order of their dates.
    void note(const Result& result);
    /// Counts what only the game itself shows of the play in \a seat.
    void note(const Match& match, Seat seat);
    /// Takes the higher of each two figures, so that a game which both have counted counts once.
    void merge(const Feats& other);

    friend bool operator==(const Feats&, const Feats&) = default;

private:
    void noteDay(std::chrono::sys_days day);
};

} // namespace fangkuai
