#include "data/profile/Options.h"

#include "base/Text.h"

namespace fangkuai {

bool Options::isOnlineName(const QString& importedName) const
{
    return !onlineName.isEmpty() && isSameName(onlineName, importedName);
}

Player Options::asPlayer(const PlayerId& id) const
{
    constexpr qsizetype longestInEarlierReleases = 40;
    return {id, plainName(name.value_or(QString()), longestInEarlierReleases), sealColour, isRemoved, handling};
}

Setup Options::setupFor(GameKind kind, const Roster& roster) const
{
    const GameChoice choice = games[kind];
    const bool isVersus = infoOf(kind).hasTwoSeats();
    Setup setup =
        Setup::ofVariant(kind, isVersus && opponent == Opponent::Friend ? Variant::twoPeople : choice.variant);
    setup.level = choice.level;
    setup.interval = choice.interval;
    if (kind == GameKind::Custom)
        setup = custom.setup();
    if (kind == GameKind::Practice) {
        setup.rules = practiceRules;
        setup.feed = practiceFeed;
    }
    if (isVersus) {
        setup.rules = terms[indexOf(opponent)].rules;
        setup.goal = goals::WinRounds{terms[indexOf(opponent)].rounds};
        setup.handicap = terms[indexOf(opponent)].handicap;
        setup.handicapMoves = terms[indexOf(opponent)].handicapMoves;
        seatPeople(setup.seating, roster);
    }
    giveHandling(setup.seating, roster);
    return setup;
}

Setup Options::seatedIn(Setup stage, const Roster& roster) const
{
    Options seated = *this;
    if (std::ranges::count(sides, Sitter(sitters::Self()), &SeatChoice::sitter) == 0)
        seated.sides.front().sitter = sitters::Self();
    if (stage.seating.seats().size() > 1)
        seated.seatPeople(stage.seating, roster);
    giveHandling(stage.seating, roster);
    return stage;
}

void Options::seatPeople(Seating& seating, const Roster& roster) const
{
    if (!seating.isShared()) {
        seating[seating.viewpoint].name = plainName(name.value_or(QString())).toStdString();
        return;
    }
    const std::array players{playerAt(0, roster), playerAt(1, roster)};
    std::array<QString, 2> names;
    for (std::size_t side = 0; side < names.size(); ++side)
        names[side] = plainName(players[side] ? players[side]->name : sides[side].guestName);
    // Nobody is to beat themselves, so a guest who has the other's name plays without it.
    if (isSameName(names[0], names[1]))
        names[players[1] ? 0 : 1].clear();
    for (const Seat seat : allSeats) {
        const std::optional<Player>& player = players[indexOf(seat)];
        seating[seat].name = names[indexOf(seat)].toStdString();
        seating[seat].player = player ? player->id.text().toStdString() : std::string(Occupant::guest);
    }
}

std::optional<Player> Options::playerAt(std::size_t side, const Roster& roster) const
{
    const Sitter& sitter = sides[side].sitter;
    if (side == 1 && sitter == sides[0].sitter)
        return std::nullopt;
    if (std::holds_alternative<sitters::Self>(sitter))
        return asPlayer(roster.currentId());
    const auto* id = std::get_if<PlayerId>(&sitter);
    const std::optional<Player> player = id != nullptr && *id != roster.currentId() ? roster.find(*id) : std::nullopt;
    return player && !player->isRemoved ? player : std::nullopt;
}

void Options::chooseSitter(std::size_t side, const Sitter& sitter)
{
    if (sitter == sides[side].sitter)
        return;
    const bool isGuest = std::holds_alternative<sitters::Guest>(sitter);
    if (!isGuest && sitter == sides[1 - side].sitter) {
        std::swap(sides[0], sides[1]);
        return;
    }
    sides[side].sitter = sitter;
    // The left side's handling is also the player's own against the computer, so a guest leaves that as it is.
    if (!isGuest || side == 1)
        sides[side].speeds = isGuest ? SeatChoice::Speeds::Standard : SeatChoice::Speeds::AsInSettings;
}

Handling Options::handlingAt(const Seating& seating, Seat seat, const Roster& roster) const
{
    if (seating.seats().size() == 1)
        return handling;
    const std::optional<PlayerId> id = PlayerId::of(seating[seat]);
    const std::optional<Player> other = id && id != roster.currentId() ? roster.find(*id) : std::nullopt;
    return sides[seat == seating.viewpoint ? 0 : 1].handlingGiven(other ? other->handling : handling);
}

void Options::giveHandling(Seating& seating, const Roster& roster) const
{
    for (const Seat seat : seating.seats())
        seating[seat].handling = seating.isLocal(seat) ? handlingAt(seating, seat, roster) : Handling();
}

} // namespace fangkuai
