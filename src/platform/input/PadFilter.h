#pragma once

#include "game/core/Vocabulary.h"
#include "platform/input/PadButton.h"

#include <bitset>
#include <optional>

namespace fangkuai {

inline constexpr int maxPads = 2;

/// By indexOf(PadButton).
using PadButtons = std::bitset<indexOf(PadButton::Start) + 1>;
/// What is held on each pad; nothing where there is no pad.
using PadStates = std::array<std::optional<PadButtons>, maxPads>;

/// A pad as its hardware reports it. The stick goes from -1 (left, up) to 1, the triggers from 0 to 1.
struct PadSample {
    PadButtons buttons{};
    double stickX = 0;
    double stickY = 0;
    double leftTrigger = 0;
    double rightTrigger = 0;
};

/// Turns what a thumb does into what it means. A stray Up would drop the piece, and that cannot be taken back.
class PadFilter {
public:
    /// How long a stick that was let go may swing, and a thumb may take to roll past Down.
    static constexpr Millis settleTime{60};

    /// The buttons that count as held.
    PadButtons update(const PadSample& sample, Millis now);

private:
    class StickAxis {
    public:
        /// -1, 0 or 1.
        int update(double position, Millis now);

    private:
        int direction_ = 0;
        Millis swingsUntil_ = Millis::min();
    };

    StickAxis stickX_;
    StickAxis stickY_;
    PadButtons held_;
    /// Up came as part of a diagonal, and counts again only once it has been let go.
    bool upIsStray_ = false;
    Millis downIsStrayUntil_ = Millis::min();
};

} // namespace fangkuai
