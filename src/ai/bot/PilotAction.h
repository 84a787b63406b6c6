#pragma once

#include "ai/moves/Position.h"
#include "game/core/Command.h"

// What the two kinds of pilot are told, and what they answer.
namespace fangkuai::bot {

struct Pace {
    /// The time from the start of a turn to its drop, unless gravity forces haste or the keys are too slow.
    Millis pieceTime{};
    /// Whether to hold Down as a person would, even if only tapping it would keep the time.
    bool patient = false;
    /// This limits the presses in games that count frames.
    KeySpeed keySpeed{};
};

struct Wait {
    Duration until{};
};
/// The piece has locked, or the plan is out of reach. In both cases no key is held.
struct Done {};
/// The preview has shown. The pilot goes on, and asks for a plan from the position in which it can first react.
struct Reconsider {
    Position position;
};
/// A Handling asks the seat to adopt it, just as a person sets theirs for the speed at which they play.
using PilotAction = std::variant<KeyChange, Handling, Wait, Reconsider, Done>;

} // namespace fangkuai::bot
