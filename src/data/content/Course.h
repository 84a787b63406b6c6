#pragma once

#include "ai/exercises/Exercise.h"
#include "data/content/LocalizedText.h"

#include <QStringList>

namespace fangkuai::content {

struct Lesson {
    /// What the progress file calls it by, so it never changes.
    QString id;
    LocalizedText title;
    /// A sentence or two. It names no key: the player's own are shown beside it.
    LocalizedText text;
    /// The first hint.
    LocalizedText idea;
    /// The keys that it is about, to be pointed out.
    std::vector<Action> keys;
    /// The ids of the glossary's terms that it uses.
    QStringList terms;
    exercises::Exercise exercise;

    /// From an entry as docs/lessons.md describes it. Each mistake in it is logged as a warning.
    static Lesson of(const QJsonValue& entry);
};

struct Chapter {
    LocalizedText title;
    std::vector<Lesson> lessons;
};

/// Read from the resources at the first call.
const std::vector<Chapter>& chapters();

} // namespace fangkuai::content
