#include "cli/Commands.h"
#include "formats/Scenario.h"
#include "formats/StateJson.h"

#include <QFile>

namespace fangkuai::cli {
namespace {

/// UTF-8 is taken a line at a time, so that a caller can wait for each answer; UTF-16 has to be decoded whole.
QByteArrayList nextLines(QFile& input)
{
    QByteArray bytes = input.readLine();
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF"))
        bytes += input.readAll();
    if (bytes.isEmpty())
        return {};
    bytes = cleanText(bytes);
    if (bytes.endsWith('\n'))
        bytes.chop(1);
    return bytes.split('\n');
}

} // namespace

ExitStatus Commands::sim(const QStringList& arguments)
{
    const QString path = arguments.value(0, "-");
    QFile input(path);
    if (!(path == u"-" ? input.open(0, QIODevice::ReadOnly | QIODevice::Unbuffered)
                       : input.open(QIODevice::ReadOnly))) {
        printMessage(tr("cannot read %1: %2").arg(path, input.errorString()));
        return ExitStatus::BadInput;
    }

    ExitStatus status = ExitStatus::Success;
    int lineNumber = 0;
    for (QByteArrayList lines; !(lines = nextLines(input)).isEmpty();) {
        for (const QByteArray& line : std::as_const(lines)) {
            ++lineNumber;
            if (line.trimmed().isEmpty())
                continue;
            const auto scenario = Scenario::fromJson(line);
            if (const auto* failure = std::get_if<Failure>(&scenario)) {
                printJson({{"error", tr("line %1: %2").arg(lineNumber).arg(failure->message)}});
                status = ExitStatus::BadInput;
            } else {
                printJson(toJson(std::get<Scenario>(scenario).play()));
            }
        }
    }
    return status;
}

} // namespace fangkuai::cli
