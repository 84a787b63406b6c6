#pragma once

#include "game/core/Match.h"

namespace fangkuai {

/// The stretch of a match from one split to the next.
struct Section {
    /// The goal's progress at which it ends.
    int end = 0;
    /// So far, unless it is done.
    Duration time{};
    bool isDone = false;
};

/// Those that have begun, the earliest first. None unless the goal is a level and the game takes splits.
std::vector<Section> sectionsOf(const Match& match);

} // namespace fangkuai
