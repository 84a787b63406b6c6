#pragma once

#include "support/RandomPlayer.h"
#include "window/viewer/ReplayFootage.h"

namespace fangkuai::test {

/// Films the first \a length of a game of this \a kind, in which the seats place tidy pieces by turns.
inline Footage tidyFootage(GameKind kind, Millis keyInterval, Millis length)
{
    Setup setup = Setup::of(kind, 1);
    // No attack arrives in a linked match, so no round ends and play never rests.
    setup.linked = setup.hasRivals();
    Playthrough game(setup);
    while (game.now() < length && !game.match().isOver()) {
        for (const Seat seat : game.match().seats())
            playTidily(game, 1, keyInterval, seat);
    }
    Stretch stretch({}, game.now());
    stretch.endAt(length);
    return footageOf(ReplayCursor(game.replay()), stretch, Options(), setup.seating);
}

/// Returns footage that is busier than any game can be: every cell of two boards is dealt anew for each frame.
inline Footage noisyFootage(Millis length)
{
    Random random(1);
    Footage footage = tidyFootage(GameKind::Versus, Millis(50), length);
    for (Footage::Frame& frame : footage.frames) {
        for (Footage::Shot& shot : frame) {
            for (auto& row : shot.scene.tiles)
                std::ranges::generate(row, [&] { return Tile{static_cast<Cell>(random.below(9))}; });
        }
    }
    return footage;
}

} // namespace fangkuai::test
