#pragma once

#include "play/training/AssignmentRunner.h"
#include "window/kit/Location.h"

#include <QCoreApplication>

namespace fangkuai {

/// `ExerciseTexts` holds all the texts that are shown around one exercise, of whichever kind.
struct ExerciseTexts {
    Q_DECLARE_TR_FUNCTIONS(ExerciseTexts)

public:
    /// The tab whose shelf holds the exercise.
    Location tab = LearnTab::Lessons;
    QString shelfName{};
    /// `kind` and `place` are the title and the subtitle beside the board. A drill names its build instead.
    QString kind{};
    QString place{};

    QString title{};
    QString text{};
    /// The first hint. If it is empty, the hint follows from the solution.
    QString idea{};
    /// `skip` and `next` label the button that moves on, before and after the exercise is solved.
    QString skip{};
    QString next{};
    QStringList terms{};
    /// The lesson that a puzzle links to.
    std::optional<assignments::Lesson> lesson{};
    /// The keys that the course has introduced so far. If it is empty, all keys are shown.
    KeySet keysMet{};
    KeySet keysTaught{};
    /// Whether the buttons may use an expert's words, which a beginner's exercises do without.
    bool isAdvanced = false;

    static QString lessonNumber(assignments::Lesson lesson);
    static QString secondClearName();
    static ExerciseTexts of(const AssignmentRunner::CurrentExercise& current);

private:
    static ExerciseTexts ofLesson(assignments::Lesson lesson);
    static ExerciseTexts ofPuzzle(const exercises::PuzzleId& puzzle);
    static ExerciseTexts ofOpener(const AssignmentRunner::CurrentExercise& current);
};

} // namespace fangkuai
