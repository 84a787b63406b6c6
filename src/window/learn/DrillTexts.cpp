#include "window/learn/DrillTexts.h"

#include "data/profile/LearningProgress.h"
#include "window/text/Numbers.h"

#include <QRegularExpression>
#include <QtMath>

#include <set>

namespace fangkuai {

QString DrillTexts::choiceName()
{
    return tr("Which opener for this bag?");
}

QString DrillTexts::name(const content::OpenerPage& page)
{
    static const QRegularExpression longWord(QStringLiteral(R"((\w{8})(?=\w{4}))"));
    return page.name.shown().replace(longWord, QStringLiteral("\\1\u200b"));
}

QString DrillTexts::odds(const content::OpenerPage& page)
{
    const QString percent =
        page.buildablePercent < 1 ? QStringLiteral("<1") : numberText(qFloor(page.buildablePercent));
    return page.opener.start == StartingPosition() ? tr("%1% of first bags can build it").arg(percent)
                                                   : tr("%1% of bags can build it").arg(percent);
}

bool DrillTexts::keepsShapeSecret(const AssignmentRunner& runner)
{
    return runner.current().hidesShape && runner.exerciseRunner().state() == ExerciseRunner::State::Playing;
}

QString DrillTexts::build(const AssignmentRunner& runner)
{
    const AssignmentRunner::CurrentExercise& current = runner.current();
    if (keepsShapeSecret(runner))
        return tr("From memory");
    const exercises::Drill::Way& way = current.drill.value().ways[runner.exerciseRunner().attempt().way()];
    const content::OpenerPage& page = current.openers[way.opener];
    QStringList words;
    if (current.openers.size() > 1)
        words.append(name(page));
    else if (way.variant < page.variantNames.size())
        words.append(page.variantNames[way.variant].shown());
    else if (page.opener.variants.size() > 1)
        words.append(tr("Variant %1").arg(way.variant + 1));
    if (way.isMirrored)
        words.append(tr("Mirrored"));
    return words.join(" · ");
}

QStringList DrillTexts::verdict(const AssignmentRunner& runner)
{
    const AssignmentRunner::CurrentExercise& current = runner.current();
    const ExerciseRunner& exerciseRunner = runner.exerciseRunner();
    const exercises::Attempt& attempt = exerciseRunner.attempt();
    const bool isSolved = exerciseRunner.state() == ExerciseRunner::State::Solved;
    QStringList lines;
    if (attempt.isSolved() && std::holds_alternative<exercises::tasks::BailOut>(attempt.taskAtHand()))
        lines.append(tr("These pieces have no perfect clear, so it is right to bail out."));
    if (!current.drill || !attempt.isOver())
        return lines;

    if (std::holds_alternative<assignments::OpenerChoice>(current.assignment)) {
        if (isSolved)
            lines.append(tr("Built in %1 s.").arg(secondsText(exerciseRunner.timeTaken())));
        return lines + openersForTheBag(current);
    }
    if (isSolved && current.drill->ways[attempt.way()].ending == exercises::Drill::Ending::CutShort)
        lines.append(tr("That build is right, but the pieces that follow cannot take it further."));
    const int change = runner.fluencyChange();
    const bool wasAndIsKnown = change == 0 && current.fluency == LearningProgress::fluencyToKnow;
    if (!isSolved || wasAndIsKnown)
        return lines;
    if (change <= 0)
        lines.append(tr("To learn it by heart, build a new deal with no slip and no hint."));
    else if (current.hidesShape)
        lines.append(tr("You know this opener by heart now."));
    else if (current.fluency + 1 == LearningProgress::fluencyToHide)
        lines.append(tr("The next deal has no outlines and no picture."));
    else
        lines.append(tr("The outlines will be fainter in the next deal."));
    return lines;
}

QStringList DrillTexts::openersForTheBag(const AssignmentRunner::CurrentExercise& current)
{
    QStringList lines;
    std::set<std::size_t> named;
    for (const exercises::Drill::Way& way : current.drill.value().ways) {
        if (named.insert(way.opener).second) {
            lines.append(tr("%1: %2", "an opener and what it takes")
                             .arg(name(current.openers[way.opener]), difficulty(way.difficulty)));
        }
    }
    QStringList others;
    for (std::size_t opener = 0; opener < current.openers.size(); ++opener) {
        if (!named.contains(opener))
            others.append(name(current.openers[opener]));
    }
    if (!others.isEmpty())
        lines.append(tr("Not with this bag: %1").arg(others.join(" · ")));
    return lines;
}

QString DrillTexts::difficulty(exercises::Difficulty difficulty)
{
    if (difficulty.kicks > 0)
        return tr("needs a kick");
    return difficulty.tucks > 0 ? tr("needs a soft drop and a tuck") : tr("hard drops will do");
}

} // namespace fangkuai
