#pragma once

namespace fangkuai {

class Game;

/// The multiple of its written tempo at which music suits \a game: it rises with the level, and in danger.
float musicPaceOf(const Game& game);

} // namespace fangkuai
