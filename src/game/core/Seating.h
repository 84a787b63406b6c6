#pragma once

#include "game/core/Handling.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fangkuai {

/// Whoever has one seat.
struct Occupant {
    enum class Kind : std::uint8_t { Nobody, Local, Computer, Remote };

    static constexpr Range<int> computerLevels{1, 5};
    /// In bytes.
    static constexpr std::size_t longestName = 128;

    Kind kind = Kind::Nobody;
    /// A computer without one plays at full strength.
    std::optional<int> computerLevel{};
    /// UTF-8. Without one, the seat is called by who has it.
    std::string name{};
    /// As the match begins.
    Handling handling{};

    [[nodiscard]] bool isValid() const;
    friend bool operator==(const Occupant&, const Occupant&) = default;
};

/// Who plays a match, and from where it is seen.
struct Seating {
    std::array<Occupant, allSeats.size()> occupants{Occupant{Occupant::Kind::Local}};
    /// The seat that "you" means: its board leads, and its result is the one that is kept.
    Seat viewpoint = Seat::First;

    Occupant& operator[](Seat seat) { return occupants[indexOf(seat)]; }
    const Occupant& operator[](Seat seat) const { return occupants[indexOf(seat)]; }

    /// Those that are taken.
    [[nodiscard]] std::span<const Seat> seats() const;
    [[nodiscard]] std::vector<Seat> seatsOf(Occupant::Kind kind) const;
    /// Who faces the viewpoint; Nobody in solo play.
    [[nodiscard]] const Occupant& rival() const { return (*this)[opposite(viewpoint)]; }
    [[nodiscard]] bool isLocal(Seat seat) const { return (*this)[seat].kind == Occupant::Kind::Local; }
    /// Nobody at this computer plays.
    [[nodiscard]] bool isWatched() const { return seatsOf(Occupant::Kind::Local).empty(); }
    /// Two people play at this computer.
    [[nodiscard]] bool isShared() const { return seatsOf(Occupant::Kind::Local).size() > 1; }

    /// People at this computer get \a handling, and computers the default.
    void setLocalHandling(const Handling& handling);

    [[nodiscard]] bool isValid() const;
    friend bool operator==(const Seating&, const Seating&) = default;
};

} // namespace fangkuai
