#include "data/profile/Rivalries.h"

#include "data/profile/PlayerId.h"

namespace fangkuai {
namespace {

/// Identifies the player at \a seat. An opponent with no name, or with the viewpoint's name, is marked by what they
/// are. The mark begins with a tab, which no name can contain.
QString playerAt(const Seating& seating, Seat seat)
{
    const auto nameAt = [&](Seat each) { return QString::fromStdString(seating[each].name).toCaseFolded(); };
    if (const std::optional<Animal> animal = seating[seat].animal)
        return "\tcomputer" + QString::number(numberOf(*animal));
    if (nameAt(seat).isEmpty() && seating[seat].player == Occupant::guest)
        return seat == seating.viewpoint ? "\tguest" : "\tfriend";
    if (seat == seating.viewpoint || PlayerId::of(seating[seat])
        || (!nameAt(seat).isEmpty() && nameAt(seat) != nameAt(seating.viewpoint)))
        return nameAt(seat);
    return nameAt(seat) + (seating.isLocal(seat) ? "\tfriend" : "\tremote");
}

struct PlaceInPair {
    QString pair;
    std::size_t index = 0;
};

PlaceInPair placeInPair(const QString& own, const QString& other)
{
    return own < other ? PlaceInPair{own + '\n' + other, 0} : PlaceInPair{other + '\n' + own, 1};
}

PlaceInPair placeInPair(const Seating& seating, Seat seat)
{
    return placeInPair(playerAt(seating, seat), playerAt(seating, opposite(seat)));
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

bool Rivalries::haveMet(const QString& one, const QString& other) const
{
    return byPair_.contains(placeInPair(one.toCaseFolded(), other.toCaseFolded()).pair);
}

void Rivalries::rename(const QString& before, const QString& after)
{
    for (const QString& pair : byPair_.keys()) {
        const QStringList names = pair.split('\n');
        const qsizetype own = names.indexOf(before.toCaseFolded());
        if (names.size() != 2 || own < 0 || names[1 - own] == after.toCaseFolded())
            continue;
        const Wins wins = byPair_.take(pair);
        const PlaceInPair place = placeInPair(after.toCaseFolded(), names[1 - own]);
        byPair_[place.pair][place.index] += wins[own];
        byPair_[place.pair][1 - place.index] += wins[1 - own];
    }
}

} // namespace fangkuai
