#pragma once

#include "game/core/Place.h"
#include "platform/audio/Tune.h"

#include <optional>

namespace fangkuai {

/// Reads the tunes of resources/music in the order of their names. One with an error is left out, with a warning.
std::vector<Tune> readPlaylist();
/// Reads a tune of resources/music/journey. If it has an error, there is a warning and no tune.
std::optional<Tune> readTuneOf(Place place);

} // namespace fangkuai
