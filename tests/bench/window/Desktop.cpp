#include "bench/window/Desktop.h"

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

#include <chrono>
#include <stdexcept>
#include <thread>

namespace fangkuai::bench {

Desktop::Desktop() : display_(XOpenDisplay(nullptr), XCloseDisplay)
{
    if (!display_)
        throw std::runtime_error("no display");
    // A window may be gone by the time it is asked about, and Xlib's own handler would exit.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
}

std::optional<Window> Desktop::firstWindow() const
{
    return property(root(), "_NET_CLIENT_LIST");
}

std::optional<Window> Desktop::activeWindow() const
{
    return property(root(), "_NET_ACTIVE_WINDOW");
}

std::optional<pid_t> Desktop::ownerOf(Window window) const
{
    const auto id = property(window, "_NET_WM_PID");
    return id ? std::optional(static_cast<pid_t>(*id)) : std::nullopt;
}

Rect Desktop::placeOf(Window window) const
{
    XWindowAttributes attributes{};
    if (!XGetWindowAttributes(display(), window, &attributes))
        throw std::runtime_error("the window has closed");
    Rect place{.width = attributes.width, .height = attributes.height};
    Window child = 0;
    XTranslateCoordinates(display(), window, root(), 0, 0, &place.x, &place.y, &child);
    return place;
}

void Desktop::setKey(const std::string& name, bool down)
{
    const KeyCode code = XKeysymToKeycode(display(), XStringToKeysym(name.c_str()));
    if (code == 0)
        throw std::runtime_error("no key is named " + name);
    XTestFakeKeyEvent(display(), code, down, CurrentTime);
    XFlush(display());
}

void Desktop::click(int x, int y)
{
    XTestFakeMotionEvent(display(), DefaultScreen(display()), x, y, CurrentTime);
    for (const bool down : {true, false}) {
        XFlush(display());
        // GTK ignores a click that is quicker than a hand.
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        XTestFakeButtonEvent(display(), Button1, down, CurrentTime);
    }
    XFlush(display());
}

Window Desktop::openOtherWindow()
{
    const Window window = XCreateSimpleWindow(display(), root(), 0, 0, 1, 1, 0, 0, 0);
    XSizeHints hints{};
    hints.flags = USPosition;
    XSetWMNormalHints(display(), window, &hints);
    XMapWindow(display(), window);
    XFlush(display());
    return window;
}

void Desktop::close(Window window)
{
    XDestroyWindow(display(), window);
    XFlush(display());
}

std::optional<unsigned long> Desktop::property(Window window, const char* name) const
{
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long bytesLeft = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display(), window, XInternAtom(display(), name, False), 0, 1, False, AnyPropertyType, &type,
                       &format, &count, &bytesLeft, &data);
    const std::unique_ptr<unsigned long, decltype(&XFree)> items(reinterpret_cast<unsigned long*>(data), XFree);
    return count > 0 ? std::optional(*items) : std::nullopt;
}

} // namespace fangkuai::bench
