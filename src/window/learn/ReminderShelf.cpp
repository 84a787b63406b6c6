#include "window/learn/ReminderShelf.h"

#include "window/learn/ShapeView.h"
#include "window/text/GameTexts.h"

namespace fangkuai {

Shelves::Sections ReminderShelf::of(const Reminders& reminders, exercises::Day today)
{
    if (reminders.all().isEmpty() && reminders.known() == 0)
        return {};
    const QStringList dueIds = reminders.due(today);
    Shelf::Section due{tr("Another try"), note(reminders, static_cast<int>(dueIds.size())), {4, 6}};
    for (const QString& id : dueIds.mid(0, mostCards))
        due.items.append({contentOf(reminders.all()[id]), Shelf::ReminderId{id}});

    const QStringList laterIds = reminders.later(today);
    Shelf::Section later{.heading = tr("Coming later"), .columns = due.columns};
    if (laterIds.size() > mostCards)
        later.note = tr("The first %1 of %2").arg(mostCards).arg(laterIds.size());
    for (const QString& id : laterIds.mid(0, mostCards)) {
        const Reminder reminder = reminders.all()[id];
        const auto days = static_cast<int>((reminder.due - today).count());
        Shelf::Item& item = later.items.emplace_back(Shelf::Item{contentOf(reminder), Shelf::ReminderId{id}});
        item.content.title = days == 1 ? tr("Tomorrow") : tr("In %n day(s)", nullptr, days);
        item.content.description = GameTexts::name(reminder.problem.kind);
    }

    const Shelf::Section rules{
        .note = tr("After each game the coach picks up to %1 of your clearest mistakes. Each comes back at longer and "
                   "longer intervals, sometimes mirrored, until you get it right %2 times in a row. The newest %3 wait "
                   "for their first try, and the queue holds %4 in all.")
                    .arg(Reminders::mostOfAGame)
                    .arg(Reminder::passesToKnow)
                    .arg(Reminders::mostUntried)
                    .arg(Reminders::most)};
    return later.items.isEmpty() ? Shelves::Sections{due, rules} : Shelves::Sections{due, later, rules};
}

QString ReminderShelf::note(const Reminders& reminders, int dueCount)
{
    QStringList lines;
    if (dueCount > 0)
        lines.append(tr("%n position(s) from your own games. Can you find a better move?", nullptr, dueCount));
    else
        lines.append(tr("All done for today."));
    if (reminders.all().size() >= Reminders::most)
        lines.append(tr("The queue is full: new mistakes join once you know some of these."));
    if (reminders.known() > 0)
        lines.append(tr("Known so far: %1").arg(reminders.known()));
    return lines.join('\n');
}

/// The card does not name the fault, which would be half the answer.
ShelfCard::Content ReminderShelf::contentOf(const Reminder& reminder)
{
    constexpr int topRows = 6;
    return {.picture = ShapeView::drawing(reminder.problem.board, {}).mid(0, topRows),
            .title = GameTexts::name(reminder.problem.kind),
            .description = dateOf(reminder.since).toString(Qt::ISODate),
            .note = reminder.tries == 0 ? tr("New")
                                        : tr("In a row: %1 of %2").arg(reminder.passes).arg(Reminder::passesToKnow)};
}

} // namespace fangkuai
