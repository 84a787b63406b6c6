#pragma once

#include "game/core/Match.h"

#include <string>

namespace fangkuai::test {

/// All that can be seen of \a match, as text: equal matches give equal text, and a difference can be read.
/// It shares nothing with Digest, so it also tests that.
std::string stateOf(const Match& match);

/// True too when there is no piece in play, and for a Console piece that has not moved since it appeared.
bool pieceFits(const Game& game);

} // namespace fangkuai::test
