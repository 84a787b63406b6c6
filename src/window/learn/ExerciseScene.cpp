#include "window/learn/ExerciseScene.h"

#include "data/profile/LearningProgress.h"
#include "window/kit/MatchScene.h"
#include "window/learn/DrillTexts.h"
#include "window/text/LearnTexts.h"
#include "window/text/Numbers.h"

namespace fangkuai {

Scene ExerciseScene::of(const AssignmentRunner& assignmentRunner, const ExerciseTexts& texts, const Options& options,
                        const QString& retryKey)
{
    const ExerciseRunner& exerciseRunner = assignmentRunner.exerciseRunner();
    const Match& match = exerciseRunner.engine().match();
    Scene scene = MatchScene::of(match, match.viewpoint(), options, std::nullopt);
    scene.title = texts.kind;
    scene.subtitle = assignmentRunner.current().drill ? DrillTexts::build(assignmentRunner) : texts.place;
    scene.figures = figures(exerciseRunner);
    scene.goalPercent = 0;
    if (exerciseRunner.attempt().isOver()) {
        scene.tiles = Scene::of(match.game().rules(), match.game().board()).tiles;
        scene.streaks.clear();
    }
    addOutlines(scene, assignmentRunner);
    addHint(scene, assignmentRunner);

    QStringList verdict;
    if (exerciseRunner.attempt().fault())
        verdict.append(LearnTexts::failure(exerciseRunner.attempt()));
    else if (exerciseRunner.state() == ExerciseRunner::State::Shown)
        verdict.append(tr("Now it is your turn."));
    else
        return scene;
    if (!retryKey.isEmpty())
        verdict.append(tr("%1: try again").arg(retryKey));
    scene.caption = verdict.join('\n');
    return scene;
}

QList<Figure> ExerciseScene::figures(const ExerciseRunner& exerciseRunner)
{
    const exercises::Attempt& attempt = exerciseRunner.attempt();
    if (const std::optional<Millis> limit = attempt.exercise().timeLimit) {
        const auto left =
            std::chrono::ceil<std::chrono::seconds>(std::max<Duration>(*limit - exerciseRunner.timeTaken(), {}));
        return {{tr("Time left"), timeText(left), left <= *limit / 4 ? Figure::Tone::Bad : Figure::Tone::Plain}};
    }
    QList<Figure> figures{{tr("Pieces left"), numberText(attempt.supply().size())}};
    if (const auto tasks = std::ssize(attempt.tasks()); tasks > 1) {
        const auto step = std::min(static_cast<std::ptrdiff_t>(attempt.progress().task) + 1, tasks);
        figures.append({tr("Step"), QStringLiteral("%1 / %2").arg(step).arg(tasks)});
    }
    return figures;
}

void ExerciseScene::addOutlines(Scene& scene, const AssignmentRunner& assignmentRunner)
{
    const ExerciseRunner& exerciseRunner = assignmentRunner.exerciseRunner();
    if (DrillTexts::keepsShapeSecret(assignmentRunner))
        return;
    // A mistake brings the outlines back at once, to show what was meant.
    const int fluency =
        exerciseRunner.state() == ExerciseRunner::State::Playing ? assignmentRunner.current().fluency : 0;
    const int strength = std::min(Tile::Mark::strongest, LearningProgress::fluencyToHide - fluency);
    for (const auto& outline : exerciseRunner.attempt().openOutlines())
        scene.mark(outline.cells, {cellOf(outline.type), static_cast<std::uint8_t>(strength)});
}

void ExerciseScene::addHint(Scene& scene, const AssignmentRunner& assignmentRunner)
{
    const ExerciseRunner& exerciseRunner = assignmentRunner.exerciseRunner();
    const Game& game = exerciseRunner.game();
    const bool isAsked = exerciseRunner.hint() >= ExerciseRunner::Hint::Place
        || exerciseRunner.state() == ExerciseRunner::State::Showing;
    const bool isNewToOutlines = assignmentRunner.current().fluency == 0 && !assignmentRunner.current().hidesShape
        && !exerciseRunner.attempt().openOutlines().empty();
    if (isAsked && exerciseRunner.hasNoKnownSolution())
        scene.caption = tr("No way was found from here. Undo, or try again.");
    const std::optional<Placement> placement = exerciseRunner.nextPlacement();
    if (!placement || !game.piece() || !(isAsked || isNewToOutlines))
        return;
    scene.outline(game.rules().cells(placement->piece));
    scene.holdSuggested = placement->piece.type != game.piece()->type;
    if (exerciseRunner.hint() == ExerciseRunner::Hint::Keys && exerciseRunner.attempt().exercise().asksFinesse)
        scene.caption = tr("From where the piece appears:") + '\n' + LearnTexts::keys(exerciseRunner.nextKeys());
    else if (exerciseRunner.hint() == ExerciseRunner::Hint::Keys)
        scene.caption = LearnTexts::keys(exerciseRunner.nextKeys());
    else if (scene.holdSuggested)
        scene.caption = tr("Hold first");
}

int ExerciseScene::sceneryOf(const Assignment& assignment)
{
    const auto* lesson = std::get_if<assignments::Lesson>(&assignment);
    return lesson != nullptr ? 1 + static_cast<int>(lesson->chapter) : 1;
}

} // namespace fangkuai
