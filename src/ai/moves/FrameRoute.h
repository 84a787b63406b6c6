#pragma once

#include "ai/moves/Plan.h"
#include "ai/moves/Position.h"

namespace fangkuai {

/// The keys to hold from one frame on.
struct KeyHold {
    FrameNumber from = 0;
    KeySet keys{};
};

/// Key holds in order of time. After the last one, the piece is left to lock.
using FrameRoute = std::vector<KeyHold>;

/// Returns where the piece can be locked at the key speed of \a position, which must have a frame state. Each set of
/// cells appears once.
std::vector<Placement> placementsInReach(const Position& position);

/// Returns an early route with few presses for \a plan, or nothing if it is out of reach. It has no soft drop.
std::optional<FrameRoute> findFrameRoute(const Position& position, const Plan& plan);

/// Returns the keys that \a plan needs held as the piece appears. There are none once it has, or if there is no route.
KeySet keysBeforeEntry(const Position& position, const Plan& plan);

} // namespace fangkuai
