#include "play/training/Assignment.h"

#include "data/profile/LearningProgress.h"

namespace fangkuai::assignments {

Lesson Lesson::suggestedBy(const LearningProgress& learning)
{
    for (const int enough : {1, LearningProgress::mostStars}) {
        for (std::optional<Lesson> lesson = Lesson(); lesson; lesson = lesson->next()) {
            if (learning.stars.value(lesson->content().id) < enough)
                return *lesson;
        }
    }
    return {};
}

std::optional<Lesson> Lesson::withId(const QString& id)
{
    std::optional<Lesson> lesson = Lesson();
    while (lesson && lesson->content().id != id)
        lesson = lesson->next();
    return lesson;
}

std::optional<Lesson> Lesson::next() const
{
    if (index + 1 < content::chapters()[chapter].lessons.size())
        return Lesson{chapter, index + 1};
    return chapter + 1 < content::chapters().size() ? std::optional(Lesson{chapter + 1, 0}) : std::nullopt;
}

} // namespace fangkuai::assignments
