#pragma once

#include "ai/moves/FrameState.h"
#include "game/core/Command.h"

// What the two kinds of pilot are told, and what they answer.
namespace fangkuai::bot {

struct Pace {
    /// From the start of a turn to its drop, unless gravity forces haste or the hands are too slow.
    Millis pieceTime{};
    /// Always holds Down as a person would, even if tapping it is the only way to keep the time.
    bool patient = false;
    /// For games that count frames.
    KeySpeed hands{};
};

struct Wait {
    Duration until{};
};
/// The piece has locked, or the plan is out of reach. No key is held.
struct Done {};
/// A Handling is for the seat to take on, as a person sets theirs for the speed at which they play.
using PilotAction = std::variant<KeyChange, Handling, Wait, Done>;

} // namespace fangkuai::bot
