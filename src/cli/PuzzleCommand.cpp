#include "ai/exercises/Puzzle.h"
#include "base/Text.h"
#include "cli/Commands.h"
#include "data/formats/StateJson.h"
#include "game/core/Notation.h"

#include <QCommandLineParser>
#include <QRandomGenerator>

#include <algorithm>
#include <limits>

namespace fangkuai::cli {
namespace {

OrFailure<exercises::PuzzleId> puzzleNamedBy(const QStringList& arguments)
{
    // This keeps a seed short enough to type again.
    constexpr int randomSeeds = 1'000'000'000;
    const QCommandLineOption seedOption("seed", {}, "N",
                                        QString::number(QRandomGenerator::global()->bounded(randomSeeds)));
    const QCommandLineOption levelOption("level", {}, "N", QString::number(exercises::puzzleLevels.least));
    QCommandLineParser parser;
    parser.addOptions({seedOption, levelOption});
    if (!parser.parse(QStringList{"puzzle"} + arguments))
        return Failure{parser.errorText()};

    const std::string name = parser.positionalArguments().join(' ').toStdString();
    const auto kind = std::ranges::find(exercises::allPuzzleKinds, name, exercises::nameOf);
    if (kind == exercises::allPuzzleKinds.end()) {
        return Failure{
            Commands::tr("the kind of puzzle must be perfect-clear, t-spin or dig, not \"%1\"").arg(excerpt(name))};
    }
    for (const QCommandLineOption& option : {seedOption, levelOption}) {
        if (parser.values(option).size() > 1)
            return Failure{Commands::tr("--%1 is given twice").arg(option.names().front())};
    }

    const auto outOf = [&](const QCommandLineOption& option, auto least, auto most) {
        return Failure{Commands::tr("--%1 must be a whole number from %2 to %3, not \"%4\"")
                           .arg(option.names().front(), QString::number(least), QString::number(most),
                                excerpt(parser.value(option).toStdString()))};
    };
    const auto seed = numberIn<std::uint64_t>(parser.value(seedOption).toStdString());
    if (!seed)
        return outOf(seedOption, 0, std::numeric_limits<std::uint64_t>::max());
    const int level = numberIn<int>(parser.value(levelOption).toStdString()).value_or(0);
    if (!exercises::puzzleLevels.contains(level))
        return outOf(levelOption, exercises::puzzleLevels.least, exercises::puzzleLevels.most);
    return exercises::PuzzleId{*kind, level, *seed};
}

QJsonObject scenarioOf(const exercises::Exercise& puzzle)
{
    QStringList queue;
    for (const PieceType type : puzzle.start.queue)
        queue.append(QChar::fromLatin1(letterOf(type)));

    // This plays it as `sim` does. Modern has no clear delay, so no time passes and gravity moves nothing.
    Game game(modernRules(), {.board = puzzle.start.board, .queue = unturned(puzzle.start.queue)});
    QStringList steps;
    for (const Placement& placement : puzzle.solution) {
        const std::vector<Action> taps = playByTaps(game, placement).value();
        for (const Action action : taps)
            steps.append(toQString(nameOf(action)));
    }
    return {{"rules", toQString(modernRules().name)},
            {"board", toJson(puzzle.start.board)},
            {"queue", queue.join(' ')},
            {"steps", steps.join(' ')},
            {"rows", game.tally().lines}};
}

} // namespace

ExitStatus Commands::puzzle(const QStringList& arguments)
{
    const OrFailure<exercises::PuzzleId> named = puzzleNamedBy(arguments);
    if (const auto* failure = std::get_if<Failure>(&named))
        return fail(ExitStatus::BadUsage, failure->message);
    const auto& id = std::get<exercises::PuzzleId>(named);
    QJsonObject scenario = scenarioOf(exercises::makePuzzle(id));
    // `sim` would refuse a larger seed, which can only have come from the caller.
    if (id.seed <= std::numeric_limits<qint64>::max())
        scenario.insert("seed", static_cast<qint64>(id.seed));
    printJson(scenario);
    return ExitStatus::Success;
}

} // namespace fangkuai::cli
