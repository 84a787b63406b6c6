#pragma once

#include "ai/bot/Abilities.h"
#include "game/replay/Playthrough.h"

namespace fangkuai::test {

/// How long anyone stays with a game that has no end of its own.
inline constexpr std::chrono::minutes sitting{20};
/// A try at a stage that lasts this long is given up.
inline constexpr std::chrono::minutes longestTry{5};

/// One whole game by a simulated person, in Versus against the computer. Unlike the computer's Pilot, a person cannot
/// hurry the keys, and so is overtaken by gravity. The setup's seed decides the person's errors too.
///
/// Key times vary by a third. When a quarter of the fall is shorter than its thinking time, a person thinks less and
/// errs up to four times as much. In Console and Master it chooses before the piece appears, and hits every frame that
/// it aims for.
Match playedBy(const Abilities& abilities, const Setup& setup);
/// Does the same, and keeps the log. A stage for two is played by two such people.
Playthrough playthroughBy(const Abilities& abilities, const Setup& setup);

} // namespace fangkuai::test
