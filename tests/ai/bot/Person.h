#pragma once

#include "ai/bot/Abilities.h"
#include "game/replay/Playthrough.h"

namespace fangkuai::test {

/// How long anyone stays with a game that has no end of its own.
inline constexpr std::chrono::minutes sitting{20};

/// One whole game by a simulated person, in Versus against the computer. Unlike the computer's Pilot, a person cannot
/// hurry the keys, and so is overtaken by gravity. The setup's seed decides the person's errors too.
Match playedBy(const Abilities& abilities, const Setup& setup);

} // namespace fangkuai::test
