#include "data/profile/LearningProgress.h"

#include <algorithm>

namespace fangkuai {

bool LearningProgress::Run::touches(exercises::Day day) const
{
    constexpr std::chrono::days oneDay{1};
    return first - oneDay <= day && day <= last + oneDay;
}

LearningProgress::Today LearningProgress::on(exercises::Day day) const
{
    const auto found = std::ranges::find(days_, day, &Today::day);
    return found != days_.end() ? *found : Today{.day = day};
}

int LearningProgress::daysInARow(exercises::Day today) const
{
    // A run may end after today, or even begin tomorrow, once the clock has gone back.
    int days = 0;
    for (const Run& run : runs_) {
        if (run.touches(today))
            days = std::max(days, run.length());
    }
    return days;
}

int LearningProgress::mostDaysInARow() const
{
    return longestRun_;
}

void LearningProgress::noteDailyPuzzle(exercises::Day day, std::size_t index)
{
    Today record = on(day);
    record.solved.set(index);
    note(record);
}

void LearningProgress::noteDailyRace(exercises::Day day, Millis time)
{
    Today record = on(day);
    record.bestRace = std::min(time, record.bestRace.value_or(time));
    note(record);
}

void LearningProgress::note(const Today& record)
{
    days_.removeIf([&record](const Today& each) { return each.day == record.day; });
    days_.prepend(record);
    days_.resize(std::min(days_.size(), mostRemembered));

    Run joined{record.day, record.day};
    for (const Run& run : std::as_const(runs_)) {
        if (run.touches(record.day))
            joined = {std::min(joined.first, run.first), std::max(joined.last, run.last)};
    }
    runs_.removeIf([&record](const Run& run) { return run.touches(record.day); });
    runs_.prepend(joined);
    runs_.resize(std::min(runs_.size(), mostRemembered));
    longestRun_ = std::max(longestRun_, joined.length());
}

} // namespace fangkuai
