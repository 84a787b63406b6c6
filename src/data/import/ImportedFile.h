#pragma once

#include "base/Failure.h"
#include "data/import/Transcript.h"

#include <memory>

namespace fangkuai {

/// One player's part in one round.
struct ImportedGame {
    /// The name is plain text, and may be empty.
    QString name;
    OrFailure<Transcript> played;
    /// The id is the same whenever the game is imported, so that it counts only once in a player's history.
    QString id{};
    /// Whether the file says that this player won the round, which is known even of a game that was refused.
    bool isWinner = false;

    /// Returns null if the game was refused.
    [[nodiscard]] const Transcript* transcript() const { return std::get_if<Transcript>(&played); }
};

/// The games of a file that was made elsewhere. It has at least one round, and each round at least one game.
struct ImportedFile {
    using Round = std::vector<ImportedGame>;

    std::vector<Round> rounds{};
    std::optional<std::chrono::sys_seconds> date{};
    bool isMatch = false;
};

/// The games are large and never change, so all who show or review them share one copy.
using SharedImport = std::shared_ptr<const ImportedFile>;

} // namespace fangkuai
