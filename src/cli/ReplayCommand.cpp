#include "cli/Commands.h"
#include "data/formats/ReplayFile.h"
#include "data/formats/StateJson.h"

namespace fangkuai::cli {

ExitStatus Commands::replay(const QStringList& arguments)
{
    const QString& path = arguments.front();
    const auto read = readReplayFile(path);
    if (const auto* failure = std::get_if<Failure>(&read))
        return fail(ExitStatus::BadInput, path + ": " + failure->message);

    const auto& playthrough = std::get<Playthrough>(read);
    printJson(toJson(playthrough.match()));
    if (!playthrough.replay().isFinished())
        printMessage(path + ": " + tr("The game is unfinished or the file was cut. It was played as far as it goes."));
    return ExitStatus::Success;
}

} // namespace fangkuai::cli
