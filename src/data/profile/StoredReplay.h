#pragma once

#include "data/profile/Result.h"

namespace fangkuai {

/// A file in the folder of replays, as far as it is known without being played through.
struct StoredReplay {
    QString id;
    QString path;
    qint64 bytes = 0;
    /// The date of the game, and not of the file, whose time changes when it is copied.
    std::chrono::sys_seconds date{};
    /// The game's result, if the history has it.
    std::optional<Result> result{};
    /// Whether deleting old replays spares it, because it belongs to a record or the player has given it a name.
    bool isSpared = false;
};

} // namespace fangkuai
