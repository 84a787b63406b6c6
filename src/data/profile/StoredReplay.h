#pragma once

#include "data/profile/Result.h"

namespace fangkuai {

/// A file in the folder of replays, as far as it is known without being played through.
struct StoredReplay {
    QString id;
    QString path;
    qint64 bytes = 0;
    /// Of the game, and not of the file, whose time changes when it is copied.
    std::chrono::sys_seconds date{};
    /// None if the history does not have the game.
    std::optional<Result> result{};
    /// It belongs to a record, or has a name that the player gave it. Removing old replays spares it.
    bool isSpared = false;
};

} // namespace fangkuai
