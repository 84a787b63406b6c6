#pragma once

#include "window/learn/Shelves.h"

namespace fangkuai {

/// `ReminderShelf` builds the part of Today that has the player's own mistakes, whether due now or later.
class ReminderShelf {
    Q_DECLARE_TR_FUNCTIONS(ReminderShelf)

public:
    /// No section has more cards than this. Any card that is due leads on through all that are.
    static constexpr int mostCards = 24;

    static Shelves::Sections of(const Reminders& reminders, exercises::Day today);

private:
    static QString note(const Reminders& reminders, int dueCount);
    static ShelfCard::Content contentOf(const Reminder& reminder);
};

} // namespace fangkuai
