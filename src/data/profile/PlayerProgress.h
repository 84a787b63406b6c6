#pragma once

#include "data/profile/LearningProgress.h"
#include "data/profile/Rivalries.h"

#include <functional>

namespace fangkuai {

/// A position of Practice that the player has saved under a name.
struct SavedPosition {
    /// In characters, of any script.
    static constexpr qsizetype longestName = 40;

    QString name;
    StartingPosition start;

    /// It has a name that is not too long, and Practice can start from it.
    [[nodiscard]] bool isValid() const;

    friend bool operator==(const SavedPosition&, const SavedPosition&) = default;
};

/// All that the progress file holds.
struct PlayerProgress {
    using Edit = std::function<void(PlayerProgress&)>;

    LearningProgress learning;
    /// Sorted by name.
    QList<SavedPosition> positions;
    Rivalries rivalries{};

    /// In place of any of that name.
    void add(const SavedPosition& position);
    /// Replaces nothing: if another position has that name, it gets the next free number, as "Well" becomes "Well 2".
    void addBeside(SavedPosition position);
    /// Null if there is none.
    [[nodiscard]] const SavedPosition* positionNamed(const QString& name) const;

    friend bool operator==(const PlayerProgress&, const PlayerProgress&) = default;
};

} // namespace fangkuai
