#include "cli/Commands.h"
#include "formats/Fumen.h"
#include "formats/StateJson.h"

namespace fangkuai::cli {

ExitStatus Commands::fumen(const QStringList& arguments)
{
    const auto board = Fumen::read(arguments.front());
    if (const auto* failure = std::get_if<Failure>(&board)) {
        printMessage(failure->message);
        return ExitStatus::BadInput;
    }
    printJson({{"board", toJson(std::get<Board>(board))}});
    return ExitStatus::Success;
}

} // namespace fangkuai::cli
