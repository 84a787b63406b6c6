#include "data/profile/Reminders.h"

#include "ai/coach/Review.h"
#include "data/profile/PositionText.h"

#include <QCryptographicHash>

#include <algorithm>
#include <functional>

namespace fangkuai {

bool Reminder::isDue(exercises::Day today) const
{
    // A date further off than the longest wait was set by a wrong clock. The extra day allows for a journey westward.
    return due <= today || due > today + waits.back() + std::chrono::days(1);
}

void Reminder::noteTry(bool passed, exercises::Day today)
{
    if (passed && !isDue(today))
        return;
    ++tries;
    passes = passed ? passes + 1 : 0;
    if (!isKnown())
        due = today + waits[std::max(0, passes - 1)];
}

QString Reminders::idOf(const coach::Problem& problem)
{
    // Ids are stored, so what is hashed must never change: the values of the fields, in the order of their names.
    const FieldWriter fields = fieldsOf(problem);
    QByteArrayList values;
    for (const QStringView value : FieldReader(fields.text()).byName())
        values << value.toUtf8();
    return QCryptographicHash::hash(values.join(' '), QCryptographicHash::Md5).first(8).toHex();
}

QList<Reminder> Reminders::pickedFrom(std::span<const coach::Mistake> mistakes, exercises::Day today)
{
    std::vector<coach::Mistake> certain;
    std::ranges::copy_if(mistakes, std::back_inserter(certain), std::mem_fn(&coach::Mistake::isCertain));
    std::ranges::stable_sort(certain, std::greater(), &coach::Mistake::lessonValue);
    QList<Reminder> picked;
    for (const coach::Mistake& mistake : certain)
        picked.append({.problem = mistake.problem,
                       .loss = mistake.loss,
                       .since = today,
                       .due = today,
                       .proficiency = mistake.proficiency,
                       .reason = mistake.reason});
    return picked.mid(0, mostOfAGame);
}

void Reminders::add(const Reminder& reminder)
{
    const QString id = idOf(reminder.problem);
    if (byId_.contains(id) || isDismissed(id) || byId_.size() >= most || !reminder.problem.isValid())
        return;
    byId_.insert(id, reminder);

    QStringList untried = byId_.keys();
    untried.removeIf([this](const QString& each) { return byId_[each].tries > 0; });
    const auto worth = [this](const QString& each) { return std::pair(byId_[each].since, byId_[each].loss); };
    if (untried.size() > mostUntried)
        byId_.remove(std::ranges::min(untried, {}, worth));
}

void Reminders::noteTry(const QString& id, bool passed, exercises::Day today)
{
    const auto found = byId_.find(id);
    if (found == byId_.end())
        return;
    found->noteTry(passed, today);
    if (found->isKnown()) {
        byId_.erase(found);
        ++known_;
    }
}

void Reminders::dismiss(const QString& id)
{
    byId_.remove(id);
    restore(id);
    dismissed_.append(id);
    dismissed_.remove(0, std::max<qsizetype>(dismissed_.size() - mostDismissed, 0));
}

QStringList Reminders::about(std::optional<coach::Reason> reason, exercises::Day today) const
{
    QStringList ids = due(today) + later(today);
    ids.removeIf([&](const QString& id) { return reason && byId_.find(id)->reason != reason; });
    return ids;
}

QStringList Reminders::idsInOrder(bool areDue, exercises::Day today) const
{
    struct Ranked {
        std::pair<exercises::Day, int> rank;
        QString id;
    };
    std::vector<Ranked> chosen;
    for (const auto& [id, reminder] : byId_.asKeyValueRange()) {
        if (reminder.isDue(today) == areDue)
            chosen.push_back({{reminder.due, -reminder.loss}, id});
    }
    std::ranges::stable_sort(chosen, {}, &Ranked::rank);
    QStringList ids;
    for (Ranked& each : chosen)
        ids.append(std::move(each.id));
    return ids;
}

} // namespace fangkuai
