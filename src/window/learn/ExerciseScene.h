#pragma once

#include "window/board/Scene.h"
#include "window/learn/ExerciseTexts.h"

namespace fangkuai {

/// Puts the exercise runner's board into a scene, with its outlines, its hints and its verdict.
class ExerciseScene {
    Q_DECLARE_TR_FUNCTIONS(ExerciseScene)

public:
    /// \a retryKey is what is printed on it, and empty if there is none.
    static Scene of(const AssignmentRunner& assignmentRunner, const ExerciseTexts& texts, bool withGhost,
                    const QString& retryKey);
    /// The level of the landscape behind an exercise. The course travels through it a chapter at a time.
    static int sceneryOf(const Assignment& assignment);

private:
    static void addOutlines(Scene& scene, const AssignmentRunner& assignmentRunner);
    static void addHint(Scene& scene, const AssignmentRunner& assignmentRunner);
    static QList<Figure> figures(const AssignmentRunner& assignmentRunner);
};

} // namespace fangkuai
