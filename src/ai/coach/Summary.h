#pragma once

#include "ai/coach/Reason.h"

#include <array>
#include <optional>

namespace fangkuai::coach {

enum class Severity : std::uint8_t { Inaccuracy, Mistake, Blunder };

Severity severityOf(int loss);

/// The totals of a game's review.
struct Summary {
    /// How many moves were judged. If none were, the other fields mean nothing.
    int moves = 0;
    /// The accuracy runs from 0 to 100.
    int accuracy = 0;
    std::array<int, 3> bySeverity{};
    std::array<int, reasonCount> byReason{};
    /// What to work on: the reason that lost the most in all.
    std::optional<Reason> focus{};

    [[nodiscard]] int mistakes() const { return bySeverity[0] + bySeverity[1] + bySeverity[2]; }

    friend bool operator==(const Summary&, const Summary&) = default;
};

/// Adds up the rulings on a game's moves.
class Scorecard {
public:
    /// Adds one move. It has a \a reason if it was a mistake.
    void add(int loss, std::optional<Reason> reason);

    [[nodiscard]] const Summary& summary() const { return summary_; }

private:
    Summary summary_;
    /// The sums of the moves' accuracies and of their reciprocals.
    double sum_ = 0;
    double sumOfReciprocals_ = 0;
    std::array<int, reasonCount> lossByReason_{};
};

} // namespace fangkuai::coach
