#pragma once

#include "game/core/Match.h"

#include <functional>
#include <string>
#include <string_view>

// Positions and keys written the way a scenario writes them, for tests that read like the rules.
namespace fangkuai::test {

using Rows = std::vector<std::string>;

/// From the top down.
Board boardFrom(const Rows& rows);
/// \a count copies of \a row.
Rows repeated(const std::string& row, int count);
/// "T I2 O"
std::vector<Dealt> queueFrom(std::string_view text);

Game gameOf(const Rules& rules, std::string_view queue, const Rows& rows = {}, GameOptions options = {});
/// "left +down wait:100 -down drop*3 frames:2"
void play(Game& game, std::string_view steps);

void tap(Match& match, Action action, Seat seat = Seat::First);
/// By hard drops, in no time.
void topOut(Match& match, Seat seat = Seat::First);

/// Plays frame after frame until \a happened, and returns that frame's number, or -1 after a minute without.
FrameNumber playUntil(Game& game, const std::function<bool(const Game&)>& happened);
FrameNumber playUntilLock(Game& game);
FrameNumber playUntilEntry(Game& game);

/// Of the piece in play.
int leftmostColumn(const Game& game);
int bottomRow(const Game& game);
/// The part of the field from \a topLeft that is \a size cells square, with only the piece in it: ".X./XXX/..."
std::string pictureOfPiece(const Game& game, Point topLeft, int size);
/// The last lock since events were last taken.
Lock lastLock(Game& game);

} // namespace fangkuai::test
