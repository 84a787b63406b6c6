#pragma once

#include "ai/coach/Reason.h"

#include <array>
#include <optional>

namespace fangkuai::coach {

enum class Severity : std::uint8_t { Inaccuracy, Mistake, Blunder };

Severity severityOf(int loss);

/// The totals of a game's review.
struct Summary {
    /// This is raised with any change that moves accuracies or counts of mistakes, since the reviews of two coaches
    /// cannot be compared.
    static constexpr int currentCoach = 2;

    int coach = currentCoach;
    /// How many moves were judged. If none were, the other fields mean nothing.
    int moves = 0;
    /// The accuracy runs from 0 to 100.
    int accuracy = 0;
    std::array<int, 3> bySeverity{};
    /// Slips do not count here, since they are no faults of judgement.
    std::array<int, reasonCount> byReason{};
    /// What to work on: the reason that lost the most in all.
    std::optional<Reason> focus{};

    [[nodiscard]] int mistakes() const { return bySeverity[0] + bySeverity[1] + bySeverity[2]; }

    friend bool operator==(const Summary&, const Summary&) = default;
};

/// Adds up the rulings on a game's moves.
class Scorecard {
public:
    /// Adds one move, which was a mistake or not.
    void addMove(int shortfall);
    /// Adds what was wrong with one of those moves. A slip has no \a reason.
    void addMistake(int loss, std::optional<Reason> reason);

    [[nodiscard]] const Summary& summary() const { return summary_; }

private:
    Summary summary_;
    double sumOfFlaws_ = 0;
    std::array<int, reasonCount> lossByReason_{};
};

} // namespace fangkuai::coach
