#include "ai/bot/Beginner.h"

#include "support/RandomPlayer.h"

#include <algorithm>

namespace fangkuai::test {

Player beginner(std::uint64_t seed)
{
    constexpr Millis pieceTime{2500};
    constexpr int piecesForEachSlip = 15;
    const auto choose = [random = Random(seed)](const Position& position) mutable {
        const Game game(*position.rules, {.board = position.board, .piece = position.piece});
        std::vector<Action> keys = tidyMove(game);
        std::erase_if(keys, [](Action key) { return key == Action::Drop || key == Action::Down; });
        if (random.below(piecesForEachSlip) == 0 && !keys.empty() && keys.back() != Action::Rotate)
            keys.pop_back();

        Piece piece = position.piece;
        for (const Action key : keys) {
            piece = key == Action::Rotate ? position.rules->turned(position.board, piece, key).value().piece
                                          : piece.moved({columnStep(key), 0});
        }
        return Plan{{position.rules->landed(position.board, piece)}};
    };
    return {choose, {pieceTime, true}};
}

} // namespace fangkuai::test
