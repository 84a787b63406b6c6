#pragma once

#include "ai/moves/Plan.h"
#include "ai/moves/Position.h"

namespace fangkuai {

/// The keys to hold from one frame on.
struct KeyHold {
    FrameNumber from = 0;
    KeySet keys{};
};

/// In order of time. After the last key hold the piece is left to lock.
using FrameRoute = std::vector<KeyHold>;

/// Where the hands of \a position, which must have a frame state, can lock its piece. Each set of cells appears once.
std::vector<Placement> placementsInReach(const Position& position);

/// An early way with few presses to one of those. It has no soft drop.
std::optional<FrameRoute> findFrameRoute(const Position& position, const Plan& plan);

/// Those that \a plan needs held as the piece appears. None once it has, or if there is no route.
KeySet keysBeforeEntry(const Position& position, const Plan& plan);

} // namespace fangkuai
