#pragma once

#include "play/training/AssignmentRunner.h"
#include "window/kit/Location.h"

#include <QCoreApplication>

namespace fangkuai {

/// All that is said around one exercise, whichever kind it is.
struct ExerciseTexts {
    Q_DECLARE_TR_FUNCTIONS(ExerciseTexts)

public:
    /// The tab whose shelf holds the exercise.
    LearnTab tab = LearnTab::Lessons;
    QString shelfName{};
    /// Beside the board.
    QString kind{};
    QString place{};

    QString title{};
    QString text{};
    /// The first hint. Where it is empty, the piece to play is named.
    QString idea{};
    /// On the button that goes on, before and after the exercise is solved.
    QString skip{};
    QString next{};
    QStringList terms{};
    /// With none, all are shown.
    KeySet keysMet{};
    KeySet keysTaught{};

    static ExerciseTexts of(const AssignmentRunner::CurrentExercise& sheet);

private:
    static ExerciseTexts ofLesson(assignments::Lesson lesson);
    static ExerciseTexts ofPuzzle(const exercises::PuzzleId& puzzle);
    static ExerciseTexts ofOpener(const content::OpenerPage& page, const exercises::Drill& drill);
};

} // namespace fangkuai
