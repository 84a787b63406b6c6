#pragma once

#include "data/import/GameFile.h"

namespace fangkuai::cli {

/// One player's part in one round, of any kind of file.
struct ListedGame {
    /// These two count from 1, in the order of the file.
    int round = 1;
    int player = 1;
    QString name{};
    /// The source refers to the file.
    OrFailure<coach::TurnSource> turns;
};

/// Lists the games of \a file, which must have been read. One of our matches has a game for each seat of each round.
std::vector<ListedGame> gamesIn(const GameFile& file);

/// Returns the turns of the seat with that number, from 1, in one \a round or in all.
coach::TurnSource turnsOfSeat(const Replay& replay, int player, std::optional<int> round);

} // namespace fangkuai::cli
