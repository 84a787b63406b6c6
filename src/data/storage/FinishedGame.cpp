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
    std::optional<Seat> hostsSeat;
    std::vector<FinishedGame> forOthers;
    for (const Seat seat : seating.seats()) {
        const std::optional<PlayerId> player = seating.isShared() ? PlayerId::of(seating[seat]) : std::nullopt;
        if (player == host.id || (seat == seating.viewpoint && seating[seat].player.empty()))
            hostsSeat = seat;
        else if (player)
            forOthers.push_back(seenFrom(seat, {*player, QString::fromStdString(seating[seat].name)}));
    }

    FinishedGame game = seenFrom(hostsSeat.value_or(seating.viewpoint), host);
    if (!hostsSeat)
        game.result.own = Result::Totals();
    game.forOthers = std::move(forOthers);
    return game;
}

} // namespace fangkuai
