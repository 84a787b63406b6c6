#pragma once

#include "ai/coach/Repertoire.h"

namespace fangkuai::coach {

/// Rates moves against the best of a player's repertoire. Each answer depends only on the position and the question.
///
/// A loss runs from 0 to 100, and a move loses only what it loses in every view of the repertoire.
class MoveRater {
public:
    enum class Harm : std::uint8_t { Plain, Debatable };

    /// The \a game gives the aim, and the scale of the losses.
    MoveRater(const Position& position, GameKind game, Proficiency proficiency, std::stop_token stop);

    /// Returns false if no piece can be placed, or when stopped. No other function may be called then.
    [[nodiscard]] bool hasMove() const { return views_.front().best.has_value(); }
    /// Whether even the best move loses the game within the pieces in sight.
    [[nodiscard]] bool isDoomed() const { return views_.front().best->doomed; }

    /// Returns how far the first of \a plans, which need not be in the repertoire, falls short of the best. Any others
    /// are what really followed it, and count where they do better than the search.
    int lossOf(std::span<const Plan> plans);
    /// Returns the same as it counts toward accuracy, where a move loses nothing for being odd.
    int shortfallOf(std::span<const Plan> plans);
    /// Returns how far the first of \a plans falls short of the \a better move.
    int lossAgainst(const Plan& better, std::span<const Plan> plans, Harm harm = Harm::Plain);
    /// Returns \a plan and the best that can follow it.
    std::vector<Plan> lineAfter(const Plan& plan);
    /// Of the moves that lose next to nothing, returns the easiest to play, and the best that can follow it.
    [[nodiscard]] std::vector<Plan> plainestOfTheBest() const;
    /// Returns the best move of each view but the first, which may differ from its best.
    std::vector<Plan> otherBestMoves();

private:
    enum class Purpose : std::uint8_t { Advice, Accuracy };

    struct View {
        const Repertoire::View* thinking = nullptr;
        int valuePerPoint = 1;
        std::optional<bot::SearchResult> best{};
        /// The results for the moves that have had a search to themselves.
        std::vector<bot::SearchResult> known{};
    };

    int leastLoss(std::span<const Plan> plans, Purpose purpose);
    [[nodiscard]] std::vector<Plan> plainestPerfectClear() const;
    [[nodiscard]] int lossForPerfectClear(const Plan& plan) const;
    [[nodiscard]] std::optional<bot::SearchResult> bestAmong(const View& view, std::vector<bot::Candidate> moves) const;
    const std::optional<bot::SearchResult>& bestIn(View& view) const;
    bot::SearchResult resultIn(View& view, const Plan& plan) const;
    [[nodiscard]] bot::SearchResult following(const View& view, std::span<const Plan> plans, int nodes) const;
    int lossIn(View& view, const bot::SearchResult& better, std::span<const Plan> plans) const;
    [[nodiscard]] int difficultyOf(const Plan& plan) const;

    Position position_;
    std::stop_token stop_;
    Repertoire repertoire_;
    /// The shortest way to a perfect clear. It is empty if the player could see none.
    std::vector<Plan> perfectClear_;
    std::vector<View> views_;
};

} // namespace fangkuai::coach
