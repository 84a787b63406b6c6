#pragma once

#include "play/training/Quiz.h"

#include <QCoreApplication>

namespace fangkuai {

class Reminders;

/// What the quiz says, as it stands.
class QuizTexts {
    Q_DECLARE_TR_FUNCTIONS(QuizTexts)

public:
    static QString title(Quiz::Source source);
    /// The task, or the verdict on a try.
    static QString heading(const Quiz& quiz);
    static QString text(const Quiz& quiz);
    /// When the question comes back, once that has been settled. Empty if there is nothing to say.
    static QString schedule(const Quiz& quiz, const Reminders& reminders, exercises::Day today);

private:
    static QString failure(const Quiz& quiz);
    static QString task(const Quiz::Question& question);
    static QString comparison(const Quiz& quiz);
    static QString summary(const Quiz& quiz);
};

} // namespace fangkuai
