#pragma once

#include "window/learn/Shelves.h"

namespace fangkuai {

/// What the Due today shelf holds: the player's own mistakes, now and in the days to come.
class ReminderShelf {
    Q_DECLARE_TR_FUNCTIONS(ReminderShelf)

public:
    static Shelves::Sections of(const Reminders& reminders, exercises::Day today);

private:
    static QString note(const Reminders& reminders, exercises::Day today);
    static ShelfCard::Content contentOf(const Reminder& reminder);
};

} // namespace fangkuai
