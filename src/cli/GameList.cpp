#include "cli/GameList.h"

#include "base/Text.h"

namespace fangkuai::cli {

coach::TurnSource turnsOfSeat(const Replay& replay, int player, std::optional<int> round)
{
    return [&replay, player, round](const coach::TurnVisitor& visit, const std::stop_token& stop) {
        Replay seen = replay;
        seen.setup.seating.viewpoint = allSeats.at(player - 1);
        const auto visitInRound = [&](coach::RecordedTurn turn) {
            if (!round || turn.round + 1 == round)
                visit(std::move(turn));
        };
        coach::forEachTurn(seen, visitInRound, stop);
    };
}

std::vector<ListedGame> gamesIn(const GameFile& file)
{
    std::vector<ListedGame> games;
    if (const auto* own = std::get_if<Playthrough>(&file)) {
        const Seating& seating = own->match().seating();
        for (int round = 1; round <= own->match().round() + 1; ++round) {
            for (int player = 1; const Seat seat : seating.seats()) {
                games.push_back({round, player, plainName(QString::fromStdString(seating[seat].name)),
                                 turnsOfSeat(own->replay(), player, round)});
                ++player;
            }
        }
        return games;
    }
    for (int round = 1; const ImportedFile::Round& imported : std::get<ImportedFile>(file).rounds) {
        for (int player = 1; const ImportedGame& game : imported) {
            const Transcript* transcript = game.transcript();
            games.push_back({round, player++, game.name,
                             transcript != nullptr ? OrFailure<coach::TurnSource>(coach::turnsOf(transcript->turns))
                                                   : std::get<Failure>(game.played)});
        }
        ++round;
    }
    return games;
}

} // namespace fangkuai::cli
