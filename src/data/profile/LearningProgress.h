#pragma once

#include "ai/exercises/Daily.h"
#include "ai/exercises/Rating.h"
#include "data/profile/Reminders.h"

#include <QList>
#include <QMap>
#include <QString>

#include <bitset>

namespace fangkuai {

/// All that the game remembers of a player's learning. It does not grow with the years.
struct LearningProgress {
    /// What was done of one day's offer.
    struct Today {
        exercises::Day day{};
        std::bitset<exercises::puzzlesADay> solved{};
        std::optional<Millis> bestRace{};

        friend bool operator==(const Today&, const Today&) = default;
    };

    static constexpr int mostStars = 3;

    /// The best of each lesson that was passed, by its id.
    QMap<QString, int> stars;
    /// The question has been put, whatever the answer was.
    bool wasOfferedFirstLesson = false;
    std::array<exercises::Rating, exercises::allPuzzleKinds.size()> ratings{};
    /// By the opener's id: how well it is known, from 0. The outlines fade as this rises.
    QMap<QString, int> openerFluency;
    Reminders reminders;

    /// Of \a day, on which nothing may have been done.
    [[nodiscard]] Today on(exercises::Day day) const;
    /// Each day on which a puzzle of the day was solved or its race finished counts. A run stands until a whole day
    /// is missed.
    [[nodiscard]] int daysInARow(exercises::Day today) const;
    [[nodiscard]] int mostDaysInARow() const;

    /// The days may come in any order, and each counts once. \a index is below exercises::puzzlesADay.
    void noteDailyPuzzle(exercises::Day day, std::size_t index);
    void noteDailyRace(exercises::Day day, Millis time);

    friend bool operator==(const LearningProgress&, const LearningProgress&) = default;

private:
    friend class ProgressText;

    /// Days in a row.
    struct Streak {
        exercises::Day first{};
        exercises::Day last{};

        [[nodiscard]] int length() const { return static_cast<int>((last - first).count()) + 1; }
        /// Whether \a day is in it or next to it.
        [[nodiscard]] bool touches(exercises::Day day) const;

        friend bool operator==(const Streak&, const Streak&) = default;
    };

    /// Of days, and of runs. More than one, as a wrong clock must not cost the real one.
    static constexpr qsizetype mostRemembered = 8;

    void note(const Today& record);

    // In both, the one that was last added to comes first. Their dates cannot say which to forget: any may be wrong.
    QList<Today> days_;
    QList<Streak> streaks_;
    int longestStreak_ = 0;
};

} // namespace fangkuai
