#pragma once

#include "data/profile/CustomGame.h"
#include "data/profile/Feats.h"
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

/// How the player has fared in one stage of the journey.
struct StageRecord {
    /// After this many failures, a stage offers an easier try, or to go on without it.
    static constexpr int failuresForHelp = 3;

    int stars = 0;
    int failures = 0;
    bool isSkipped = false;

    /// Whether the way on to the next stage is free.
    [[nodiscard]] bool isBehind() const { return stars > 0 || isSkipped; }
    [[nodiscard]] bool offersHelp() const { return stars == 0 && failures >= failuresForHelp; }

    friend bool operator==(StageRecord, StageRecord) = default;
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
    /// The stages that have been tried, by their ids.
    QMap<QString, StageRecord> stages{};
    Feats feats{};

    /// Counts the stars of stages and of lessons.
    [[nodiscard]] int stars() const;
    /// Returns the feats, with those that follow from the rest of the progress.
    [[nodiscard]] Feats allFeats() const;

    /// Adds \a position, replacing any that has its name.
    void add(const SavedPosition& position);
    /// Adds \a position under the next free number if its name is taken, so that "Well" becomes "Well 2".
    void addBeside(SavedPosition position);
    /// Returns null if no position has that name.
    [[nodiscard]] const SavedPosition* positionNamed(const QString& name) const;

    friend bool operator==(const PlayerProgress&, const PlayerProgress&) = default;
};

} // namespace fangkuai
