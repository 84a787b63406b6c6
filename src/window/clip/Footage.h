#pragma once

#include "window/board/Effects.h"
#include "window/board/Vista.h"

namespace fangkuai {

/// Footage is all that a clip shows, frame by frame. Painting it needs nothing else but a theme.
struct Footage {
    /// A GIF counts in hundredths of a second, and this is a whole number of them.
    static constexpr Millis framePeriod{40};

    /// A shot is one board in one frame, with the effects that begin there.
    struct Shot {
        Scene scene;
        std::vector<Effect> effects{};
    };

    /// A frame has a shot for each board, from left to right.
    using Frame = std::vector<Shot>;

    Vista vista = 1;
    /// There is at least one frame, and all have the same number of shots.
    std::vector<Frame> frames{};

    [[nodiscard]] Millis length() const { return framePeriod * (std::ssize(frames) - 1); }
};

} // namespace fangkuai
