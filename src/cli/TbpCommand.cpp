#include "ai/bot/Planner.h"
#include "cli/BotSession.h"
#include "cli/Commands.h"
#include "cli/LineInput.h"

namespace fangkuai::cli {

ExitStatus Commands::tbp(const QStringList& arguments)
{
    constexpr Range<int> nodesRange{1, 10'000'000};
    int nodes = bot::defaultNodes;
    if (!arguments.isEmpty()) {
        const QString option = arguments.join('=');
        const QString prefix = "--nodes=";
        nodes = option.startsWith(prefix) ? numberIn<int>(option.sliced(prefix.size()).toStdString()).value_or(0) : 0;
    }
    if (!nodesRange.contains(nodes)) {
        return fail(ExitStatus::BadUsage,
                    tr("\"%1\" is not --nodes with a whole number from %2 to %3")
                        .arg(arguments.join(' '), QString::number(nodesRange.least), QString::number(nodesRange.most)));
    }

    printJson(BotProtocol::info(FANGKUAI_VERSION));
    BotSession session(nodes);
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
