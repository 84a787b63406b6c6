#pragma once

#include "ai/moves/Keys.h"
#include "game/replay/Replay.h"

#include <stop_token>

namespace fangkuai::coach {

/// Where the time of a race went.
struct Tempo {
    /// One piece, from the lock before it to its own.
    struct Span {
        /// From 1.
        int number = 0;
        Millis begin{};
        Millis end{};
        /// Where it locked.
        Piece piece{};

        [[nodiscard]] Millis time() const { return end - begin; }
    };

    /// A piece that took more keys than its place needs. Neither list has the drops or the hold.
    struct FinesseFault {
        Span span;
        /// The first mostKeys of them.
        std::vector<KeyUse> pressed;
        std::vector<KeyUse> enough;
        /// As finesseCost() counts them.
        int extraKeys = 0;
    };

    /// A stretch of the way to the goal.
    struct Split {
        /// Its first and last line, from 1.
        int first = 0;
        int last = 0;
        /// The number of the piece that began it.
        int firstPiece = 0;
        Millis begin{};
        Millis end{};

        [[nodiscard]] Millis time() const { return end - begin; }
    };

    static constexpr std::size_t mostHesitations = 10;
    static constexpr std::size_t mostFaults = 500;
    static constexpr std::size_t mostKeys = 30;

    std::vector<Span> spans;
    /// The median time of a piece.
    Millis usual{};
    /// Of the pieces that took twice the usual time and a quarter of a second more, the longest; the longest first.
    std::vector<Span> hesitations;
    /// What all such pieces took beyond the usual time.
    Millis hesitated{};
    /// The first mostFaults, in the order of play.
    std::vector<FinesseFault> faults;
    int faultCount = 0;
    /// Those that were completed. The last ends at the goal, and may be shorter.
    std::vector<Split> splits;
};

/// Whether the game is a race against the clock.
bool hasTempo(const Setup& setup);

/// Of a verified \a replay that hasTempo(). None when stopped.
std::optional<Tempo> tempoOf(const Replay& replay, const std::stop_token& stop = {});

} // namespace fangkuai::coach
