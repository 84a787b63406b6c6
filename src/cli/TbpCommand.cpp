#include "bot/Planner.h"
#include "cli/BotSession.h"
#include "cli/Commands.h"

#include <QFile>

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
        printMessage(
            tr("\"%1\" is not --nodes with a whole number from %2 to %3")
                .arg(arguments.join(' '), QString::number(nodesRange.least), QString::number(nodesRange.most)));
        return ExitStatus::BadUsage;
    }
    QFile input;
    if (!input.open(0, QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        printMessage(tr("cannot read %1: %2").arg("-", input.errorString()));
        return ExitStatus::BadInput;
    }

    printJson(BotProtocol::info(FANGKUAI_VERSION));
    BotSession session(nodes);
    forEachLine(input, [&](const QByteArray& line, int lineNumber) {
        const auto message = BotProtocol::read(line);
        const auto* unreadable = std::get_if<Failure>(&message);
        if (const auto failure = unreadable ? *unreadable : session.handle(std::get<BotProtocol::Message>(message)))
            printMessage(tr("line %1: %2").arg(lineNumber).arg(failure->message));
        return !session.hasQuit();
    });
    return ExitStatus::Success;
}

} // namespace fangkuai::cli
