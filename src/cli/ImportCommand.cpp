#include "cli/Commands.h"
#include "cli/GameList.h"
#include "data/formats/StateJson.h"

namespace fangkuai::cli {

ExitStatus Commands::importGames(const QStringList& arguments)
{
    const QString& path = arguments.front();
    const GameFile file = readGameFile(path);
    if (const auto* failure = std::get_if<Failure>(&file))
        return fail(ExitStatus::BadInput, path + ": " + failure->message);

    ExitStatus status = ExitStatus::Success;
    for (const ListedGame& game : gamesIn(file)) {
        QJsonObject line{{"round", game.round}, {"player", game.player}, {"name", game.name}};
        if (const auto* refusal = std::get_if<Failure>(&game.turns)) {
            line["error"] = refusal->message;
            status = fail(ExitStatus::BadInput, path + ": " + refusalOf(game));
        } else {
            QJsonArray placements;
            const auto add = [&placements](const coach::RecordedTurn& turn) {
                placements.append(toJson(turn.problem.rules(), turn.played.placement.piece));
            };
            std::get<coach::TurnSource>(game.turns)(add, {});
            line["placements"] = placements;
        }
        printJson(line);
    }
    return status;
}

QString Commands::refusalOf(const ListedGame& game)
{
    return tr("round %1, player %2 is refused. %3")
        .arg(game.round)
        .arg(game.player)
        .arg(std::get<Failure>(game.turns).message);
}

} // namespace fangkuai::cli
