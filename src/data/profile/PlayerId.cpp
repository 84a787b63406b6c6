#include "data/profile/PlayerId.h"

#include <algorithm>

namespace fangkuai {

std::optional<PlayerId> PlayerId::parse(const QString& text)
{
    constexpr qsizetype longest = 40;
    const auto isDigit = [](QChar each) { return each >= u'0' && each <= u'9'; };
    const auto isAllowed = [&](QChar each) { return isDigit(each) || (each >= u'a' && each <= u'z') || each == u'-'; };
    if (text.isEmpty() || text.size() > longest || !isDigit(text.front()) || !std::ranges::all_of(text, isAllowed))
        return std::nullopt;
    PlayerId id;
    id.text_ = text;
    return id;
}

std::optional<PlayerId> PlayerId::of(const Occupant& occupant)
{
    return parse(QString::fromStdString(occupant.player));
}

std::optional<Seat> PlayerId::seatAsHost(const Seating& seating) const
{
    if (seating[seating.viewpoint].player.empty())
        return seating.viewpoint;
    const auto found = std::ranges::find_if(allSeats, [&](Seat seat) { return of(seating[seat]) == *this; });
    return found != allSeats.end() ? std::optional(*found) : std::nullopt;
}

} // namespace fangkuai
