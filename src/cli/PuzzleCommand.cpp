#include "ai/exercises/PuzzleTheme.h"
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

OrFailure<exercises::PuzzleId> withTheme(const exercises::PuzzleId& id, const std::string& name)
{
    QStringList names;
    for (const exercises::PuzzleTheme& theme : exercises::puzzleThemes) {
        if (theme.kind != id.kind)
            continue;
        if (nameOf(theme.tactic) == name && theme.levels.contains(id.level))
            return exercises::findPuzzle(theme, id.level, id.seed);
        const auto [least, most] = theme.levels;
        const QString levels = least == most ? QString::number(least) : QStringLiteral("%1-%2").arg(least).arg(most);
        names.append(toQString(nameOf(theme.tactic)) + " (" + levels + ')');
    }
    return Failure{Commands::tr("no theme \"%1\" at this level; the themes of this kind, with their levels, are %2")
                       .arg(excerpt(name), names.join(", "))};
}

OrFailure<exercises::PuzzleId> puzzleNamedBy(const QStringList& arguments)
{
    const QCommandLineOption seedOption("seed", {}, "N",
                                        QString::number(QRandomGenerator::global()->bounded(exercises::shortSeeds)));
    const QCommandLineOption levelOption("level", {}, "N", QString::number(exercises::puzzleLevels.least));
    const QCommandLineOption themeOption("theme", {}, "NAME");
    QCommandLineParser parser;
    parser.addOptions({seedOption, levelOption, themeOption});
    if (!parser.parse(QStringList{"puzzle"} + arguments))
        return Failure{parser.errorText()};

    const std::string name = parser.positionalArguments().join(' ').toStdString();
    const auto kind = std::ranges::find(exercises::allPuzzleKinds, name, [](auto each) { return nameOf(each); });
    if (kind == exercises::allPuzzleKinds.end()) {
        return Failure{
            Commands::tr("the kind of puzzle must be perfect-clear, t-spin or dig, not \"%1\"").arg(excerpt(name))};
    }
    for (const QCommandLineOption& option : {seedOption, levelOption, themeOption}) {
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
    const exercises::PuzzleId id{*kind, level, *seed};
    return parser.isSet(themeOption) ? withTheme(id, parser.value(themeOption).toStdString()) : id;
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
            {"name", toQString(nameOf(ideaOf(puzzle, puzzle.solution).tactic))},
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
