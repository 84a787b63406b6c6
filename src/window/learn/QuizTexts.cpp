#include "window/learn/QuizTexts.h"

#include "data/profile/Reminders.h"
#include "window/text/CoachTexts.h"
#include "window/text/GameTexts.h"

#include <algorithm>
#include <functional>

namespace fangkuai {

QString QuizTexts::title(Quiz::Source source)
{
    return source == Quiz::Source::Review ? tr("Learn from your mistakes") : tr("Another try");
}

QString QuizTexts::heading(const Quiz& quiz)
{
    switch (quiz.state()) {
    case Quiz::State::Passed:
        return tr("Good move!");
    case Quiz::State::Failed:
        return comparison(quiz);
    case Quiz::State::OutOfReach:
        return quiz.tried() ? tr("Out of reach") : tr("No room to play");
    case Quiz::State::Explaining:
        return quiz.ruling() && quiz.ruling()->fault ? tr("A better move") : tr("The coach's move");
    case Quiz::State::Done:
        return quiz.source() == Quiz::Source::Review ? tr("That was the last one") : tr("Done for now");
    default:
        return tr("Find a better move");
    }
}

QString QuizTexts::comparison(const Quiz& quiz)
{
    if (quiz.repeatsTheGame())
        return tr("That is what you played");
    const int before = quiz.question().loss;
    const int loss = quiz.ruling().value().loss;
    if (loss > before + coach::Ruling::tolerance)
        return tr("Worse than in the game");
    return 2 * loss <= before ? tr("Better, but not yet good") : tr("Not quite!");
}

QString QuizTexts::text(const Quiz& quiz)
{
    const Quiz::Question& question = quiz.question();
    switch (quiz.state()) {
    case Quiz::State::Passed:
        return quiz.ruling().value().shortfall.value_or(0) == 0 ? tr("The coach sees none better.")
                                                                : tr("The coach has nothing against it.");
    case Quiz::State::Failed:
        return CoachTexts::fault(quiz.ruling().value().fault.value());
    case Quiz::State::OutOfReach:
        return quiz.tried() ? tr("In %1, at that speed, the piece could not have got there. This try does not count.")
                                  .arg(GameTexts::name(question.problem.kind))
                            : tr("The stack is too high to try this one here.");
    case Quiz::State::Explaining:
        return CoachTexts::advice(quiz.answer().advice, quiz.answer().worse);
    case Quiz::State::Done:
        return summary(quiz);
    default:
        return question.isMirrored
            ? tr("This is from one of your games, with left and right swapped. Nothing falls, so take your time.")
            : tr("This is from one of your games. Nothing falls, so take your time. Any good move passes.");
    }
}

QString QuizTexts::summary(const Quiz& quiz)
{
    std::vector<Quiz::Question> kept = quiz.questions();
    const std::size_t dismissed = std::erase_if(kept, std::mem_fn(&Quiz::Question::isDismissed));
    const auto passed = std::ranges::count(kept, std::optional(true), &Quiz::Question::passedAtFirst);
    const auto skipped = std::ranges::count(kept, std::optional<bool>(), &Quiz::Question::passedAtFirst);
    QStringList lines;
    if (!kept.empty())
        lines.append(tr("Right at the first try: %1 of %2").arg(passed).arg(kept.size()));
    if (dismissed > 0)
        lines.append(tr("Dismissed: %1").arg(dismissed));
    if (skipped > 0)
        lines.append(tr("Skipped: %1").arg(skipped));
    return lines.join('\n');
}

QString QuizTexts::schedule(const Quiz& quiz, const Reminders& reminders, exercises::Day today)
{
    const auto isWaiting = [&](const Quiz::Question& each) { return reminders.all().contains(each.id); };
    if (quiz.state() == Quiz::State::Done) {
        const auto count = static_cast<int>(std::ranges::count_if(quiz.questions(), isWaiting));
        return count > 0 ? tr("%n of them will come back in Today.", nullptr, count) : QString();
    }
    const Quiz::Question& question = quiz.question();
    if (!question.passedAtFirst || (quiz.state() != Quiz::State::Passed && quiz.state() != Quiz::State::Failed))
        return {};
    if (!isWaiting(question))
        return quiz.source() != Quiz::Source::Review ? tr("You know this one now. It will not come back.") : QString();
    const auto days = static_cast<int>((reminders.all()[question.id].due - today).count());
    return days <= 1 ? tr("It comes back tomorrow.") : tr("It comes back in %n day(s).", nullptr, days);
}

} // namespace fangkuai
