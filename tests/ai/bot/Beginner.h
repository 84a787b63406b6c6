#pragma once

#include "ai/bot/SelfPlay.h"

namespace fangkuai::test {

/// A stand-in for a person new to the game, with none of the computer player's judgement. It is slow, looks at one
/// piece, never holds, tucks or spins, and now and then drops a piece a column short of where it meant to.
Player beginner(std::uint64_t seed);

} // namespace fangkuai::test
