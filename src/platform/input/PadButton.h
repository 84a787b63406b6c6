#pragma once

#include <cstdint>

namespace fangkuai {

/// Buttons are named by place, since makers print different letters. The D-pad and the left stick both give directions.
enum class PadButton : std::uint8_t {
    Left,
    Right,
    Up,
    Down,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Back,
    Start,
};

} // namespace fangkuai
