#include "bench/tour/Commands.h"

#include <QProcess>

#include <sys/resource.h>

namespace fangkuai::bench {
namespace {

FractionalMillis childrensTime()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto millis = [](timeval time) {
        return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
    };
    return millis(usage.ru_utime) + millis(usage.ru_stime);
}

FractionalMillis timeOf(const QStringList& arguments, const QByteArray& input = {})
{
    const FractionalMillis before = childrensTime();
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(FANGKUAI_CLI, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(arguments.front()), process.readAllStandardError().constData());
    return childrensTime() - before;
}

} // namespace

QMap<QString, FractionalMillis> timeCommands(const Inputs& inputs)
{
    const QByteArray scenario = R"({"rules":"modern","board":["XXX....XXX"],"queue":"I O","steps":"drop"})";
    const QByteArray question =
        R"({"board":["XXXXX....X","XXXXXX...X","XXXXXXX..X","XXXXXX...X"],"lines":4,"pattern":"*p4"})";
    const QByteArray emptyRow = "[" + QByteArray("null,").repeated(Board::width).chopped(1) + "],";
    const QByteArray botTurn = R"({"type":"start","queue":["I","O","L","J","S","Z"],"board":[)"
        + emptyRow.repeated(Board::height).chopped(1) + "]}\n" + R"({"type":"suggest"})" + '\n' + R"({"type":"stop"})";
    const auto lines = [&](const QByteArray& line, int usually) {
        return (line + '\n').repeated(qsizetype(usually) * inputs.scale);
    };
    return {
        {"sim", timeOf({"sim"}, lines(scenario, 1000))},
        {"replay", timeOf({"replay", inputs.replayFile})},
        {"import", timeOf({"import", inputs.matchFile})},
        {"review", timeOf({"review", inputs.replayFile})},
        {"fumen", timeOf({"fumen", "--pages", inputs.fumen})},
        {"pc", timeOf({"pc", "--solutions"}, lines(question, 10))},
        {"tbp", timeOf({"tbp"}, lines(botTurn, 10))},
    };
}

} // namespace fangkuai::bench
