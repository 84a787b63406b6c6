#include "support/State.h"

#include "game/core/Notation.h"

#include <sstream>

namespace fangkuai::test {

std::string stateOf(const Match& match)
{
    std::ostringstream text;
    text << "at " << match.now().count() << " outcome " << indexOf(match.outcome()) << " ranked " << match.isRanked();
    for (const Seat seat : match.seats()) {
        const Game& game = match.game(seat);
        const Tally& tally = game.tally();
        text << " | rounds " << match.roundsWon(seat) << " score " << tally.score << " lines " << tally.lines
             << " level " << game.level() << " keys " << tally.keys << " faults " << tally.finesseFaults << " waiting "
             << game.garbage().waitingRows() << " due " << game.nextDeadline().count();
        if (const auto& piece = game.piece())
            text << " piece " << letterOf(piece->type) << piece->rotation << '@' << piece->origin.x << ','
                 << piece->origin.y;
        if (const auto held = game.heldPiece())
            text << " hold " << letterOf(*held);
        text << " next ";
        for (const Dealt dealt : game.previews())
            text << letterOf(dealt.type);
        for (const std::string& row : rowsOf(game.board()))
            text << ' ' << row;
    }
    return text.str();
}

bool pieceFits(const Game& game)
{
    if (!game.piece() || game.fits(*game.piece()))
        return true;
    return &game.rules() == &consoleRules() && game.piece() == game.rules().spawned(game.piece()->type);
}

} // namespace fangkuai::test
