#pragma once

#include "game/replay/Replay.h"

#include <QCoreApplication>

#include <stop_token>

namespace fangkuai {

/// A replay written as a fumen, from the viewpoint's seat. It has a page for each piece and each edit, and one for the
/// end of each round. Garbage shows as a change of board from one page to the next.
struct FumenReplay {
    Q_DECLARE_TR_FUNCTIONS(FumenReplay)

public:
    /// Converts \a replay, which must have been verified. A request to \a stop cuts the fumen short.
    static FumenReplay of(const Replay& replay, const std::stop_token& stop = {});

    QString text{};
    int pieces = 0;
    /// Whether the whole game fitted within Fumen's limits. If it did not, the last page says so.
    bool isWhole = true;
};

} // namespace fangkuai
