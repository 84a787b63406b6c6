#pragma once

#include "game/core/Vocabulary.h"

namespace fangkuai {

/// Says what one lock achieved.
struct Clear {
    int rows = 0;
    Spin spin = Spin::None;
    bool backToBack = false;
    /// How many locks directly before this one also cleared rows.
    int combo = 0;
    bool perfect = false;

    friend bool operator==(const Clear&, const Clear&) = default;
};

/// Remembers what earlier clears mean for the next one: the combo and back-to-back.
struct Chain {
    int clearsInARow = 0;
    /// The total of the rows in those consecutive clears.
    int rowsInARow = 0;
    bool lastWasDifficult = false;

    friend bool operator==(const Chain&, const Chain&) = default;
};

/// The part of a rule set that says what a lock is worth.
struct Scoring {
    /// Holds all that the points for a lock may depend on.
    struct Inputs {
        Clear clear{};
        /// The chain already includes this lock.
        Chain chain{};
        int levelBefore = 1;
        int levelAfter = 1;
        std::int64_t scoreBefore = 0;
        /// The soft drop as the rules' Motion counts it.
        int softDropCount = 0;
    };

    std::int64_t (*points)(const Inputs&) = nullptr;
    /// Returns the rows of garbage that a clear sends. It is null in rules without attacks.
    int (*attack)(const Clear&) = nullptr;
    /// The drop points are paid at once, for each row that the piece falls.
    int softDropPoints = 0;
    int hardDropPoints = 0;
    bool countsSpins = false;
    /// Whether combos and perfect clears count.
    bool countsCombos = false;
    bool countsBackToBack = false;
    bool judgesFinesse = false;
    bool givesGrades = false;

    /// Returns what a lock counts as, and updates \a chain with it.
    Clear judge(Chain& chain, int rows, Spin spin, bool perfect) const;
    [[nodiscard]] int attackOf(const Clear& clear) const { return attack != nullptr ? attack(clear) : 0; }
};

} // namespace fangkuai
