#include "window/learn/ExerciseScene.h"

#include "window/kit/MatchScene.h"
#include "window/text/LearnTexts.h"
#include "window/text/Numbers.h"

namespace fangkuai {

Scene ExerciseScene::of(const Tutor& tutor, const SheetTexts& texts, bool withGhost, const QString& retryKey)
{
    const Trainer& trainer = tutor.trainer();
    const Match& match = trainer.engine().match();
    Scene scene = MatchScene::of(match, match.viewpoint(), withGhost, std::nullopt);
    scene.title = texts.kind;
    scene.subtitle = texts.place;
    scene.figures = figures(tutor);
    scene.goalPercent = 0;
    if (trainer.attempt().isOver()) {
        scene.tiles = Scene::of(match.game().rules(), match.game().board()).tiles;
        scene.streaks.clear();
    }
    addOutlines(scene, tutor);
    addHint(scene, tutor);

    QStringList verdict;
    if (trainer.attempt().fault())
        verdict.append(LearnTexts::failure(trainer.attempt()));
    else if (trainer.state() == Trainer::State::Shown)
        verdict.append(tr("Now it is your turn."));
    else
        return scene;
    if (!retryKey.isEmpty())
        verdict.append(tr("%1: try again").arg(retryKey));
    scene.caption = verdict.join('\n');
    return scene;
}

QList<Figure> ExerciseScene::figures(const Tutor& tutor)
{
    const learn::Attempt& attempt = tutor.trainer().attempt();
    QList<Figure> figures{{tr("Pieces left"), numberText(attempt.supply().size())}};
    if (const auto tasks = std::ssize(attempt.exercise().tasks); tasks > 1) {
        const auto step = std::min(static_cast<std::ptrdiff_t>(attempt.standing().task) + 1, tasks);
        figures.append({tr("Step"), QStringLiteral("%1 / %2").arg(step).arg(tasks)});
    }
    return figures;
}

void ExerciseScene::addOutlines(Scene& scene, const Tutor& tutor)
{
    const Trainer& trainer = tutor.trainer();
    // A slip brings them back at once, to show what was meant.
    const int fluency = trainer.state() == Trainer::State::Playing ? tutor.sheet().fluency : 0;
    const int strength = std::min(Tile::Mark::strongest, Tutor::fullFluency - fluency);
    for (const auto& outline : trainer.attempt().openOutlines())
        scene.mark(outline.cells, {cellOf(outline.type), static_cast<std::uint8_t>(strength)});
}

void ExerciseScene::addHint(Scene& scene, const Tutor& tutor)
{
    const Trainer& trainer = tutor.trainer();
    const Game& game = trainer.engine().match().game();
    const bool isAsked = trainer.hint() >= Trainer::Hint::Place || trainer.state() == Trainer::State::Showing;
    const bool isNewToOutlines = tutor.sheet().fluency == 0 && !trainer.attempt().openOutlines().empty();
    if (isAsked && trainer.isAtALoss())
        scene.caption = tr("No way was found from here. Undo, or try again.");
    const std::optional<bot::Placement> placement = trainer.nextPlacement();
    if (!placement || !game.piece() || !(isAsked || isNewToOutlines))
        return;
    scene.outline(game.rules().cells(placement->piece));
    scene.holdSuggested = placement->piece.type != game.piece()->type;
    if (trainer.hint() == Trainer::Hint::Keys && trainer.attempt().exercise().asksFinesse)
        scene.caption = tr("From where the piece appears:") + '\n' + LearnTexts::keys(trainer.nextKeys());
    else if (trainer.hint() == Trainer::Hint::Keys)
        scene.caption = LearnTexts::keys(trainer.nextKeys());
    else if (scene.holdSuggested)
        scene.caption = tr("Hold first");
}

} // namespace fangkuai
