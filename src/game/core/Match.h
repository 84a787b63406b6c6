#pragma once

#include "game/core/Command.h"
#include "game/core/GarbageFeeder.h"
#include "game/core/GoalCells.h"

#include <functional>
#include <memory>

namespace fangkuai {

/// Sums up what one seat did in a round, or in the whole match.
struct SeatTotals {
    int attack = 0;
    int pieces = 0;
    int lines = 0;
    /// The playing time, without the breaks between rounds.
    Duration time{};

    friend SeatTotals operator-(const SeatTotals& all, const SeatTotals& part)
    {
        return {all.attack - part.attack, all.pieces - part.pieces, all.lines - part.lines, all.time - part.time};
    }
};

/// Runs one or two games on one timeline, passes attacks or help between them, and judges the goal. Solo play is a
/// match of one.
class Match {
public:
    /// A match ends here at the latest, so that its replay stays within what a reader accepts.
    static constexpr std::chrono::hours longest{24};
    /// League's attacks grow without end, so one is cut to the rows that a network message can hold.
    static constexpr int largestAttack = 255;

    struct AttackInFlight {
        int rows = 0;
        Duration sentAt{};
    };

    explicit Match(const Setup& setup);

    /// Returns a copy of a linked match in which time passes only for the viewpoint's seat, and nobody wins a round.
    [[nodiscard]] Match forecast() const;
    /// Returns a copy whose viewpoint is \a seat.
    [[nodiscard]] Match seenFrom(Seat seat) const;

    [[nodiscard]] Duration nextDeadline() const;
    void advanceTo(Duration time);
    void apply(Seat seat, const Command& command);
    /// Returns what has happened since the last call.
    Events takeEvents();
    void rename(Seat seat, const std::string& name) { setup_.seating[seat].name = name; }

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const GameInfo& info() const { return setup_.info(); }
    [[nodiscard]] const Rules& rules() const { return games_.front().rules(); }
    [[nodiscard]] const Seating& seating() const { return setup_.seating; }
    [[nodiscard]] std::span<const Seat> seats() const { return seating().seats(); }
    [[nodiscard]] Seat viewpoint() const { return seating().viewpoint; }
    [[nodiscard]] const Game& game(Seat seat) const { return games_[indexOf(seat)]; }
    [[nodiscard]] const Game& game() const { return game(viewpoint()); }
    /// Returns the game time, which stops when the match ends.
    [[nodiscard]] Duration now() const { return now_; }
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] bool isOver() const { return outcome_ != Outcome::Undecided; }
    [[nodiscard]] bool isRanked() const { return beganRanked_ && !isAssisted_; }
    /// Whether the player took a hint, or took the game over from a replay.
    [[nodiscard]] bool isAssisted() const { return isAssisted_; }
    [[nodiscard]] std::optional<Duration> takenOverAt() const { return takenOverAt_; }
    /// Returns the seat that has reached the goal, if one has.
    [[nodiscard]] std::optional<Seat> winner() const;
    /// Two who play together both win.
    [[nodiscard]] bool isWonBy(Seat seat) const { return winner() == (setup_.isTogether() ? Seat::First : seat); }
    [[nodiscard]] Progress progress() const;
    /// Returns the times at which the progress passed each multiple of GameInfo::splitEvery.
    [[nodiscard]] const std::vector<Duration>& splits() const { return splits_; }
    /// Adds up a \a figure of the tallies of all who play for the viewpoint's goal.
    template <class Figure>
    [[nodiscard]] int teamTotal(Figure figure) const
    {
        const auto of = [&](Seat seat) { return std::invoke(figure, game(seat).tally()); };
        return of(viewpoint()) + (setup_.isTogether() ? of(opposite(viewpoint())) : 0);
    }
    /// Returns nothing unless the stage limits the pieces.
    [[nodiscard]] std::optional<int> piecesLeft() const;
    /// Each seat has lanterns of its own, but two who play together share one picture.
    [[nodiscard]] const GoalCells& goalCells(Seat seat) const { return goalCells_[indexOf(seat)]; }

    /// Returns the handicap of the round that is being played, or else of the next.
    [[nodiscard]] std::optional<Handicap> handicap() const { return handicap_; }
    [[nodiscard]] int roundsWon(Seat seat) const { return roundsWon_[indexOf(seat)]; }
    /// Returns the number of the current round, counted from 0 and including drawn rounds.
    [[nodiscard]] int round() const { return round_; }
    /// Between rounds the last round's boards stand still, and keys move nothing.
    [[nodiscard]] bool isBetweenRounds() const { return nextRoundAt_ != never && !winner(); }
    /// Returns the totals of the round that is being played, or has just ended.
    [[nodiscard]] SeatTotals totalsInRound(Seat seat) const;
    [[nodiscard]] SeatTotals totalsInMatch(Seat seat) const;
    /// Returns what the person at this computer did in the viewpoint's seat. That leaves out all play before a
    /// TakeOver, and is nothing if the computer has the seat.
    [[nodiscard]] SeatTotals ownTotals() const;
    [[nodiscard]] bool isLinked() const { return linked_; }
    /// Returns the attacks on \a seat that still wait for a Receive, oldest first.
    [[nodiscard]] const std::vector<AttackInFlight>& attacksBoundFor(Seat seat) const
    {
        return inFlight_[indexOf(seat)];
    }

private:
    template <class T>
    using BySeat = std::array<T, allSeats.size()>;

    /// Returns the seats for which time passes: only the viewpoint's in a forecast, and otherwise all.
    [[nodiscard]] std::span<const Seat> runningSeats() const;
    void receive(Seat seat, Receive arrival);
    void unlink();
    void takeOver();
    [[nodiscard]] Duration timeLimit() const;
    void edit(Game& game, const Command& command);
    void startNextRound();
    void pass(Seat from, const Lock& lock);
    void followGoalCells(const Event& event);
    void freeLanterns(Seat seat, const Board::RowSet& rows);
    void helpPartner(Seat helper, int rowsCleared);
    void exchangeAndJudge();
    void judgeRound();
    [[nodiscard]] int splitsPassed() const;

    Setup setup_;
    std::vector<Game> games_;
    /// The position that Retry restores, in a game that allows edits. Copies of the match share it.
    std::shared_ptr<const TurnStart> retryPosition_;
    Duration now_{};
    Outcome outcome_ = Outcome::Undecided;
    bool beganRanked_;
    bool isAssisted_ = false;
    std::optional<Duration> takenOverAt_;
    BySeat<SeatTotals> beforeTakeOver_{};
    std::vector<Duration> splits_;
    /// How many splits lie before the level that the game started from.
    int splitsSkipped_ = 0;
    int round_ = 0;
    BySeat<int> roundsWon_{};
    Duration roundBeganAt_{};
    Duration roundEndedAt_ = never;
    Duration nextRoundAt_ = never;
    BySeat<SeatTotals> inEarlierRounds_{};
    bool linked_;
    bool isForecast_ = false;
    BySeat<std::vector<AttackInFlight>> inFlight_{};
    std::optional<Handicap> handicap_;
    BySeat<GarbageFeeder> feeders_{};
    BySeat<GoalCells> goalCells_{};
    Events events_;
};

} // namespace fangkuai
