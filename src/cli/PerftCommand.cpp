#include "ai/moves/Perft.h"
#include "cli/Commands.h"
#include "game/core/Notation.h"

#include <cstdio>

namespace fangkuai::cli {

ExitStatus Commands::perft(const QStringList& arguments)
{
    std::vector<PieceType> queue;
    for (const char32_t letter : arguments.front().toUcs4()) {
        if (QChar::isSpace(letter))
            continue;
        const QString shown = QString::fromUcs4(&letter, 1);
        const auto type = pieceTypeOf(shown.toUpper().front().toLatin1());
        if (!type) {
            return fail(ExitStatus::BadInput,
                        tr("unknown piece \"%1\" in the queue; the pieces are I O T S Z J L").arg(shown));
        }
        queue.push_back(*type);
    }
    if (queue.empty())
        return fail(ExitStatus::BadInput, tr("the queue is empty; the pieces are I O T S Z J L"));
    constexpr double mostLeaves = 1e13;
    if (const std::size_t countable = countablePieces(queue, mostLeaves); countable < queue.size()) {
        return fail(ExitStatus::BadInput,
                    tr("the queue is too long: counting it would pass the limit of about 10^13 ways, a day's work; "
                       "only its first %1 pieces can be counted")
                        .arg(countable));
    }
    std::puts(std::to_string(fangkuai::perft(queue)).c_str());
    return ExitStatus::Success;
}

} // namespace fangkuai::cli
