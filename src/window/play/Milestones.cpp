#include "window/play/Milestones.h"

#include "session/Session.h"
#include "view/BoardWidget.h"
#include "wording/ResultTexts.h"

namespace fangkuai {

Milestones::Milestones(const Context& context, BoardWidget& board, QObject* parent)
    : QObject(parent), context_(context), board_(board)
{
    const GameEngine* engine = &context.session.engine();
    connect(engine, &GameEngine::started, this, [this, engine] { score_ = engine->match().game().tally().score; });
    connect(engine, &GameEngine::scoreChanged, this, &Milestones::followScore);
    connect(&context.session, &Session::recordBeaten, this,
            [this] { board_.addEffect(Effect::record(ResultTexts::recordSeal())); });
}

void Milestones::followScore()
{
    const Match& match = context_.session.engine().match();
    const qint64 before = std::exchange(score_, match.game().tally().score);
    if (!match.isRanked() || match.info().ranking != Ranking::Score)
        return;
    const Table table = Table::of(match.setup());
    const std::optional<Medal> held = bestMedal(context_.archive.highScores(), table);
    for (const MedalMark mark : medalMarks(table)) {
        if (mark.medal > held && before < mark.figure && mark.figure <= score_)
            board_.addEffect(Effect::medal(mark.medal, ResultTexts::medal(mark.medal)));
    }
}

} // namespace fangkuai
