#include "data/journey/Itinerary.h"

#include "data/content/Course.h"

#include <algorithm>

namespace fangkuai {
namespace {

int fewestStarsIn(const Stage::Lessons& lessons, const LearningProgress& learning)
{
    std::optional<int> fewest;
    for (const content::Chapter& chapter : content::chapters()) {
        for (const content::Lesson& lesson : chapter.lessons) {
            if (fewest || lesson.id == lessons.first)
                fewest = std::min(fewest.value_or(LearningProgress::mostStars), learning.stars.value(lesson.id));
            if (lesson.id == lessons.last)
                return fewest.value_or(0);
        }
    }
    return 0;
}

} // namespace

Itinerary Itinerary::of(const Journey& journey, const PlayerProgress& progress)
{
    // The way is free up to the last stage that is behind, even if a later release has put a new one before that.
    int lastBehind = 0;
    for (const Stage& stage : journey.stages)
        lastBehind = progress.stages.value(stage.id).isBehind() ? stage.number : lastBehind;

    Itinerary itinerary;
    const int stars = progress.stars();
    for (const Stage& stage : journey.stages) {
        const int lacking = std::max(journey.places[fangkuai::indexOf(stage.place)].stars - stars, 0);
        const Stop stop{.stage = &stage,
                        .record = progress.stages.value(stage.id),
                        .isReached = stage.number <= lastBehind + 1,
                        .starsLacking = stage.number <= lastBehind ? 0 : lacking};
        bool lessonsComeFirst = false;
        if (stage.lessons) {
            Stop& lessons = itinerary.stops.emplace_back(stop);
            lessons.kind = Stop::Kind::Lessons;
            lessons.record = {.stars = fewestStarsIn(*stage.lessons, progress.learning)};
            // Whoever has tried the stage has passed its lessons by.
            lessonsComeFirst = lessons.record.stars == 0 && stop.record == StageRecord();
        }
        if (stage.number == lastBehind + 1)
            itinerary.next = itinerary.stops.size() - (lessonsComeFirst ? 1 : 0);
        itinerary.stops.append(stop);
    }

    const bool hasEnded = lastBehind == std::ssize(journey.stages);
    if (hasEnded)
        itinerary.next = itinerary.stops.size();
    itinerary.stops.append({.kind = Stop::Kind::Ending, .stage = &journey.stages.back(), .isReached = hasEnded});
    return itinerary;
}

qsizetype Itinerary::indexOf(const Stage& stage) const
{
    const auto isItsStop = [&](const Stop& stop) { return stop.kind == Stop::Kind::Stage && stop.stage == &stage; };
    return std::ranges::find_if(stops, isItsStop) - stops.begin();
}

qsizetype Itinerary::furthest() const
{
    return std::ranges::count_if(stops, &Stop::isReached) - 1;
}

} // namespace fangkuai
