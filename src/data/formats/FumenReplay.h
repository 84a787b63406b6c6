#pragma once

#include "game/replay/Replay.h"

#include <QCoreApplication>

#include <stop_token>

namespace fangkuai {

/// A replay as a fumen, from the viewpoint's seat: a page for each piece and each edit, and one for the end of each
/// round. Garbage shows as a change of board from one page to the next.
struct FumenReplay {
    Q_DECLARE_TR_FUNCTIONS(FumenReplay)

public:
    /// \a replay must be verified. A \a stop cuts the fumen short.
    static FumenReplay of(const Replay& replay, const std::stop_token& stop = {});

    QString text{};
    int pieces = 0;
    /// Otherwise the game goes on past Fumen's limits, and the last page says so.
    bool isWhole = true;
};

} // namespace fangkuai
