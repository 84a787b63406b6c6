#pragma once

#include "data/profile/LearningProgress.h"
#include "window/learn/Shelf.h"

#include <QCoreApplication>
#include <QDate>

namespace fangkuai {

inline QDate dateOf(exercises::Day day)
{
    return QDate(1970, 1, 1).addDays(day.time_since_epoch().count());
}

/// `Shelves` builds the sections of the Learn page's shelves from the player's progress.
class Shelves {
    Q_DECLARE_TR_FUNCTIONS(Shelves)

public:
    using Sections = QList<Shelf::Section>;
    using DaysBoards = std::array<Board, exercises::puzzlesADay>;

    /// \a latest is what the player has just worked on, if anything.
    static Sections lessons(const LearningProgress& learning, const std::optional<Assignment>& latest);
    static Sections puzzles(const LearningProgress& learning, const std::optional<Assignment>& latest);
    static Sections today(const LearningProgress& learning, exercises::Day day, const DaysBoards& boards);
    /// The terms with these \a ids come first, under a heading of their own.
    static Sections glossary(const QStringList& ids = {});

private:
    static Shelf::Section themes(const std::optional<Assignment>& latest);
    static Shelf::Item race(const LearningProgress::DayRecord& done, exercises::Day day);
};

} // namespace fangkuai
