#pragma once

#include <cstdint>

namespace fangkuai {

/// By place, since makers print different letters. The D-pad and the left stick both give the four directions.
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
