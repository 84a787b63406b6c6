#pragma once

#include "game/replay/Playthrough.h"

namespace fangkuai {

/// One computer's half of a linked match. It knows no network: the halves pass each other Reports, which may be late,
/// lost, repeated or false.
///
/// The moves of both are merged into one log, as far as both are known. The viewpoint's board runs ahead of that. It
/// depends on no move of the rival's, since an attack acts only once this side has logged its arrival.
class NetworkMatch {
public:
    using Input = std::variant<KeyChange, Handling, Receive>;

    struct Move {
        Millis at{};
        Input input;

        friend bool operator==(const Move&, const Move&) = default;
    };

    /// Each says all that the other side has not yet confirmed, so none has to arrive.
    struct Report {
        static constexpr std::size_t mostMoves = 64;

        /// How many of the other side's moves have come.
        std::uint32_t movesHeard = 0;
        /// How many of the sender's come before these.
        std::uint32_t movesBefore = 0;
        std::vector<Move> moves{};
        /// No move before this time will follow.
        Millis horizon{};
        /// How many checks the merged log has, and the hash of the last.
        std::uint32_t checks = 0;
        std::uint32_t hash = 0;

        friend bool operator==(const Report&, const Report&) = default;
    };

    enum class Violation : std::uint8_t { ImpossibleMove, WrongAttack, OtherState, WrongClock, TooManyMoves };

    /// Between the two clocks. An honest side stops long before, when it hears nothing.
    static constexpr Millis widestGap{8000};
    static constexpr Millis longestFlight = widestGap + Millis(2000);
    static constexpr std::size_t mostMovesInASecond = 250;
    /// So that the replay stays within what a reader accepts.
    static constexpr std::size_t mostMoves = 300'000;

    NetworkMatch(const Setup& setup, std::chrono::sys_seconds date);

    // As in a Playthrough, but for the viewpoint alone. Resign breaks the match off.
    void advanceTo(Millis time);
    void apply(Seat seat, const Command& command);
    void releaseAllKeys();
    /// Does nothing: a check that only one side made would set the logs apart.
    static void mark() {}
    Events takeEvents();
    /// The viewpoint's board as it is now, and the rival's as it was last heard of.
    [[nodiscard]] const Match& match() const { return forecast_; }
    [[nodiscard]] Millis now() const { return now_; }

    [[nodiscard]] Report report() const;
    void hear(const Report& report);

    /// The same on both sides, as far as it goes.
    [[nodiscard]] const Playthrough& agreed() const { return agreed_; }
    /// The first that the rival committed. Nothing more is agreed after it.
    [[nodiscard]] std::optional<Violation> violation() const { return violation_; }
    /// How far this side's clock is ahead of the rival's latest report.
    [[nodiscard]] Millis lead() const { return now_ - rivalHorizon_; }

private:
    struct Part {
        std::vector<Move> moves;
        /// How many of them the merged log has.
        std::size_t merged = 0;
    };

    [[nodiscard]] Seat own() const { return agreed_.match().viewpoint(); }
    [[nodiscard]] Part& partOf(Seat seat) { return parts_[indexOf(seat)]; }
    [[nodiscard]] std::optional<Violation> takeMoves(const Report& report);
    void make(const Input& input);
    void merge();
    void mergeMove(Seat seat);
    void collectAgreed();
    void renewForecast();
    void collectForecast();

    Playthrough agreed_;
    Match forecast_;
    Millis now_{};
    std::array<Part, allSeats.size()> parts_{};
    std::size_t movesConfirmed_ = 0;
    Millis rivalHorizon_{};
    /// Of the merged log's checks, and how much of the log they were taken from.
    std::vector<std::uint32_t> hashes_;
    std::size_t entriesHashed_ = 0;
    std::optional<Violation> violation_;
    Events events_;
};

} // namespace fangkuai
