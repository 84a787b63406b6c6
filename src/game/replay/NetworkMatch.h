#pragma once

#include "game/replay/Playthrough.h"

namespace fangkuai {

/// Runs one computer's half of a linked match. It knows nothing of sockets: the two halves exchange Reports, which may
/// be late, lost, repeated or false.
///
/// Both computers merge the two players' moves into one log, up to the time for which both are known. The local board
/// runs ahead of that log. It never has to be corrected for a move of the rival's, because an attack acts only once
/// this side has logged its arrival.
class NetworkMatch {
public:
    using Input = std::variant<KeyChange, Handling, Receive>;

    struct Move {
        Millis at{};
        Input input;

        friend bool operator==(const Move&, const Move&) = default;
    };

    /// A report repeats all that the other side has not yet confirmed, so any single one may be lost.
    struct Report {
        static constexpr std::size_t mostMoves = 64;

        /// How many of the receiver's moves the sender has got.
        std::uint32_t movesHeard = 0;
        /// How many of the sender's moves come before those in this report.
        std::uint32_t movesBefore = 0;
        std::vector<Move> moves{};
        /// The sender will send no further move from before this time.
        Millis horizon{};
        /// How many checks the sender's merged log has, and the hash of the last one.
        std::uint32_t checks = 0;
        std::uint32_t hash = 0;

        friend bool operator==(const Report&, const Report&) = default;
    };

    enum class Violation : std::uint8_t { ImpossibleMove, WrongAttack, OtherState, WrongClock, TooManyMoves };

    /// The most that the two clocks may differ. An honest side pauses long before that when reports stop coming.
    static constexpr Millis widestGap{8000};
    static constexpr Millis longestFlight = widestGap + Millis(2000);
    static constexpr std::size_t mostMovesInASecond = 250;
    /// This limit keeps the replay within what a reader accepts.
    static constexpr std::size_t mostMoves = 300'000;

    NetworkMatch(const Setup& setup, std::chrono::sys_seconds date);

    // These work as in Playthrough, but only for the viewpoint's seat. Resign breaks the match off.
    void advanceTo(Millis time);
    void apply(Seat seat, const Command& command);
    void releaseAllKeys();
    /// Does nothing, because a check that only one side added would make the two logs differ.
    static void mark() {}
    Events takeEvents();
    /// Returns the match with the local board as it is now, and the rival's as it was last reported.
    [[nodiscard]] const Match& match() const { return forecast_; }
    [[nodiscard]] Millis now() const { return now_; }

    [[nodiscard]] Report report() const;
    void receive(const Report& report);

    /// Returns the merged log and its match, which are the same on both computers as far as they go.
    [[nodiscard]] const Playthrough& agreed() const { return agreed_; }
    /// Returns the first rule of the protocol that the rival broke. Nothing is merged after that.
    [[nodiscard]] std::optional<Violation> violation() const { return violation_; }
    /// Returns how far this side's clock is ahead of the rival's latest report.
    [[nodiscard]] Millis lead() const { return now_ - rivalHorizon_; }

private:
    struct SeatMoves {
        std::vector<Move> all;
        /// How many of the moves are in the merged log.
        std::size_t merged = 0;
    };

    [[nodiscard]] Seat own() const { return agreed_.match().viewpoint(); }
    [[nodiscard]] SeatMoves& movesOf(Seat seat) { return seatMoves_[indexOf(seat)]; }
    [[nodiscard]] std::optional<Violation> takeMoves(const Report& report);
    void addOwnMove(const Input& input);
    void merge();
    void mergeMove(Seat seat);
    void collectAgreed();
    void renewForecast();
    void collectForecast();

    Playthrough agreed_;
    Match forecast_;
    Millis now_{};
    std::array<SeatMoves, allSeats.size()> seatMoves_{};
    std::size_t movesConfirmed_ = 0;
    Millis rivalHorizon_{};
    /// The hashes of the merged log's checks, taken from its first entriesHashed_ entries.
    std::vector<std::uint32_t> hashes_;
    std::size_t entriesHashed_ = 0;
    std::optional<Violation> violation_;
    Events events_;
};

} // namespace fangkuai
