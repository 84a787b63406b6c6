#include "data/storage/FinishedGame.h"

#include "data/formats/ReplayFile.h"

namespace fangkuai {

FinishedGame FinishedGame::of(const Playthrough& played, const QString& id, std::chrono::sys_seconds date,
                              const Player& host)
{
    const auto seenFrom = [&](Seat seat, const Player& player) {
        Replay replay = played.replay();
        replay.setup.seating.viewpoint = seat;
        FinishedGame game{Result::of(played.match().seenFrom(seat), id, date), replayText(replay)};
        game.result.player = player.id;
        game.result.name = player.name;
        return game;
    };

    const Seating& seating = played.match().seating();
    const std::optional<Seat> hostsSeat = host.id.seatAsHost(seating);
    FinishedGame game = seenFrom(hostsSeat.value_or(seating.viewpoint), host);
    if (!hostsSeat)
        game.result.own = Result::Totals();
    for (const Seat seat : seating.seatsOf(Occupant::Kind::Local)) {
        if (const std::optional<PlayerId> other = PlayerId::of(seating[seat]); other && seat != hostsSeat)
            game.forOthers.push_back(seenFrom(seat, {*other, QString::fromStdString(seating[seat].name)}));
    }
    return game;
}

} // namespace fangkuai
