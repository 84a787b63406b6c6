#include "cli/Program.h"

#include "base/Translations.h"
#include "cli/Commands.h"
#include "game/core/Vocabulary.h"

#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

namespace fangkuai::cli {
namespace {

struct Subcommand {
    QString name;
    QString syntax;
    QString description;
    Range<qsizetype> argumentCount;
    ExitStatus (*run)(const QStringList&);
};

std::vector<Subcommand> subcommands()
{
    return {
        {"sim",
         "[FILE]",
         Commands::tr("Play scenarios, one JSON object a line, and print each final state."),
         {0, 1},
         Commands::sim},
        {"replay", "FILE", Commands::tr("Verify a replay and print its final state."), {1, 1}, Commands::replay},
        {"review",
         "FILE [--round N] [--player N]",
         Commands::tr("Judge a replay, and print its accuracy and its mistakes."),
         {1, 5},
         Commands::review},
        {"import",
         "FILE",
         Commands::tr("Print the placements of each game in a .ttr or .ttrm file, a replay or a fumen."),
         {1, 1},
         Commands::importGames},
        {"fumen",
         "[--pages] TEXT",
         Commands::tr("Print the board on the first page of a fumen, or all of its pages."),
         {1, 2},
         Commands::fumen},
        {"pc",
         "[--solutions] [FILE]",
         Commands::tr("Count the queues that make a perfect clear, for one JSON object a line."),
         {0, 2},
         Commands::pc},
        {"puzzle",
         "perfect-clear|t-spin|dig [--seed N] [--level N] [--theme NAME]",
         Commands::tr("Print a puzzle as a scenario whose steps solve it."),
         {1, 7},
         Commands::puzzle},
        {"perft",
         "QUEUE",
         Commands::tr("Count the ways to place a queue of pieces, such as IOL."),
         {1, 1},
         Commands::perft},
        {"tbp",
         "[--nodes N] [--style STYLE]",
         Commands::tr("Play as a bot through the Tetris Bot Protocol."),
         {0, 4},
         Commands::tbp},
    };
}

QString help()
{
    constexpr int descriptionColumn = 24;
    QString text = Commands::tr("Usage: %1").arg("fangkuai-cli COMMAND [ARGUMENTS] | --help | --version") + "\n\n";
    for (const Subcommand& command : subcommands()) {
        QString usage = QString("  %1 %2").arg(command.name, command.syntax);
        if (usage.size() >= descriptionColumn)
            text += std::exchange(usage, {}) + '\n';
        text += usage.leftJustified(descriptionColumn) + command.description + '\n';
    }
    return text;
}

ExitStatus runCommand(const QStringList& arguments)
{
    if (arguments.contains("--help") || arguments.contains("-h")) {
        std::fputs(qPrintable(help()), stdout);
        return ExitStatus::Success;
    }
    if (arguments.isEmpty()) {
        std::fputs(qPrintable(help()), stderr);
        return ExitStatus::BadUsage;
    }
    if (arguments.front() == u"--version") {
        std::puts("fangkuai-cli " FANGKUAI_VERSION);
        return ExitStatus::Success;
    }

    const std::vector<Subcommand> commands = subcommands();
    const auto command = std::ranges::find(commands, arguments.front(), &Subcommand::name);
    if (command == commands.end())
        return fail(ExitStatus::BadUsage, Commands::tr("unknown command \"%1\"; see --help").arg(arguments.front()));
    const QStringList rest = arguments.sliced(1);
    const auto isUnknownOption = [&](const QString& argument) {
        return argument.startsWith(u"--") && !command->syntax.contains('[' + argument.section('=', 0, 0) + ' ')
            && !command->syntax.contains('[' + argument + ']');
    };
    if (!command->argumentCount.contains(rest.size()) || std::ranges::any_of(rest, isUnknownOption)) {
        return fail(
            ExitStatus::BadUsage,
            Commands::tr("\"%1\" does not fit \"%2 %3\"").arg(arguments.join(' '), command->name, command->syntax));
    }
    return command->run(rest);
}

ExitStatus runBot(const QStringList& arguments)
{
    if (arguments.contains("--help") || arguments.contains("-h")) {
        std::puts(
            qPrintable(Commands::tr("Usage: %1").arg("fangkuai-tbp [--nodes N] [--style STYLE] | --help | --version")
                       + "\n\n" + Commands::tr("Play as a bot through the Tetris Bot Protocol.")));
        return ExitStatus::Success;
    }
    if (arguments.value(0) == u"--version") {
        std::puts("fangkuai-tbp " FANGKUAI_VERSION);
        return ExitStatus::Success;
    }
    return Commands::tbp(arguments);
}

} // namespace

int run(Program program, int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    Translations translations;
    translations.use(systemLanguage);
    const QStringList arguments = QCoreApplication::arguments().sliced(1);
    return static_cast<int>(program == Program::Bot ? runBot(arguments) : runCommand(arguments));
}

} // namespace fangkuai::cli
