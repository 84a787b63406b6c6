#include "data/profile/LearningProgress.h"

#include "base/Text.h"

#include <algorithm>

namespace fangkuai {

bool LearningProgress::Streak::touches(exercises::Day day) const
{
    constexpr std::chrono::days oneDay{1};
    return first - oneDay <= day && day <= last + oneDay;
}

LearningProgress::DayRecord LearningProgress::on(exercises::Day day) const
{
    const auto found = std::ranges::find(days_, day, &DayRecord::day);
    return found != days_.end() ? *found : DayRecord{.day = day};
}

int LearningProgress::daysInARow(exercises::Day today) const
{
    // A streak may end after today, or even begin tomorrow, if the clock has been set back.
    int days = 0;
    for (const Streak& streak : streaks_) {
        if (streak.touches(today))
            days = std::max(days, streak.length());
    }
    return days;
}

void LearningProgress::noteDailyPuzzle(exercises::Day day, std::size_t index)
{
    DayRecord record = on(day);
    record.solved.set(index);
    note(record);
}

void LearningProgress::noteDailyRace(exercises::Day day, Millis time)
{
    DayRecord record = on(day);
    record.bestRace = std::min(time, record.bestRace.value_or(time));
    note(record);
}

QString LearningProgress::freeOpenerName(QString name) const
{
    while (ownOpeners.contains(name))
        name = withNextNumber(name, OwnOpener::longestName);
    return name;
}

void LearningProgress::keepOpener(const QString& name, const OwnOpener& own)
{
    if (ownOpeners.value(name) != own)
        ownOpeners.insert(freeOpenerName(name), own);
}

void LearningProgress::renameOpener(const QString& name, const QString& newName)
{
    if (!ownOpeners.contains(name))
        return;
    const OwnOpener own = ownOpeners.take(name);
    const QString freeName = freeOpenerName(newName);
    ownOpeners.insert(freeName, own);
    if (const int fluency = openerFluency.take(OwnOpener::idFor(name)); fluency > 0)
        openerFluency.insert(OwnOpener::idFor(freeName), fluency);
}

void LearningProgress::removeOpener(const QString& name)
{
    ownOpeners.remove(name);
    openerFluency.remove(OwnOpener::idFor(name));
}

void LearningProgress::note(const DayRecord& record)
{
    days_.removeIf([&record](const DayRecord& each) { return each.day == record.day; });
    days_.prepend(record);
    days_.resize(std::min(days_.size(), mostRemembered));

    Streak joined{record.day, record.day};
    for (const Streak& streak : std::as_const(streaks_)) {
        if (streak.touches(record.day))
            joined = {std::min(joined.first, streak.first), std::max(joined.last, streak.last)};
    }
    streaks_.removeIf([&record](const Streak& streak) { return streak.touches(record.day); });
    streaks_.prepend(joined);
    streaks_.resize(std::min(streaks_.size(), mostRemembered));
    longestStreak_ = std::max(longestStreak_, joined.length());
}

} // namespace fangkuai
