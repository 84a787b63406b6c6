#pragma once

#include "game/replay/Playthrough.h"

namespace fangkuai::test {

/// Presses and releases keys at random moments, for \a steps keys or until the match ends.
void mashKeys(Playthrough& playthrough, Random& random, int steps);

/// The taps that put the piece in play somewhere sensible, the last of which locks it where the rules can drop.
/// In frames they only turn and shift it: each needs two frames to itself, and Down must then be held.
/// It is a plain greedy stacker: good enough to clear thousands of rows, and independent of the computer player.
std::vector<Action> tidyMove(const Game& game);

/// Plays tidy moves on \a seat, a key every \a keyInterval, for \a pieces pieces or until the match ends.
void playTidily(Playthrough& playthrough, int pieces, Millis keyInterval = Millis(20), Seat seat = Seat::First);

/// Returns the steps to the side after which a drop covers the most cells. There is always at least one step.
std::vector<Action> carelessSteps(const Game& game);
/// A careless piece hangs over its place for this long, so that the coach sees a choice and not a slip.
inline constexpr Millis timeToMisjudge{1500};
/// Plays three tidy pieces and then a careless one, that many \a times.
void misjudge(Playthrough& playthrough, int times);

} // namespace fangkuai::test
