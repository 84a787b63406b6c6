#pragma once

#include "ai/exercises/Exercise.h"
#include "data/content/LocalizedText.h"

#include <QStringList>

namespace fangkuai::content {

struct Lesson {
    /// The progress file refers to the lesson by this id, so it must never change.
    QString id;
    LocalizedText title;
    /// The instructions, in a sentence or two. They name no key, because the player's own keys are shown beside them.
    LocalizedText text;
    /// The idea behind the solution, which is given as the first hint.
    LocalizedText idea;
    /// The keys that the lesson teaches, which are pointed out to the player.
    std::vector<Action> keys;
    /// The ids of the glossary terms that the lesson uses.
    QStringList terms;
    exercises::Exercise exercise;

    /// Reads an entry as docs/lessons.md describes it, and logs a warning for each mistake in it.
    static Lesson of(const QJsonValue& entry);
};

struct Chapter {
    LocalizedText title;
    std::vector<Lesson> lessons;
};

/// Returns the course, which is read from the resources at the first call.
const std::vector<Chapter>& chapters();

} // namespace fangkuai::content
