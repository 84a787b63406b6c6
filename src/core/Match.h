#pragma once

#include "core/Command.h"
#include "core/Game.h"
#include "core/Setup.h"

#include <memory>

namespace fangkuai {

/// One or two games and their goal on one timeline. Solo play is a match of one.
class Match {
public:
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
    [[nodiscard]] const Seating& seating() const { return setup_.seating; }
    [[nodiscard]] std::span<const Seat> seats() const { return seating().seats(); }
    [[nodiscard]] Seat viewpoint() const { return seating().viewpoint; }
    [[nodiscard]] const Game& game(Seat seat) const { return games_[indexOf(seat)]; }
    [[nodiscard]] const Game& game() const { return game(viewpoint()); }
    /// It stops at the end of the match.
    [[nodiscard]] Duration now() const { return now_; }
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] bool isOver() const { return outcome_ != Outcome::Undecided; }
    [[nodiscard]] bool isRanked() const { return ranked_; }
    /// Who has reached the goal, if anyone has.
    [[nodiscard]] std::optional<Seat> winner() const;
    [[nodiscard]] Progress progress() const;
    /// When the progress passed each multiple of GameInfo::splitEvery.
    [[nodiscard]] const std::vector<Duration>& splits() const { return splits_; }
    [[nodiscard]] int roundsWon(Seat seat) const { return roundsWon_[indexOf(seat)]; }
    /// From 0, drawn rounds included.
    [[nodiscard]] int round() const { return round_; }
    /// The last round's boards stand still, and keys move nothing.
    [[nodiscard]] bool isBetweenRounds() const { return nextRoundAt_ != never && !winner(); }

private:
    [[nodiscard]] Duration timeLimit() const;
    void edit(Game& game, const Command& command);
    void startNextRound();
    void exchangeAndJudge();
    void judgeRound();
    [[nodiscard]] int splitsPassed() const;

    Setup setup_;
    std::vector<Game> games_;
    /// Where Retry leads, in a game that allows edits. Copies of the match share it.
    std::shared_ptr<const Arrangement> setUp_;
    Duration now_{};
    Outcome outcome_ = Outcome::Undecided;
    bool ranked_;
    std::vector<Duration> splits_;
    /// Those that a start from a higher level has left behind.
    int splitsSkipped_ = 0;
    int round_ = 0;
    std::array<int, allSeats.size()> roundsWon_{};
    Duration nextRoundAt_ = never;
    Events events_;
};

} // namespace fangkuai
