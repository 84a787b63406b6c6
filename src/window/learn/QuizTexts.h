#pragma once

#include "play/training/Quiz.h"

#include <QCoreApplication>

namespace fangkuai {

class Reminders;

/// `QuizTexts` puts the current state of the quiz into words.
class QuizTexts {
    Q_DECLARE_TR_FUNCTIONS(QuizTexts)

public:
    static QString title(Quiz::Source source);
    /// Returns the task, or the verdict on a try.
    static QString heading(const Quiz& quiz);
    static QString text(const Quiz& quiz);
    /// Says when the question comes back, once that is settled. Returns an empty string until then.
    static QString schedule(const Quiz& quiz, const Reminders& reminders, exercises::Day today);

private:
    static QString comparison(const Quiz& quiz);
    static QString summary(const Quiz& quiz);
};

} // namespace fangkuai
