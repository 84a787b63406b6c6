#pragma once

#include "core/Catalog.h"
#include "core/Command.h"
#include "core/Game.h"

namespace fangkuai {

/// One or two games and their goal on one timeline. Solo play is a match of one.
class Match {
public:
    enum class Outcome : std::uint8_t {
        Undecided,
        Completed, ///< The goal was reached; with two seats, the first won.
        Lost,
        Resigned, ///< The player ended it.
    };

    static constexpr int roundsToWin = 3;
    static constexpr int linesPerSplit = 10;
    /// A match ends here at the latest, so that its replay stays within what a reader accepts.
    static constexpr std::chrono::hours longest{24};

    explicit Match(const Setup& setup);

    [[nodiscard]] Duration nextDeadline() const;
    void advanceTo(Duration time);
    void apply(Seat seat, const Command& command);
    /// What has happened since the last call.
    Events takeEvents();

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const GameInfo& info() const { return setup_.info(); }
    [[nodiscard]] std::span<const Seat> seats() const { return std::span(allSeats).first(games_.size()); }
    [[nodiscard]] const Game& game(Seat seat = Seat::First) const { return games_[indexOf(seat)]; }
    /// It stops at the end of the match.
    [[nodiscard]] Duration now() const { return now_; }
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] bool isOver() const { return outcome_ != Outcome::Undecided; }
    [[nodiscard]] bool isRanked() const { return ranked_; }
    /// Lines or garbage rows cleared, as the goal counts them.
    [[nodiscard]] int progress() const;
    /// When each ten lines were reached, in a game ranked by time.
    [[nodiscard]] const std::vector<Duration>& splits() const { return splits_; }
    [[nodiscard]] int roundsWon(Seat seat) const { return roundsWon_[indexOf(seat)]; }
    /// From 0, drawn rounds included.
    [[nodiscard]] int round() const { return round_; }
    /// The last round's boards stand still, and keys move nothing.
    [[nodiscard]] bool isBetweenRounds() const { return nextRoundAt_ != never; }

private:
    [[nodiscard]] Duration timeLimit() const;
    void startNextRound();
    void exchangeAndJudge();
    void judgeSolo();
    void judgeRound();

    Setup setup_;
    std::vector<Game> games_;
    Duration now_{};
    Outcome outcome_ = Outcome::Undecided;
    bool ranked_;
    std::vector<Duration> splits_;
    int round_ = 0;
    std::array<int, allSeats.size()> roundsWon_{};
    Duration nextRoundAt_ = never;
    Events events_;
};

} // namespace fangkuai
