#pragma once

#include <X11/Xlib.h>

#include <memory>
#include <optional>
#include <string>

namespace fangkuai::bench {

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// Drives the X display, with its window manager, keyboard and mouse.
class Desktop {
public:
    Desktop();

    [[nodiscard]] Display* display() const { return display_.get(); }
    [[nodiscard]] Window root() const { return DefaultRootWindow(display()); }

    [[nodiscard]] std::optional<Window> firstWindow() const;
    [[nodiscard]] std::optional<Window> activeWindow() const;
    [[nodiscard]] std::optional<pid_t> ownerOf(Window window) const;
    [[nodiscard]] Rect placeOf(Window window) const;

    /// \a name is an X keysym, such as "Left" or "Control_L".
    void setKey(const std::string& name, bool down);
    void click(int x, int y);
    /// Opens a tiny window in a corner, to which the window manager gives the focus.
    Window openOtherWindow();
    void close(Window window);

private:
    /// Returns the first item of a property of 32-bit values.
    [[nodiscard]] std::optional<unsigned long> property(Window window, const char* name) const;

    std::unique_ptr<Display, decltype(&XCloseDisplay)> display_;
};

} // namespace fangkuai::bench
