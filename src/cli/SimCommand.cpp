#include "cli/Commands.h"
#include "cli/LineInput.h"
#include "data/formats/Scenario.h"
#include "data/formats/StateJson.h"

namespace fangkuai::cli {

ExitStatus Commands::sim(const QStringList& arguments)
{
    const LineInput input(arguments.value(0, LineInput::standardInput));
    return input.answerEachLine([](const QByteArray& line) -> OrFailure<QJsonObject> {
        const auto scenario = Scenario::fromJson(line);
        if (const auto* failure = std::get_if<Failure>(&scenario))
            return *failure;
        return toJson(std::get<Scenario>(scenario).play());
    });
}

} // namespace fangkuai::cli
