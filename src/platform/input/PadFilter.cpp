#include "platform/input/PadFilter.h"

#include <cmath>

namespace fangkuai {
namespace {

// The gap between the two thresholds keeps a trembling finger from pressing twice.
constexpr double pressTravel = 0.6;
constexpr double releaseTravel = 0.4;

bool isPressed(double travel, bool wasPressed)
{
    return travel > (wasPressed ? releaseTravel : pressTravel);
}

} // namespace

int PadFilter::StickAxis::update(double position, Millis now)
{
    if (direction_ != 0 && !isPressed(position * direction_, true)) {
        direction_ = 0;
        swingsUntil_ = now + settleTime;
    } else if (direction_ == 0 && now >= swingsUntil_ && isPressed(std::abs(position), false)) {
        direction_ = position < 0 ? -1 : 1;
    }
    return direction_;
}

PadButtons PadFilter::update(const PadSample& sample, Millis now)
{
    using enum PadButton;
    const auto pressed = [&](PadButton button) { return sample.buttons[indexOf(button)]; };
    const auto wasHeld = [&](PadButton button) { return held_.test(indexOf(button)); };

    const int x = stickX_.update(sample.stickX, now);
    const int y = stickY_.update(sample.stickY, now);
    const bool up = pressed(Up) || y < 0;
    const bool down = pressed(Down) || y > 0;
    const bool sideways = pressed(Left) || pressed(Right) || std::abs(sample.stickX) > releaseTravel;

    upIsStray_ = up && !wasHeld(Up) && (upIsStray_ || sideways);
    if (!down)
        downIsStrayUntil_ = Millis::min();
    else if (sideways && !wasHeld(Down))
        downIsStrayUntil_ = now + settleTime;

    PadButtons held = sample.buttons;
    held[indexOf(Left)] = pressed(Left) || x < 0;
    held[indexOf(Right)] = pressed(Right) || x > 0;
    held[indexOf(Up)] = up && !upIsStray_;
    held[indexOf(Down)] = down && now >= downIsStrayUntil_;
    held[indexOf(LeftTrigger)] = isPressed(sample.leftTrigger, wasHeld(LeftTrigger));
    held[indexOf(RightTrigger)] = isPressed(sample.rightTrigger, wasHeld(RightTrigger));
    held_ = held;
    return held;
}

} // namespace fangkuai
