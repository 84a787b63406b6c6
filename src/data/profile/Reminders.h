#pragma once

#include "ai/coach/Problem.h"
#include "ai/coach/Proficiency.h"
#include "ai/coach/Reason.h"
#include "ai/exercises/Daily.h"

#include <QMap>
#include <QStringList>

namespace fangkuai {

namespace coach {
struct Mistake;
}

/// One of the player's own mistakes, which they retry at growing intervals until they get it right each time.
struct Reminder {
    /// The waits after the first, second, third and fourth pass in a row. After one more pass, the mistake is known.
    static constexpr std::array<std::chrono::days, 4> waits{std::chrono::days(1), std::chrono::days(3),
                                                            std::chrono::days(7), std::chrono::days(21)};
    static constexpr int passesToKnow = waits.size() + 1;

    coach::Problem problem{};
    /// The points that the move lost in the game.
    int loss = 0;
    exercises::Day since{};
    exercises::Day due{};
    /// How many times in a row the player has passed it.
    int passes = 0;
    int tries = 0;
    /// The standard by which a try is judged.
    coach::Proficiency proficiency = coach::Proficiency::Spinner;
    /// What was wrong with the move in the game. A reminder from an earlier release does not say.
    std::optional<coach::Reason> reason{};

    [[nodiscard]] bool isDue(exercises::Day today) const;
    [[nodiscard]] bool isKnown() const { return passes >= passesToKnow; }
    /// Records a try. A pass counts only if the reminder is due. A failure always counts, and starts it over tomorrow.
    void noteTry(bool passed, exercises::Day today);

    friend bool operator==(const Reminder&, const Reminder&) = default;
};

/// The player's own mistakes, each with the day on which to try it again.
class Reminders {
public:
    // These limits keep the queue to a few minutes a day, however much is played.
    static constexpr int mostOfAGame = 3;
    static constexpr int mostUntried = 10;
    static constexpr int most = 100;
    /// Of more dismissed mistakes than this, the oldest are forgotten.
    static constexpr int mostDismissed = 500;

    /// The same problem always has the same id.
    static QString idOf(const coach::Problem& problem);
    /// Picks from a game's \a mistakes the few that are certain, and so were meant, and that have the most to teach.
    static QList<Reminder> pickedFrom(std::span<const coach::Mistake> mistakes, exercises::Day today);

    /// Adds \a reminder unless it is here already, was dismissed, or finds the queue full. If too many are then
    /// untried, the oldest goes.
    void add(const Reminder& reminder);
    /// Records a try of the reminder with this \a id, and removes it from the queue if it is then known.
    void noteTry(const QString& id, bool passed, exercises::Day today);
    /// Removes the reminder with this \a id, if there is one, and keeps its mistake out of reviews and of the queue.
    void dismiss(const QString& id);
    /// Lets a dismissed mistake show in reviews again.
    void restore(const QString& id) { dismissed_.removeAll(id); }

    [[nodiscard]] bool isDismissed(const QString& id) const { return dismissed_.contains(id); }
    /// Returns all reminders by their ids.
    [[nodiscard]] const QMap<QString, Reminder>& all() const { return byId_; }
    /// Returns the ids of the reminders that are due, the longest overdue first, and among those the costliest.
    [[nodiscard]] QStringList due(exercises::Day today) const { return idsInOrder(true, today); }
    /// Returns the ids of the reminders that are not due yet, the soonest first.
    [[nodiscard]] QStringList later(exercises::Day today) const { return idsInOrder(false, today); }
    /// Returns the ids of the reminders for this \a reason, or for any, with those that are due first.
    [[nodiscard]] QStringList about(std::optional<coach::Reason> reason, exercises::Day today) const;
    /// Returns how many reminders have left the queue because they were passed often enough.
    [[nodiscard]] int known() const { return known_; }

    friend bool operator==(const Reminders&, const Reminders&) = default;

private:
    friend class ProgressText;

    [[nodiscard]] QStringList idsInOrder(bool areDue, exercises::Day today) const;

    QMap<QString, Reminder> byId_;
    int known_ = 0;
    /// The oldest comes first.
    QStringList dismissed_;
};

} // namespace fangkuai
