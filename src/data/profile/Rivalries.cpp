#include "data/profile/Rivalries.h"

namespace fangkuai {
namespace {

/// Identifies the player at \a seat. An opponent with no name, or with the viewpoint's name, is marked by what they
/// are. The mark begins with a tab, which no name can contain.
QString playerAt(const Seating& seating, Seat seat)
{
    const auto nameAt = [&](Seat each) { return QString::fromStdString(seating[each].name).toCaseFolded(); };
    if (const std::optional<int> level = seating[seat].computerLevel)
        return "\tcomputer" + QString::number(*level);
    if (seat == seating.viewpoint || (!nameAt(seat).isEmpty() && nameAt(seat) != nameAt(seating.viewpoint)))
        return nameAt(seat);
    return nameAt(seat) + (seating.isLocal(seat) ? "\tfriend" : "\tremote");
}

struct PlaceInPair {
    QString pair;
    std::size_t index = 0;
};

PlaceInPair placeInPair(const Seating& seating, Seat seat)
{
    const QString own = playerAt(seating, seat);
    const QString other = playerAt(seating, opposite(seat));
    return own < other ? PlaceInPair{own + '\n' + other, 0} : PlaceInPair{other + '\n' + own, 1};
}

} // namespace

void Rivalries::noteWin(const Seating& seating, Seat winner)
{
    const PlaceInPair place = placeInPair(seating, winner);
    if (!byPair_.contains(place.pair) && byPair_.size() >= mostPairs) {
        byPair_.erase(std::min_element(byPair_.begin(), byPair_.end(),
                                       [](Wins one, Wins other) { return one[0] + one[1] < other[0] + other[1]; }));
    }
    ++byPair_[place.pair][place.index];
}

int Rivalries::wins(const Seating& seating, Seat seat) const
{
    const PlaceInPair place = placeInPair(seating, seat);
    return byPair_.value(place.pair)[place.index];
}

} // namespace fangkuai
