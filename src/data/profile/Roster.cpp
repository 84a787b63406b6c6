#include "data/profile/Roster.h"

#include "base/Text.h"

#include <algorithm>

namespace fangkuai {

void Roster::put(const Player& player)
{
    const auto place = std::ranges::lower_bound(players_, player.id, std::less(), &Player::id);
    if (place != players_.end() && place->id == player.id)
        *place = player;
    else
        players_.insert(place, player);
}

QList<Player> Roster::present() const
{
    QList<Player> players = players_;
    players.removeIf(std::mem_fn(&Player::isRemoved));
    return players;
}

QList<Player> Roster::removed() const
{
    QList<Player> players = players_;
    players.removeIf(std::not_fn(&Player::isRemoved));
    return players;
}

std::optional<Player> Roster::find(const PlayerId& id) const
{
    const auto found = std::ranges::find(players_, id, &Player::id);
    return found != players_.end() ? std::optional(*found) : std::nullopt;
}

std::optional<Player> Roster::named(const QString& name) const
{
    const auto found = std::ranges::find_if(
        players_, [&](const Player& player) { return !player.isRemoved && isSameName(shownName(player), name); });
    return found != players_.end() ? std::optional(*found) : std::nullopt;
}

QString Roster::shownName(const Player& player) const
{
    if (!player.name.isEmpty())
        return player.name;
    return numberedName(std::ranges::lower_bound(players_, player.id, std::less(), &Player::id) - players_.begin() + 1);
}

QString Roster::numberedName(qsizetype number)
{
    return tr("Player %1").arg(number);
}

QString Roster::nextName() const
{
    qsizetype number = present().size() + 1;
    while (named(numberedName(number)))
        ++number;
    return numberedName(number);
}

QString Roster::unusedName(const QString& name) const
{
    QString unused = name;
    while (named(unused))
        unused = withNextNumber(unused, longestPlayerName);
    return unused;
}

int Roster::leastUsedSealColour() const
{
    std::array<int, Player::sealColours> uses{};
    for (const Player& player : present())
        ++uses[player.sealColour];
    return static_cast<int>(std::ranges::min_element(uses) - uses.begin());
}

} // namespace fangkuai
