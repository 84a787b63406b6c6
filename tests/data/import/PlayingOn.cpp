#include "data/import/PlayingOn.h"

#include "ai/moves/InstantPlay.h"

namespace fangkuai::test {

std::size_t turnsThatRepeat(const Transcript& transcript, std::size_t turn)
{
    Match match(transcript.setupFrom(turn));
    const auto tap = [&match](Action action) {
        for (const auto kind : {KeyChange::Kind::Press, KeyChange::Kind::Release})
            match.apply(Seat::First, KeyChange{kind, action});
    };
    std::size_t repeated = 0;
    for (const coach::RecordedTurn& recorded : std::span(transcript.turns).subspan(turn)) {
        const Game& game = match.game();
        const coach::Problem& problem = recorded.problem;
        if (game.board() != problem.board || !game.piece() || game.piece()->type != problem.queue.front().type
            || game.heldPiece() != problem.heldPiece)
            break;
        ++repeated;
        if (recorded.played.useHold)
            tap(Action::Hold);
        const std::optional<Route> route = routeTo(game, recorded.played.placement);
        if (!route)
            break;
        for (const Action action : tapsOf(game, *route))
            tap(action);
    }
    return repeated;
}

} // namespace fangkuai::test
