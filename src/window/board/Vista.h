#pragma once

#include "game/core/Place.h"

#include <variant>

namespace fangkuai {

/// Says which landscape lies behind a page: the hills in the season of a level, or a place of the journey.
using Vista = std::variant<int, Place>;

} // namespace fangkuai
