#include "cli/Commands.h"
#include "cli/LineInput.h"
#include "formats/Scenario.h"
#include "formats/StateJson.h"

namespace fangkuai::cli {

ExitStatus Commands::sim(const QStringList& arguments)
{
    const LineInput input(arguments.value(0, LineInput::standardInput));
    ExitStatus status = ExitStatus::Success;
    const auto inputFailure = input.forEachLine([&](const QByteArray& line, qint64 lineNumber) {
        const auto scenario = Scenario::fromJson(line);
        if (const auto* failure = std::get_if<Failure>(&scenario)) {
            printJson({{"error", tr("line %1: %2").arg(lineNumber).arg(failure->message)}});
            status = ExitStatus::BadInput;
        } else {
            printJson(toJson(std::get<Scenario>(scenario).play()));
        }
        return true;
    });
    if (inputFailure) {
        printMessage(inputFailure->message);
        return ExitStatus::BadInput;
    }
    return status;
}

} // namespace fangkuai::cli
