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
    /// How many difficult clears have been made since the last plain one.
    int difficultInARow = 0;

    friend bool operator==(const Chain&, const Chain&) = default;
};

/// All that the earlier pieces of a round mean for the next attack.
struct Momentum {
    Chain chain{};
    int pieces = 0;
    int rowsSent = 0;
    /// How long the round has been speeding up.
    Millis time{};

    [[nodiscard]] bool isValid() const;
    friend bool operator==(const Momentum&, const Momentum&) = default;
};

/// The rows of garbage that one clear makes.
struct Attack {
    /// A lock sends at most this many separate attacks, each with a hole of its own.
    using Parts = std::array<int, 5>;

    int rows = 0;
    /// The rows that a long back-to-back has stored, and releases as it ends. They go first, in three parts.
    int surge = 0;
    /// The rows for a perfect clear, in rules that send them apart.
    int ofPerfectClear = 0;

    [[nodiscard]] int total() const { return rows + surge + ofPerfectClear; }
    [[nodiscard]] Parts parts() const;
};

enum class Spins : std::uint8_t {
    None,
    OfT,
    OfAnyPiece, ///< Besides the T-spins, any piece that turns into a place where it cannot move makes a mini.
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

    /// Holds all that the attack of a clear may depend on.
    struct AttackInputs {
        Clear clear{};
        /// The chain's difficultInARow before this clear.
        int difficultBefore = 0;
        bool clearsGarbage = false;
        /// How long the round has been speeding up.
        Duration time{};
    };

    std::int64_t (*points)(const Inputs&) = nullptr;
    /// This is null in rules without attacks.
    Attack (*attack)(const AttackInputs&) = nullptr;
    /// The drop points are paid at once, for each row that the piece falls.
    int softDropPoints = 0;
    int hardDropPoints = 0;
    Spins spins = Spins::None;
    /// Whether combos and perfect clears count.
    bool countsCombos = false;
    bool countsBackToBack = false;
    /// Whether the length of a back-to-back matters to the attack, and not only that there is one.
    bool countsBackToBackLength = false;
    /// Whether any perfect clear keeps back-to-back going, however few its rows.
    bool isPerfectClearDifficult = false;
    bool judgesFinesse = false;
    bool givesGrades = false;

    /// Returns what a lock counts as, and updates \a chain with it.
    Clear judge(Chain& chain, int rows, Spin spin, bool perfect) const;
    [[nodiscard]] Attack attackOf(const AttackInputs& inputs) const
    {
        return attack != nullptr && inputs.clear.rows > 0 ? attack(inputs) : Attack();
    }
};

} // namespace fangkuai
