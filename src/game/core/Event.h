#pragma once

#include "game/core/Board.h"
#include "game/core/Scoring.h"

#include <numeric>

namespace fangkuai {

/// Describes one placed piece and all that it achieved.
struct Lock {
    Piece piece{};
    /// How many rows the piece fell in the hard drop that locked it.
    int dropRows = 0;
    Board::RowSet fullRows{};
    Clear clear{};
    std::int64_t points = 0;
    int attack = 0;
    /// The rows of the attack that came from a surge.
    int surge = 0;
    /// What was left of each part of the attack for the opponent, after cancelling incoming garbage.
    Attack::Parts sent{};
    bool finesseFault = false;

    [[nodiscard]] int rowsSent() const { return std::accumulate(sent.begin(), sent.end(), 0); }

    friend bool operator==(const Lock&, const Lock&) = default;
};

/// An event is something that a player would see or hear happen.
struct Event {
    enum class Kind : std::uint8_t {
        Shifted,
        Turned,
        Held,
        Locked,
        LevelledUp,
        GarbageRose,
        RoundWon,
        LanternFreed,
        Helped, ///< A partner's clear has taken rows off this seat's board.
    };

    Kind kind = Kind::Shifted;
    Duration at{};
    Seat seat = Seat::First;
    /// Only a Locked event fills this in.
    Lock lock{};
    /// Only a LanternFreed event fills this in.
    Point cell{};

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

} // namespace fangkuai
