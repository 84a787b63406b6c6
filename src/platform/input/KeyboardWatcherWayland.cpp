#include "platform/input/KeyboardWatcher.h"
#include "platform/input/XkbLayout.h"

#include <QFile>
#include <QGuiApplication>

#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
#include <qpa/qplatformnativeinterface.h>
#endif

#include <wayland-client.h>

#include <utility>

namespace fangkuai {
namespace {

struct WaylandRelease {
    void operator()(wl_registry* registry) const { wl_registry_destroy(registry); }
    void operator()(wl_seat* seat) const { wl_seat_destroy(seat); }
    void operator()(wl_keyboard* keyboard) const { wl_keyboard_release(keyboard); }
};

wl_display* qtWaylandDisplay()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return qGuiApp->nativeInterface<QNativeInterface::QWaylandApplication>()->display();
#else
    return static_cast<wl_display*>(
        QGuiApplication::platformNativeInterface()->nativeResourceForIntegration("wl_display"));
#endif
}

/// Listens to the keyboard alongside Qt, which keeps the keymap to itself. It shares Qt's connection, since only the
/// client with the focus is told which layout is in use. Qt dispatches the events on the interface thread.
class WaylandKeyboardWatcher final : public QObject {
public:
    explicit WaylandKeyboardWatcher(wl_display* display) : registry_(wl_display_get_registry(display))
    {
        static constexpr wl_registry_listener listener{.global = noteGlobal, .global_remove = ignore};
        wl_registry_add_listener(registry_.get(), &listener, this);
    }

private:
    /// This is the first version of wl_seat in which a keyboard can be released.
    static constexpr std::uint32_t seatVersion = 3;

    /// libwayland aborts on an event that has no handler.
    template <class... Arguments>
    static void ignore(Arguments... /*arguments*/)
    {
    }

    static WaylandKeyboardWatcher& self(void* data) { return *static_cast<WaylandKeyboardWatcher*>(data); }

    static void noteGlobal(void* data, wl_registry* registry, std::uint32_t name, const char* interface,
                           std::uint32_t version)
    {
        static constexpr wl_seat_listener listener{.capabilities = noteCapabilities, .name = ignore};
        auto& seat = self(data).seat_;
        if (seat || qstrcmp(interface, wl_seat_interface.name) != 0 || version < seatVersion)
            return;
        seat.reset(static_cast<wl_seat*>(wl_registry_bind(registry, name, &wl_seat_interface, seatVersion)));
        wl_seat_add_listener(seat.get(), &listener, data);
    }

    static void noteCapabilities(void* data, wl_seat* seat, std::uint32_t capabilities)
    {
        static constexpr wl_keyboard_listener listener{.keymap = noteKeymap,
                                                       .enter = ignore,
                                                       .leave = ignore,
                                                       .key = ignore,
                                                       .modifiers = noteModifiers,
                                                       .repeat_info = ignore};
        auto& keyboard = self(data).keyboard_;
        if ((capabilities & WL_SEAT_CAPABILITY_KEYBOARD) == 0) {
            keyboard.reset();
        } else if (!keyboard) {
            keyboard.reset(wl_seat_get_keyboard(seat));
            wl_keyboard_add_listener(keyboard.get(), &listener, data);
        }
    }

    static void noteKeymap(void* data, wl_keyboard* /*keyboard*/, std::uint32_t format, int descriptor,
                           std::uint32_t size)
    {
        QFile file;
        if (!file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle)
            || format != WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1)
            return;
        // The file is mapped instead of read, because other clients may share its position.
        if (const uchar* text = file.map(0, size, QFile::MapPrivateOption))
            self(data).adoptKeymap(reinterpret_cast<const char*>(text), size);
    }

    static void noteModifiers(void* data, wl_keyboard* /*keyboard*/, std::uint32_t /*serial*/,
                              std::uint32_t /*depressed*/, std::uint32_t /*latched*/, std::uint32_t /*locked*/,
                              std::uint32_t group)
    {
        if (std::exchange(self(data).group_, group) != group)
            self(data).publish();
    }

    void adoptKeymap(const char* text, std::size_t size)
    {
        const XkbPointer<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES));
        if (!context)
            return;
        const XkbPointer<xkb_keymap> keymap(xkb_keymap_new_from_buffer(
            context.get(), text, qstrnlen(text, size), XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS));
        state_.reset(keymap ? xkb_state_new(keymap.get()) : nullptr);
        publish();
    }

    void publish()
    {
        if (!state_)
            return;
        xkb_state_update_mask(state_.get(), 0, 0, 0, 0, 0, group_);
        waylandLayout() = layoutOf(*state_);
        announceKeyboardLayout();
    }

    std::unique_ptr<wl_registry, WaylandRelease> registry_;
    std::unique_ptr<wl_seat, WaylandRelease> seat_;
    std::unique_ptr<wl_keyboard, WaylandRelease> keyboard_;
    XkbPointer<xkb_state> state_;
    xkb_layout_index_t group_ = 0;
};

} // namespace

std::unique_ptr<QObject> watchWaylandKeyboard()
{
    return std::make_unique<WaylandKeyboardWatcher>(qtWaylandDisplay());
}

} // namespace fangkuai
