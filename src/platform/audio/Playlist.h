#pragma once

#include "platform/audio/Tune.h"

namespace fangkuai {

/// Reads the tunes of resources/music in the order of their names. One with an error is left out, with a warning.
std::vector<Tune> readPlaylist();

} // namespace fangkuai
