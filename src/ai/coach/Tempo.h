#pragma once

#include "ai/moves/KeySequence.h"
#include "game/replay/Replay.h"

#include <stop_token>

namespace fangkuai::coach {

/// Where the time of a race went.
struct Tempo {
    /// The time of one piece, from the previous lock to its own.
    struct Span {
        /// Pieces count from 1.
        int number = 0;
        Millis begin{};
        Millis end{};
        /// Where the piece locked.
        Piece piece{};

        [[nodiscard]] Millis time() const { return end - begin; }
    };

    /// A piece that took more keys than its place needs. Neither list has the drops or the hold.
    struct FinesseFault {
        Span span;
        /// The keys that were pressed, up to mostKeys of them.
        std::vector<KeyUse> pressed;
        std::vector<KeyUse> enough;
        /// How many presses too many were made, as finesseCost() counts them.
        int extraKeys = 0;
    };

    /// A stretch of the way to the goal.
    struct Split {
        /// The first and the last line of the stretch, counted from 1.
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
    /// The slowest pieces, the slowest first. Each took at least twice the usual time, and at least 250 ms more than
    /// it.
    std::vector<Span> hesitations;
    /// The time beyond the usual that all hesitations took, including those that are not listed.
    Millis hesitated{};
    /// The first faults in the order of play, up to mostFaults of them.
    std::vector<FinesseFault> faults;
    int faultCount = 0;
    /// The splits that were completed. The last one ends at the goal, and may be shorter.
    std::vector<Split> splits;
};

/// Whether the game is a race against the clock.
bool hasTempo(const Setup& setup);

/// Measures a verified \a replay for which hasTempo() is true. Returns nothing when stopped.
std::optional<Tempo> tempoOf(const Replay& replay, const std::stop_token& stop = {});

} // namespace fangkuai::coach
