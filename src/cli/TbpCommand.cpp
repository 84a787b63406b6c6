#include "ai/bot/Planner.h"
#include "base/Text.h"
#include "cli/BotSession.h"
#include "cli/Commands.h"
#include "cli/LineInput.h"
#include "game/core/Notation.h"

#include <QCommandLineParser>

namespace fangkuai::cli {
namespace {

OrFailure<BotSession::Options> botOptionsIn(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions({{"nodes", {}, "N", QString::number(bot::defaultNodes)}, {"style", {}, "STYLE", "attack"}});
    const bool isWellFormed = parser.parse(QStringList{"tbp"} + arguments) && parser.positionalArguments().isEmpty();
    constexpr Range<int> nodesRange{1, 10'000'000};
    const int budget = numberIn<int>(parser.values("nodes").join(' ').toStdString()).value_or(0);
    if (!isWellFormed || !nodesRange.contains(budget)) {
        return Failure{
            Commands::tr("\"%1\" is not --nodes with a whole number from %2 to %3, or --style with a name")
                .arg(arguments.join(' '), QString::number(nodesRange.least), QString::number(nodesRange.most))};
    }
    const std::string name = parser.values("style").join(' ').toStdString();
    const auto style =
        valueNamed<BotSession::Style>(std::to_array<std::string_view>({"attack", "dig", "people"}), name);
    if (!style)
        return Failure{Commands::tr("--style must be attack, dig or people, not \"%1\"").arg(excerpt(name))};
    return BotSession::Options{*style, budget};
}

} // namespace

ExitStatus Commands::tbp(const QStringList& arguments)
{
    const OrFailure<BotSession::Options> options = botOptionsIn(arguments);
    if (const auto* failure = std::get_if<Failure>(&options))
        return fail(ExitStatus::BadUsage, failure->message);

    printJson(BotProtocol::info(FANGKUAI_VERSION));
    BotSession session(std::get<BotSession::Options>(options));
    const LineInput input(LineInput::standardInput);
    const auto inputFailure = input.forEachLine([&](const QByteArray& line, qint64 lineNumber) {
        const auto message = BotProtocol::read(line);
        const auto* unreadable = std::get_if<Failure>(&message);
        if (const auto failure = unreadable ? *unreadable : session.handle(std::get<BotProtocol::Message>(message)))
            printMessage(tr("line %1: %2").arg(lineNumber).arg(failure->message));
        return !session.hasQuit();
    });
    if (inputFailure)
        return fail(ExitStatus::BadInput, inputFailure->message);
    return ExitStatus::Success;
}

} // namespace fangkuai::cli
