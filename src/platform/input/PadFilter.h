#pragma once

#include "game/core/Vocabulary.h"
#include "platform/input/PadButton.h"

#include <bitset>
#include <optional>

namespace fangkuai {

inline constexpr int maxPads = 2;

/// The index is a PadButton.
using PadButtons = std::bitset<indexOf(PadButton::Start) + 1>;
/// Holds the pressed buttons of each pad, or none where no pad is attached.
using PadStates = std::array<std::optional<PadButtons>, maxPads>;

/// Holds what a pad's hardware reports. The stick goes from -1 (left, up) to 1, and the triggers from 0 to 1.
struct PadSample {
    PadButtons buttons{};
    double stickX = 0;
    double stickY = 0;
    double leftTrigger = 0;
    double rightTrigger = 0;
};

/// Turns a pad's raw state into the buttons that the player meant. A stray Up would drop the piece for good.
class PadFilter {
public:
    /// How long a released stick may swing back, and how long a thumb may take to roll past Down.
    static constexpr Millis settleTime{60};

    PadButtons update(const PadSample& sample, Millis now);

private:
    class StickAxis {
    public:
        /// Returns the direction that counts as held: -1, 0 or 1.
        int update(double position, Millis now);

    private:
        int direction_ = 0;
        Millis swingsUntil_ = Millis::min();
    };

    StickAxis stickX_;
    StickAxis stickY_;
    PadButtons held_;
    /// Whether Up came as part of a diagonal. It then counts only after it has been released and pressed again.
    bool upIsStray_ = false;
    Millis downIsStrayUntil_ = Millis::min();
};

} // namespace fangkuai
