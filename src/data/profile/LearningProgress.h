#pragma once

#include "ai/exercises/Daily.h"
#include "ai/exercises/Rating.h"
#include "ai/exercises/Technique.h"
#include "data/profile/OwnOpener.h"
#include "data/profile/Reminders.h"

#include <QList>
#include <QMap>
#include <QString>

#include <bitset>

namespace fangkuai {

/// All that the game remembers of a player's learning. It does not grow with the years.
struct LearningProgress {
    /// What the player did of one day's puzzles and race.
    struct DayRecord {
        exercises::Day day{};
        std::bitset<exercises::puzzlesADay> solved{};
        std::optional<Millis> bestRace{};

        friend bool operator==(const DayRecord&, const DayRecord&) = default;
    };

    static constexpr int mostStars = 3;
    /// From this fluency on, an opener is drilled with no outline and no picture.
    static constexpr int fluencyToHide = 5;
    /// Only a clean run with the picture hidden gives this fluency.
    static constexpr int fluencyToKnow = fluencyToHide + 1;

    /// The most stars earned in each lesson that was passed, by the lesson's id.
    QMap<QString, int> stars;
    /// Whether the player has been offered the first lesson, whatever they answered.
    bool wasOfferedFirstLesson = false;
    std::array<exercises::Rating, exercises::allPuzzleKinds.size()> ratings{};
    /// What the player has shown in games and puzzles, whether or not a lesson taught it.
    exercises::Techniques shown;
    /// What the player has done in their latest reviewed games. Hints are pitched at that.
    coach::Habits habits;
    /// How well each opener is known, from 0 up, by the opener's id. The outlines fade as this rises.
    QMap<QString, int> openerFluency;
    /// The openers that the player has pasted, by name.
    QMap<QString, OwnOpener> ownOpeners;
    Reminders reminders;

    /// Returns the record of \a day, which is empty if nothing was done on it.
    [[nodiscard]] DayRecord on(exercises::Day day) const;
    /// Returns the length of the current streak. A day counts if one of its puzzles was solved or its race finished,
    /// and a streak lasts until a whole day is missed.
    [[nodiscard]] int daysInARow(exercises::Day today) const;
    [[nodiscard]] int mostDaysInARow() const { return longestStreak_; }

    /// Records a solved puzzle, whose \a index is below exercises::puzzlesADay. Days may come in any order.
    void noteDailyPuzzle(exercises::Day day, std::size_t index);
    void noteDailyRace(exercises::Day day, Millis time);

    /// Keeps \a own under \a name, or under the next free number if another opener has that name.
    void keepOpener(const QString& name, const OwnOpener& own);
    /// Renames an opener as keepOpener() names one. Its fluency goes with it.
    void renameOpener(const QString& name, const QString& newName);
    void removeOpener(const QString& name);
    /// Returns \a name if no own opener has it, or else that name with the next free number.
    [[nodiscard]] QString freeOpenerName(QString name) const;

    friend bool operator==(const LearningProgress&, const LearningProgress&) = default;

private:
    friend class ProgressText;

    /// Consecutive days on each of which something was done.
    struct Streak {
        exercises::Day first{};
        exercises::Day last{};

        [[nodiscard]] int length() const { return static_cast<int>((last - first).count()) + 1; }
        /// Whether \a day is within the streak or next to it.
        [[nodiscard]] bool touches(exercises::Day day) const;

        friend bool operator==(const Streak&, const Streak&) = default;
    };

    /// How many days, and how many streaks, are kept. With only one, a wrong clock would cost the player the real one.
    static constexpr qsizetype mostRemembered = 8;

    void note(const DayRecord& record);

    // Both lists have the most recently changed entry first. Dates cannot say which to forget, as any may be wrong.
    QList<DayRecord> days_;
    QList<Streak> streaks_;
    int longestStreak_ = 0;
};

} // namespace fangkuai
