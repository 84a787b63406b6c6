#include "window/viewer/TranscriptScene.h"

#include "window/kit/Gauges.h"
#include "window/kit/MatchEffects.h"
#include "window/text/GameTexts.h"
#include "window/text/Numbers.h"
#include "window/text/PlayTexts.h"

namespace fangkuai {

Scene TranscriptScene::of(const TranscriptCursor& cursor, Seat seat, bool withGhost)
{
    const Transcript& transcript = cursor.transcript(seat);
    const Rules& rules = transcript.standard.rules();
    const Transcript::Still& still = transcript.stillAt(cursor.now());
    const Board& board = transcript.boards[still.board];
    const bool isMatch = cursor.file()->isMatch;

    Scene scene = Scene::of(rules, board);
    scene.shape.compact = cursor.seats().size() > 1;
    scene.shape.hasMeter = isMatch;
    if (still.piece)
        scene.putPiece(rules, board, *still.piece, withGhost);
    if (still.heldPiece)
        scene.held = Preview::of(rules, {*still.heldPiece});
    scene.holdSpent = !still.canHold;
    for (const PieceType type : std::span(transcript.dealt).subspan(still.nextDealt, still.previews))
        scene.previews.push_back(Preview::of(rules, {type}));
    scene.waitingGarbage = still.waitingGarbage;
    scene.dueGarbage = still.dueGarbage;
    scene.inDanger = still.piece && rules.isNearTheTop(board);

    scene.title = nameOf(cursor.game(seat));
    scene.subtitle = isMatch ? tr("Round %1").arg(cursor.round() + 1) : tr("Replay");
    scene.holdLabel = PlayTexts::control(Control::Hold);
    scene.nextLabel = tr("Next");
    scene.figures = figures(transcript, std::min(cursor.now(), transcript.length));
    // Back-to-back is among the figures, so only the combo is left for the streaks.
    scene.streaks = PlayTexts::streaks({.clearsInARow = still.chain.clearsInARow}, rules);
    scene.hasEnded = cursor.now() >= transcript.length;
    if (scene.hasEnded && isMatch)
        scene.banner = cursor.game(seat).isWinner ? tr("Round won") : tr("Round lost");
    return scene;
}

std::vector<Effect> TranscriptScene::effectsOf(const TranscriptCursor& cursor, const Event& event)
{
    return MatchEffects::of(cursor.transcript(event.seat).standard.rules(), event.lock);
}

QList<Figure> TranscriptScene::figures(const Transcript& transcript, Millis time)
{
    const Transcript::Still& still = transcript.stillAt(time);
    const Figure pieces{tr("Pieces"), numberText(still.pieces)};
    if (!transcript.isTimed)
        return {pieces, {tr("Rows sent"), numberText(still.attack)}, Gauges::backToBack(still.chain)};
    // The rates change once a second, or they could not be read.
    const Millis counted = time < transcript.length ? std::chrono::floor<std::chrono::seconds>(time) : time;
    const Transcript::Still& then = transcript.stillAt(counted);
    QList<Figure> all{Gauges::attackRate(then.attack, counted),
                      Gauges::pace(then.pieces, counted),
                      Gauges::backToBack(still.chain),
                      pieces,
                      {tr("Lines"), numberText(still.lines)}};
    const GameKind like = transcript.standard.judgedAs();
    if (like == GameKind::Ultra)
        all.first() = {tr("Score"), numberText(still.score)};
    else if (like == GameKind::Sprint || like == GameKind::Dig)
        all.first() = {tr("Time"), timeText(time, TimeDetail::Tenths)};
    return all;
}

QString TranscriptScene::nameOf(const ImportedGame& game)
{
    const bool isFumen = game.transcript() != nullptr && !game.transcript()->isTimed;
    return isFumen ? tr("Fumen") : GameTexts::playerName(game.name);
}

QString TranscriptScene::words(const Transcript::TurningPoint& point)
{
    const QString end = tr("The last safe moment") + '\n' + tr("%n piece(s) before the end", nullptr, point.piecesLeft);
    return point.garbage == 0 ? end : end + '\n' + tr("%n row(s) of garbage to come", nullptr, point.garbage);
}

} // namespace fangkuai
