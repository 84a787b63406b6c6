#pragma once

#include "data/profile/Result.h"
#include "data/profile/Roster.h"

namespace fangkuai {

class Playthrough;

/// All that is filed of one game.
struct FinishedGame {
    Result result;
    QByteArray replay;
    /// The same match as each other player who had a seat in it saw it. These go into those players' own files.
    std::vector<FinishedGame> forOthers{};

    /// \a host is the player under whom the game was started. They keep its replay even if two others played it, but it
    /// then counts as none of their play.
    static FinishedGame of(const Playthrough& played, const QString& id, std::chrono::sys_seconds date,
                           const Player& host);
};

} // namespace fangkuai
