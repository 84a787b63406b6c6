#pragma once

#include "data/profile/CustomGame.h"
#include "data/profile/LearningProgress.h"
#include "data/profile/Rivalries.h"

#include <functional>

namespace fangkuai {

/// A position of Practice that the player has saved under a name.
struct SavedPosition {
    /// The longest name, in Unicode characters.
    static constexpr qsizetype longestName = 40;

    QString name;
    StartingPosition start;

    /// Whether it has a name that is not too long, and Practice can start from it.
    [[nodiscard]] bool isValid() const;

    friend bool operator==(const SavedPosition&, const SavedPosition&) = default;
};

/// All that the progress file holds.
struct PlayerProgress {
    using Edit = std::function<void(PlayerProgress&)>;

    LearningProgress learning;
    /// The saved positions, sorted by name.
    QList<SavedPosition> positions;
    Rivalries rivalries{};
    /// The custom games that the player has kept, by name.
    QMap<QString, CustomGame> customGames{};

    /// Adds \a position, replacing any that has its name.
    void add(const SavedPosition& position);
    /// Adds \a position under the next free number if its name is taken, so that "Well" becomes "Well 2".
    void addBeside(SavedPosition position);
    /// Returns null if no position has that name.
    [[nodiscard]] const SavedPosition* positionNamed(const QString& name) const;

    friend bool operator==(const PlayerProgress&, const PlayerProgress&) = default;
};

} // namespace fangkuai
