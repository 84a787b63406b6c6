#include "game/core/Seating.h"

#include <algorithm>

namespace fangkuai {

bool Occupant::isValid() const
{
    return handling.isValid() && name.size() <= longestName && player.size() <= longestName
        && (!animal || (kind == Kind::Computer && indexOf(*animal) < allAnimals.size()));
}

std::span<const Seat> Seating::seats() const
{
    return std::span(allSeats).first(occupants.back().kind == Occupant::Kind::Nobody ? 1 : 2);
}

std::vector<Seat> Seating::seatsOf(Occupant::Kind kind) const
{
    std::vector<Seat> found;
    for (const Seat seat : allSeats) {
        if ((*this)[seat].kind == kind)
            found.push_back(seat);
    }
    return found;
}

void Seating::setLocalHandling(const Handling& handling)
{
    for (Occupant& occupant : occupants) {
        if (occupant.kind != Occupant::Kind::Remote)
            occupant.handling = occupant.kind == Occupant::Kind::Local ? handling : Handling();
    }
}

bool Seating::isValid() const
{
    return occupants.front().kind != Occupant::Kind::Nobody && (*this)[viewpoint].kind != Occupant::Kind::Nobody
        && std::ranges::all_of(occupants, &Occupant::isValid);
}

} // namespace fangkuai
