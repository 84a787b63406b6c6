#pragma once

#include "core/Game.h"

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
/// "left +down wait:100 -down drop*3"
void play(Game& game, std::string_view steps);

/// Of the piece in play.
int leftmostColumn(const Game& game);
int bottomRow(const Game& game);
/// The last lock since events were last taken.
Lock lastLock(Game& game);

} // namespace fangkuai::test
