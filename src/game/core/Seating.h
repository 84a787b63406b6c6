#pragma once

#include "game/core/Handling.h"
#include "game/core/Zodiac.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fangkuai {

/// Describes whoever plays in one seat.
struct Occupant {
    enum class Kind : std::uint8_t { Nobody, Local, Computer, Remote };

    /// The limit is in bytes.
    static constexpr std::size_t longestName = 128;
    static constexpr std::string_view guest = "guest";

    Kind kind = Kind::Nobody;
    /// A computer that is none of the animals plays at full strength.
    std::optional<Animal> animal{};
    /// The name is in UTF-8. If it is empty, the window shows a word such as "You" or "Computer".
    std::string name{};
    /// The handling with which the match begins.
    Handling handling{};
    /// Where two people share a computer, this is the id of the player whose result it is, or `guest`.
    std::string player{};

    [[nodiscard]] bool isValid() const;
    friend bool operator==(const Occupant&, const Occupant&) = default;
};

/// Says who plays a match, and from whose seat it is seen.
struct Seating {
    std::array<Occupant, allSeats.size()> occupants{Occupant{Occupant::Kind::Local}};
    /// The seat that "you" refers to. Its board is shown first, and its result is the one that is kept.
    Seat viewpoint = Seat::First;

    Occupant& operator[](Seat seat) { return occupants[indexOf(seat)]; }
    const Occupant& operator[](Seat seat) const { return occupants[indexOf(seat)]; }

    /// Returns the seats that are taken.
    [[nodiscard]] std::span<const Seat> seats() const;
    [[nodiscard]] std::vector<Seat> seatsOf(Occupant::Kind kind) const;
    /// Returns the viewpoint's opponent, whose kind is Nobody in solo play.
    [[nodiscard]] const Occupant& rival() const { return (*this)[opposite(viewpoint)]; }
    [[nodiscard]] bool isLocal(Seat seat) const { return (*this)[seat].kind == Occupant::Kind::Local; }
    /// Whether no person at this computer plays.
    [[nodiscard]] bool isWatched() const { return seatsOf(Occupant::Kind::Local).empty(); }
    /// Whether two people play at this computer.
    [[nodiscard]] bool isShared() const { return seatsOf(Occupant::Kind::Local).size() > 1; }

    /// Gives \a handling to the people at this computer, and the default handling to computer players.
    void setLocalHandling(const Handling& handling);

    [[nodiscard]] bool isValid() const;
    friend bool operator==(const Seating&, const Seating&) = default;
};

} // namespace fangkuai
