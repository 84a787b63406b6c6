#include "cli/Commands.h"
#include "formats/Scenario.h"
#include "formats/StateJson.h"

#include <QFile>

namespace fangkuai::cli {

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
    forEachLine(input, [&](const QByteArray& line, int lineNumber) {
        const auto scenario = Scenario::fromJson(line);
        if (const auto* failure = std::get_if<Failure>(&scenario)) {
            printJson({{"error", tr("line %1: %2").arg(lineNumber).arg(failure->message)}});
            status = ExitStatus::BadInput;
        } else {
            printJson(toJson(std::get<Scenario>(scenario).play()));
        }
        return true;
    });
    return status;
}

} // namespace fangkuai::cli
