#include "window/learn/QuizScene.h"

#include "play/training/Quiz.h"
#include "window/kit/VariationScene.h"
#include "window/text/GameTexts.h"
#include "window/text/PlayTexts.h"

namespace fangkuai {

Scene QuizScene::of(const Quiz& quiz, int step, bool withGhost)
{
    const Quiz::Question& question = quiz.question();
    const coach::Problem& problem = question.problem;
    Scene scene = quiz.state() == Quiz::State::Explaining ? ofAnswer(quiz, step) : ofPlay(quiz, withGhost);
    // The board has the shape of the original game's, but with room above for the piece to appear.
    scene.shape = Scene::of(problem.rules(), problem.board).shape;
    scene.shape.rows = std::max(Scene::usualRows, scene.shape.playRows);
    scene.title = GameTexts::name(problem.kind);
    if (question.mistake)
        scene.subtitle = tr("Piece %1").arg(question.mistake->pieceNumber);
    else if (question.isMirrored)
        scene.subtitle = tr("Mirrored");
    scene.holdLabel = PlayTexts::control(Control::Hold);
    scene.nextLabel = tr("Next");

    const std::size_t count = quiz.questions().size();
    scene.figures = {{tr("Position"), QStringLiteral("%1 / %2").arg(quiz.index() + 1).arg(count)}};
    scene.goalPercent = static_cast<int>(100 * (quiz.state() == Quiz::State::Done ? count : quiz.index()) / count);
    return scene;
}

Scene QuizScene::ofAnswer(const Quiz& quiz, int step)
{
    const Quiz::Answer& answer = quiz.answer();
    const coach::Problem& problem = quiz.question().problem;
    return step == 0 && answer.worse ? VariationScene::of(problem, answer.advice.variation.front(), *answer.worse)
                                     : VariationScene::of(problem, answer.advice.variation.at(step));
}

Scene QuizScene::ofPlay(const Quiz& quiz, bool withGhost)
{
    const Game& game = quiz.board().game();
    const coach::Problem& problem = quiz.question().problem;
    Scene scene = Scene::of(game, withGhost);
    scene.waitingGarbage = problem.waitingGarbage;
    if (quiz.state() == Quiz::State::Asking) {
        scene.streaks = PlayTexts::streaks(problem.chain, problem.rules());
        return scene;
    }

    // The next piece has appeared, but is not to be played.
    scene.tiles = Scene::of(game.rules(), game.board()).tiles;
    if (const std::optional<Piece>& next = game.piece(); next && quiz.tried())
        scene.previews.insert(scene.previews.begin(), Preview::of(game.rules(), {next->type, 0}));
    if (const std::optional<Lock>& tried = quiz.tried(); tried && tried->clear.rows == 0) {
        const Cells cells = game.rules().cells(tried->piece);
        if (const std::optional<coach::Ruling>& ruling = quiz.ruling(); ruling && !ruling->passes())
            scene.crossOut(cells, cellOf(tried->piece.type));
        else
            scene.outline(cells);
    }
    return scene;
}

} // namespace fangkuai
