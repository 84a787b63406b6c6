#pragma once

#include "window/board/Scene.h"
#include "window/learn/ExerciseTexts.h"

namespace fangkuai {

struct Options;

/// `ExerciseScene` builds the scene of an exercise's board, with its outlines, hints and verdict.
class ExerciseScene {
    Q_DECLARE_TR_FUNCTIONS(ExerciseScene)

public:
    /// \a retryKey is the label of the key that restarts, or empty if there is no such key.
    static Scene of(const AssignmentRunner& assignmentRunner, const ExerciseTexts& texts, const Options& options,
                    const QString& retryKey);
    /// Returns the level of the landscape behind an exercise. Each chapter of the course has its own.
    static int sceneryOf(const Assignment& assignment);

private:
    static void addOutlines(Scene& scene, const AssignmentRunner& assignmentRunner);
    static void addHint(Scene& scene, const AssignmentRunner& assignmentRunner);
    static QList<Figure> figures(const ExerciseRunner& exerciseRunner);
};

} // namespace fangkuai
