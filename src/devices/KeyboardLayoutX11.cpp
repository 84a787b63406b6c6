#include "devices/KeyboardLayout.h"

#include <QGuiApplication>

#ifdef FANGKUAI_XKB
#include <xkbcommon/xkbcommon-x11.h>
#endif

#include <memory>

namespace fangkuai {

#ifdef FANGKUAI_XKB
namespace {

/// A dead key types nothing by itself, but has its accent printed on it.
char32_t printedOn(xkb_keysym_t symbol)
{
    constexpr std::u32string_view accents = U"`´^~¯˘˙¨˚˝ˇ¸˛"; // In the order of their keysyms.
    const xkb_keysym_t index = symbol - XKB_KEY_dead_grave;
    return index < accents.size() ? accents[index] : xkb_keysym_to_utf32(symbol);
}

} // namespace
#endif

QHash<int, QString> currentKeyboardLayout()
{
    QHash<int, QString> layout;
#ifdef FANGKUAI_XKB
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    // The offscreen platform offers the interface with no connection behind it.
    const bool connected = x11 != nullptr && x11->connection() != nullptr;
    const int device = connected ? xkb_x11_get_core_keyboard_device_id(x11->connection()) : -1;
    if (device < 0)
        return layout;

    const auto own = []<class T>(T* object, void (*unref)(T*)) {
        return std::unique_ptr<T, void (*)(T*)>(object, unref);
    };
    const auto context = own(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    const auto keymap = own(
        context ? xkb_x11_keymap_new_from_device(context.get(), x11->connection(), device, XKB_KEYMAP_COMPILE_NO_FLAGS)
                : nullptr,
        xkb_keymap_unref);
    const auto state =
        own(keymap ? xkb_x11_state_new_from_device(keymap.get(), x11->connection(), device) : nullptr, xkb_state_unref);
    if (!state)
        return layout;

    constexpr int xkbOffset = 8;
    for (int scanCode = 1; scanCode <= lastTypingScanCode; ++scanCode) {
        const xkb_keycode_t code = scanCode + xkbOffset;
        const xkb_keysym_t* symbols = nullptr;
        const xkb_layout_index_t group = xkb_state_key_get_layout(state.get(), code);
        if (xkb_keymap_key_get_syms_by_level(keymap.get(), code, group, 0, &symbols) < 1)
            continue;
        const char32_t character = printedOn(*symbols);
        if (character > U' ')
            layout[scanCode] = QString::fromUcs4(&character, 1);
    }
#endif
    return layout;
}

} // namespace fangkuai
