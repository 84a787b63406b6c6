#pragma once

#include "ai/coach/Problem.h"
#include "ai/exercises/Daily.h"

#include <QMap>
#include <QStringList>

namespace fangkuai {

namespace coach {
struct Mistake;
}

/// A mistake that comes back until the player knows better.
struct Reminder {
    /// After the first, second, third and fourth pass in a row. The next makes it known.
    static constexpr std::array<std::chrono::days, 4> waits{std::chrono::days(1), std::chrono::days(3),
                                                            std::chrono::days(7), std::chrono::days(21)};
    static constexpr int passesToKnow = waits.size() + 1;

    coach::Problem problem{};
    /// What the move in the game lost.
    int loss = 0;
    exercises::Day since{};
    exercises::Day due{};
    /// In a row.
    int passes = 0;
    int tries = 0;

    [[nodiscard]] bool isDue(exercises::Day today) const;
    [[nodiscard]] bool isKnown() const { return passes >= passesToKnow; }
    /// A pass counts only once it is due. A slip always does, and starts it over from tomorrow.
    void noteTry(bool passed, exercises::Day today);

    friend bool operator==(const Reminder&, const Reminder&) = default;
};

/// The player's own mistakes, each with the day on which to try it again.
class Reminders {
public:
    // The queue is to be a few minutes a day, however much is played.
    static constexpr int mostOfAGame = 3;
    static constexpr int mostUntried = 10;
    static constexpr int most = 100;

    /// The same problem always has the same id.
    static QString idOf(const coach::Problem& problem);
    /// Of a game's \a mistakes, those that are certain and have most to teach.
    static QList<Reminder> pickedFrom(std::span<const coach::Mistake> mistakes, exercises::Day today);

    /// Unless it is here already, or there is no room. The oldest of too many untried ones makes way.
    void add(const Reminder& reminder);
    /// One that is then known leaves.
    void noteTry(const QString& id, bool passed, exercises::Day today);

    /// By their ids.
    [[nodiscard]] const QMap<QString, Reminder>& all() const { return byId_; }
    /// The ids of those that are due, the longest overdue and then the costliest first.
    [[nodiscard]] QStringList due(exercises::Day today) const;
    /// Those of the rest, the soonest first.
    [[nodiscard]] QStringList later(exercises::Day today) const;
    /// How many have left the queue by being passed often enough.
    [[nodiscard]] int known() const { return known_; }

    friend bool operator==(const Reminders&, const Reminders&) = default;

private:
    friend class ProgressText;

    [[nodiscard]] QStringList inOrder() const;

    QMap<QString, Reminder> byId_;
    int known_ = 0;
};

} // namespace fangkuai
