#pragma once

#include "ai/bot/Search.h"
#include "ai/coach/Problem.h"

namespace fangkuai::coach {

/// How many nodes the search for the best move may spend. A search that follows a single move gets half as many.
struct Budget {
    int nodes = 0;
};

inline constexpr Budget thorough{40'000};
/// If a search on this budget finds a fault too, the fault does not depend on a long sequence of moves.
inline constexpr Budget hasty{10'000};

/// A move, what should follow it, and how far it falls short of the best.
struct MoveRating {
    std::vector<Plan> plans{};
    int loss = 0;
};

/// Rates the moves of one problem. Each answer depends only on the problem, the budget and the question.
class MoveRater {
public:
    MoveRater(const Problem& problem, Budget budget, std::stop_token stop);

    /// Returns false if no piece can be placed, or when stopped. No other function may be called then.
    [[nodiscard]] bool hasMove() const { return views_.front().best.has_value(); }

    /// Rates \a plan, which need not be in the computer's own reach.
    MoveRating rate(const Plan& plan);
    /// Of the moves that lose next to nothing, returns the one that is easiest to play.
    [[nodiscard]] MoveRating plainestOfTheBest() const;
    /// Whether two plans lock on the same cells with the same spin, by whatever keys.
    [[nodiscard]] bool areAlike(const Plan& a, const Plan& b) const;

private:
    /// One sound way to look at the position. A move loses only what it loses in every view. Advice comes from the
    /// first.
    struct View {
        std::unique_ptr<bot::Search> search;
        std::optional<bot::SearchResult> best{};
    };

    [[nodiscard]] std::vector<Plan> plainestPerfectClear() const;
    [[nodiscard]] std::optional<bot::SearchResult> bestInReach(std::vector<bot::Candidate> candidates, int nodes) const;
    [[nodiscard]] MoveRating rateIn(const View& view, const Plan& plan) const;
    [[nodiscard]] int lossIn(const View& view, const bot::SearchResult& result) const;
    [[nodiscard]] int difficultyOf(const Plan& plan) const;

    Position position_;
    Aim aim_;
    int valuePerPoint_;
    Budget budget_;
    std::stop_token stop_;
    /// The shortest way to a perfect clear. It is empty if none is in sight.
    std::vector<Plan> perfectClear_;
    std::vector<View> views_;
    std::vector<bot::Candidate> candidates_;
};

} // namespace fangkuai::coach
