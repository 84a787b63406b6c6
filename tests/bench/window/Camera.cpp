#include "bench/window/Camera.h"

#include <X11/Xutil.h>
#include <poll.h>
#include <sys/shm.h>

#include <stdexcept>

namespace fangkuai::bench {

void Camera::DestroyImage::operator()(XImage* image) const
{
    XDestroyImage(image);
}

Camera::Camera(const Desktop& desktop, Rect area) : display_(desktop.display()), root_(desktop.root()), area_(area)
{
    const int screen = DefaultScreen(display_);
    image_.reset(XShmCreateImage(display_, DefaultVisual(display_, screen), DefaultDepth(display_, screen), ZPixmap,
                                 nullptr, &memory_, area.width, area.height));
    int firstEvent = 0;
    int firstError = 0;
    if (!image_ || image_->bits_per_pixel != 32 || !XDamageQueryExtension(display_, &firstEvent, &firstError))
        throw std::runtime_error("the display needs 24-bit colour, MIT-SHM and DAMAGE");

    memory_.shmid = shmget(IPC_PRIVATE, image_->bytes_per_line * area.height, IPC_CREAT | 0600);
    if (memory_.shmid < 0)
        throw std::runtime_error("no shared memory");
    memory_.shmaddr = image_->data = static_cast<char*>(shmat(memory_.shmid, nullptr, 0));
    XShmAttach(display_, &memory_);
    damage_ = XDamageCreate(display_, root_, XDamageReportNonEmpty);
    XSync(display_, False);
    shmctl(memory_.shmid, IPC_RMID, nullptr);
}

Camera::~Camera()
{
    XDamageDestroy(display_, damage_);
    XShmDetach(display_, &memory_);
    shmdt(memory_.shmaddr);
}

Pixels Camera::grab()
{
    // From here on, any event means that something newer has been drawn.
    XSync(display_, True);
    XDamageSubtract(display_, damage_, None, None);
    if (!XShmGetImage(display_, root_, image_.get(), area_.x, area_.y, AllPlanes))
        throw std::runtime_error("the window does not fit on the screen");
    const auto* first = reinterpret_cast<const std::uint32_t*>(image_->data);
    return {first, first + area_.width * area_.height};
}

std::optional<Clock::time_point> Camera::await(const std::function<bool(const Pixels&)>& wanted,
                                               Clock::time_point deadline)
{
    constexpr int longestPollMs = 20;
    while (Clock::now() < deadline) {
        pollfd connection{ConnectionNumber(display_), POLLIN, 0};
        if (XPending(display_) == 0 && poll(&connection, 1, longestPollMs) <= 0)
            continue;
        const auto announced = Clock::now();
        if (wanted(grab()))
            return announced;
    }
    return std::nullopt;
}

} // namespace fangkuai::bench
