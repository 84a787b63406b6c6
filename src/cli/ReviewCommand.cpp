#include "ai/coach/Review.h"
#include "base/Text.h"
#include "cli/Commands.h"
#include "data/content/OpenerBook.h"
#include "data/formats/ReplayFile.h"
#include "data/formats/StateJson.h"
#include "game/core/Notation.h"

namespace fangkuai::cli {
namespace {

QJsonObject moveOf(const coach::VariationStep& step)
{
    QJsonObject move = toJson(*step.rules, step.plan.placement.piece);
    move["hold"] = step.plan.useHold;
    move["spin"] = std::array{"none", "mini", "full"}[indexOf(step.plan.placement.spin)];
    move["rows"] = step.clear.rows;
    if (!step.keys.empty()) {
        QJsonArray keys;
        for (const KeyUse key : step.keys)
            keys.append(toQString(nameOf(key.action)) + (key.isHeld ? "..." : ""));
        move["keys"] = keys;
    }
    return move;
}

QJsonObject entryOf(const coach::Mistake& mistake)
{
    QJsonArray line;
    for (const coach::VariationStep& step : mistake.advice.variation)
        line.append(moveOf(step));
    return {{"piece", mistake.pieceNumber},
            {"reason", toQString(nameOf(mistake.reason))},
            {"loss", mistake.loss},
            {"severity", std::array{"inaccuracy", "mistake", "blunder"}[indexOf(mistake.severity())]},
            {"board", toJson(mistake.problem.board)},
            {"played", moveOf(mistake.played)},
            {"line", line}};
}

} // namespace

ExitStatus Commands::review(const QStringList& arguments)
{
    const QString& path = arguments.front();
    const auto read = readReplayFile(path);
    if (const auto* failure = std::get_if<Failure>(&read))
        return fail(ExitStatus::BadInput, path + ": " + failure->message);

    const Replay& replay = std::get<Playthrough>(read).replay();
    const coach::Review review = coach::reviewOf(replay, content::openerIndex()).value();
    QJsonArray mistakes;
    for (const coach::Mistake& mistake : review.mistakes)
        mistakes.append(entryOf(mistake));
    const coach::Summary& summary = review.summary;
    printJson({{"accuracy", summary.moves > 0 ? QJsonValue(summary.accuracy) : QJsonValue()},
               {"moves", summary.moves},
               {"mistakes", mistakes}});

    if (!replay.isFinished())
        printMessage(path + ": " + tr("The game is unfinished or the file was cut. It was played as far as it goes."));
    const int found = summary.mistakes();
    if (found > mistakes.size())
        printMessage(path + ": " + tr("Of %1 mistakes, the costliest %2 are listed.").arg(found).arg(mistakes.size()));
    return ExitStatus::Success;
}

} // namespace fangkuai::cli
