#pragma once

namespace fangkuai {

class Game;

/// Returns the factor by which the music's tempo is multiplied for \a game. It rises with the level, and in danger.
float musicPaceOf(const Game& game);

} // namespace fangkuai
