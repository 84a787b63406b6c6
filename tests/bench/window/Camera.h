#pragma once

#include "bench/window/Desktop.h"

#include <X11/extensions/XShm.h>
#include <X11/extensions/Xdamage.h>

#include <chrono>
#include <cstdint>
#include <functional>
#include <vector>

namespace fangkuai::bench {

using Clock = std::chrono::steady_clock;
using Pixels = std::vector<std::uint32_t>;

/// Watches a part of the screen.
class Camera {
public:
    Camera(const Desktop& desktop, Rect area);
    ~Camera();
    Camera(const Camera&) = delete;
    Camera& operator=(const Camera&) = delete;

    Pixels grab();
    /// Returns when the server announced the first picture that is \a wanted, so the time to look is not counted.
    std::optional<Clock::time_point> await(const std::function<bool(const Pixels&)>& wanted,
                                           Clock::time_point deadline);

private:
    struct DestroyImage {
        void operator()(XImage* image) const;
    };

    Display* display_;
    Window root_;
    Rect area_;
    XShmSegmentInfo memory_{};
    std::unique_ptr<XImage, DestroyImage> image_;
    Damage damage_ = 0;
};

} // namespace fangkuai::bench
