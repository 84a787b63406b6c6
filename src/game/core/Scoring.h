#pragma once

#include "game/core/Vocabulary.h"

namespace fangkuai {

/// What one lock achieved.
struct Clear {
    int rows = 0;
    Spin spin = Spin::None;
    bool backToBack = false;
    /// 0 for the first clear of a run.
    int combo = 0;
    bool perfect = false;

    friend bool operator==(const Clear&, const Clear&) = default;
};

/// What earlier clears mean for the next one.
struct Chain {
    int clearsInARow = 0;
    /// What those clears came to.
    int rowsInARow = 0;
    bool lastWasDifficult = false;

    friend bool operator==(const Chain&, const Chain&) = default;
};

/// The part of a rule set that says what a lock is worth.
struct Scoring {
    /// All that its points can depend on.
    struct Feat {
        Clear clear{};
        /// With this lock in it.
        Chain chain{};
        int levelBefore = 1;
        int levelAfter = 1;
        std::int64_t scoreBefore = 0;
        /// As the Motion counts it.
        int softDropCount = 0;
    };

    std::int64_t (*points)(const Feat&) = nullptr;
    /// Null where nobody is attacked.
    int (*attack)(const Clear&) = nullptr;
    /// For each row, at once.
    int softDropPoints = 0;
    int hardDropPoints = 0;
    bool countsSpins = false;
    /// And perfect clears.
    bool countsCombos = false;
    bool countsBackToBack = false;
    bool judgesFinesse = false;
    bool givesGrades = false;

    /// Says what a lock counts as, and moves \a chain on.
    Clear judge(Chain& chain, int rows, Spin spin, bool perfect) const;
    [[nodiscard]] int attackOf(const Clear& clear) const { return attack != nullptr ? attack(clear) : 0; }
};

} // namespace fangkuai
