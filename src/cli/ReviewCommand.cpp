#include "ai/coach/Review.h"
#include "base/Text.h"
#include "cli/Commands.h"
#include "cli/GameList.h"
#include "data/content/OpenerBook.h"
#include "data/formats/StateJson.h"
#include "game/core/Notation.h"

#include <QCommandLineParser>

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

QJsonObject costOf(const coach::Cost& cost)
{
    constexpr std::array units{"game",           "pieces-to-mend", "seconds-to-mend", "rows-blocked",
                               "rows-of-attack", "rows-in-feats",  "rows-cleared",    "rows-higher"};
    const bool isTime = cost.unit == coach::Cost::Unit::TenthsToMend;
    return {{"unit", units[indexOf(cost.unit)]}, {"amount", isTime ? cost.amount / 10.0 : cost.amount}};
}

QJsonValue defeatIn(const coach::Review& review)
{
    if (!review.defeat)
        return {};
    const coach::Defeat& defeat = *review.defeat;
    return QJsonObject{{"cause", std::array{"gave-up", "garbage", "holes", "height"}[indexOf(defeat.cause)]},
                       {"from", defeat.firstPiece},
                       {"to", defeat.lastPiece}};
}

QJsonObject entryOf(const coach::Mistake& mistake, bool isKey)
{
    QJsonArray line;
    for (const coach::VariationStep& step : mistake.advice.variation)
        line.append(moveOf(step));
    return {{"piece", mistake.pieceNumber},
            {"reason", toQString(nameOf(mistake.reason))},
            {"loss", mistake.loss},
            {"severity", std::array{"inaccuracy", "mistake", "blunder"}[indexOf(mistake.severity())]},
            {"slip", mistake.isSlip},
            {"key", isKey},
            {"cost", costOf(mistake.cost)},
            {"board", toJson(mistake.problem.board)},
            {"played", moveOf(mistake.played)},
            {"line", line}};
}

/// Says which game of a file is meant. A number that was not given is unset.
struct Choice {
    QString path;
    std::optional<int> round{};
    std::optional<int> player{};
};

OrFailure<Choice> choiceIn(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions({{"round", {}, "N"}, {"player", {}, "N"}});
    if (!parser.parse(QStringList{"review"} + arguments))
        return Failure{parser.errorText()};
    if (parser.positionalArguments().size() != 1)
        return Failure{Commands::tr("\"review\" takes one file")};

    Choice choice{parser.positionalArguments().first()};
    for (const auto& [name, number] : {std::pair("round", &choice.round), {"player", &choice.player}}) {
        const std::string text = parser.values(name).join(' ').toStdString();
        *number = numberIn<int>(text);
        if (parser.isSet(name) && number->value_or(0) < 1)
            return Failure{
                Commands::tr("--%1 must be one whole number from 1 up, not \"%2\"").arg(name, excerpt(text))};
    }
    return choice;
}

/// One of our own matches is reviewed through all its rounds, and from its viewpoint, unless the choice says otherwise.
OrFailure<ListedGame> gameChosenFrom(const GameFile& file, Choice choice)
{
    const auto* own = std::get_if<Playthrough>(&file);
    if (own != nullptr)
        choice.player = choice.player.value_or(indexOf(own->match().viewpoint()) + 1);
    std::vector<ListedGame> games = gamesIn(file);
    const int rounds = games.back().round;
    const int players = std::ranges::max(games, {}, &ListedGame::player).player;
    std::erase_if(games, [&](const ListedGame& game) {
        return choice.round.value_or(game.round) != game.round || choice.player.value_or(game.player) != game.player;
    });
    if (own != nullptr && !games.empty())
        return ListedGame{.turns = turnsOfSeat(own->replay(), choice.player.value(), choice.round)};
    if (games.size() == 1)
        return games.front();
    return Failure{Commands::tr("choose one game with --round, from 1 to %1, and --player, from 1 to %2")
                       .arg(rounds)
                       .arg(players)};
}

} // namespace

ExitStatus Commands::review(const QStringList& arguments)
{
    const OrFailure<Choice> choice = choiceIn(arguments);
    if (const auto* failure = std::get_if<Failure>(&choice))
        return fail(ExitStatus::BadUsage, failure->message);
    const QString& path = std::get<Choice>(choice).path;
    const GameFile file = readGameFile(path);
    if (const auto* failure = std::get_if<Failure>(&file))
        return fail(ExitStatus::BadInput, path + ": " + failure->message);
    const OrFailure<ListedGame> chosen = gameChosenFrom(file, std::get<Choice>(choice));
    if (const auto* failure = std::get_if<Failure>(&chosen))
        return fail(ExitStatus::BadUsage, path + ": " + failure->message);
    const auto& game = std::get<ListedGame>(chosen);
    if (std::holds_alternative<Failure>(game.turns))
        return fail(ExitStatus::BadInput, path + ": " + refusalOf(game));

    const coach::Review review =
        coach::reviewOf(std::get<coach::TurnSource>(game.turns), content::openerIndex()).value();
    QJsonArray mistakes;
    const std::vector<coach::Mistake> key = review.keyMistakes();
    for (const coach::Mistake& mistake : review.mistakes)
        mistakes.append(entryOf(mistake, std::ranges::count(key, mistake) > 0));
    const coach::Summary& summary = review.summary;
    printJson({{"accuracy", summary.moves > 0 ? QJsonValue(summary.accuracy) : QJsonValue()},
               {"moves", summary.moves},
               {"coach", summary.coach},
               {"level", toQString(nameOf(review.habits.proficiency()))},
               {"defeat", defeatIn(review)},
               {"mistakes", mistakes}});

    if (const auto* own = std::get_if<Playthrough>(&file); own != nullptr && !own->replay().isFinished())
        printMessage(path + ": " + tr("The game is unfinished or the file was cut. It was played as far as it goes."));
    const int found = summary.mistakes();
    if (found > mistakes.size())
        printMessage(path + ": " + tr("Of %1 mistakes, the costliest %2 are listed.").arg(found).arg(mistakes.size()));
    return ExitStatus::Success;
}

} // namespace fangkuai::cli
