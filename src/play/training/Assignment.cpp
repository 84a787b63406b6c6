#include "play/training/Assignment.h"

#include "data/profile/Studies.h"

namespace fangkuai::assignments {

Lesson Lesson::suggestedBy(const Studies& studies)
{
    for (const int enough : {1, Studies::mostStars}) {
        for (std::optional<Lesson> lesson = Lesson(); lesson; lesson = lesson->next()) {
            if (studies.stars.value(lesson->content().id) < enough)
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
    if (index + 1 < course::chapters()[chapter].lessons.size())
        return Lesson{chapter, index + 1};
    return chapter + 1 < course::chapters().size() ? std::optional(Lesson{chapter + 1, 0}) : std::nullopt;
}

} // namespace fangkuai::assignments
