#include "cli/Commands.h"
#include "cli/LineInput.h"
#include "cli/PcQuestion.h"

#include <QJsonObject>

namespace fangkuai::cli {

ExitStatus Commands::pc(const QStringList& arguments)
{
    const LineInput input(arguments.value(0, LineInput::standardInput));
    return input.answerEachLine([](const QByteArray& line) -> OrFailure<QJsonObject> {
        const auto question = PcQuestion::fromJson(line);
        if (const auto* failure = std::get_if<Failure>(&question))
            return *failure;
        const auto& [field, rows, pattern] = std::get<PcQuestion>(question);
        const std::optional<int> solved = solver::countPerfectClears(field, pattern, rows);
        if (!solved) {
            return Failure{tr("no answer within the limit of %1 positions; try fewer queues or fewer empty cells")
                               .arg(solver::mostPositions)};
        }
        return QJsonObject{{"solved", *solved}, {"total", pattern.queueCount()}};
    });
}

} // namespace fangkuai::cli
