#include "data/profile/Options.h"

#include "base/Text.h"

namespace fangkuai {

Setup Options::setupFor(GameKind kind) const
{
    const GameChoice choice = games[kind];
    const bool isVersus = infoOf(kind).hasTwoSeats();
    Setup setup =
        Setup::ofVariant(kind, isVersus && opponent == Opponent::Friend ? Variant::twoPeople : choice.variant);
    setup.level = choice.level;
    setup.interval = choice.interval;
    giveHandling(setup.seating);
    if (isVersus) {
        setup.goal = goals::WinRounds{terms[indexOf(opponent)].rounds};
        setup.handicap = terms[indexOf(opponent)].handicap;
        for (const Seat seat : setup.seating.seatsOf(Occupant::Kind::Local))
            setup.seating[seat].name = nameAt(indexOf(seat)).toStdString();
    }
    return setup;
}

Handling Options::handlingAt(const Seating& seating, Seat seat) const
{
    return seating.seats().size() > 1 ? sides[seat == seating.viewpoint ? 0 : 1].handlingGiven(handling) : handling;
}

void Options::giveHandling(Seating& seating) const
{
    for (const Seat seat : seating.seats())
        seating[seat].handling = seating.isLocal(seat) ? handlingAt(seating, seat) : Handling();
}

QString Options::nameAt(std::size_t side) const
{
    return plainName(sides[side].name.value_or(side == 0 ? name.value_or(QString()) : QString()));
}

} // namespace fangkuai
