#include "window/play/Milestones.h"

#include "play/session/Session.h"
#include "window/board/BoardWidget.h"
#include "window/text/GameTexts.h"
#include "window/text/ResultTexts.h"

namespace fangkuai {

Milestones::Milestones(const Session& session, const Archive& archive, BoardWidget& board, QObject* parent)
    : QObject(parent), session_(session), archive_(archive), board_(board)
{
    const GameEngine* engine = &session.engine();
    connect(engine, &GameEngine::started, this,
            [this, engine] { figure_ = Result::of(engine->match(), {}, {}).figure(); });
    connect(engine, &GameEngine::scoreChanged, this, &Milestones::followScore);
    connect(&session, &Session::recordBeaten, this,
            [this] { board_.addEffect(Effect::record(ResultTexts::recordSeal())); });
}

void Milestones::followScore()
{
    const Match& match = session_.engine().match();
    if (!match.info().canBeEnded())
        return;
    const Result now = Result::of(match, {}, {});
    const qint64 before = std::exchange(figure_, now.figure());
    if (now.grade && figure_ > before)
        board_.addEffect(Effect::level(GameTexts::grade(*now.grade)));
    if (!now.ranked)
        return;
    const Table table = now.table;
    // A first game passes one small target after another, which would be too much praise.
    if (const std::optional<Result>& record = session_.recordToBeat(); record && table.ranking() == Ranking::Score) {
        if (const Target target = Target::ahead(table, record->score, before);
            target.figure <= figure_ && !target.medal)
            board_.addEffect(Effect::level(tr("Goal reached!")));
    }
    const std::optional<Medal> held = bestMedal(archive_.bests(), table);
    for (const MedalMark mark : medalMarks(table)) {
        if (mark.medal > held && before < mark.figure && mark.figure <= figure_)
            board_.addEffect(Effect::medal(mark.medal, ResultTexts::medal(mark.medal)));
    }
}

} // namespace fangkuai

#include "moc_Milestones.cpp"
