#pragma once

#include "game/core/Match.h"

namespace fangkuai {

/// A section is the stretch of a match from one split to the next.
struct Section {
    /// The goal's progress at which the section ends.
    int end = 0;
    /// The time that the section took, or has taken so far.
    Duration time{};
    bool isDone = false;
};

/// Returns the sections that have begun, in order. Only a game with splits and a level as its goal has any.
std::vector<Section> sectionsOf(const Match& match);

} // namespace fangkuai
