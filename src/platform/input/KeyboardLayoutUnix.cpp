#include "platform/input/KeyboardLayout.h"

#ifdef FANGKUAI_XKB

#include "platform/input/XkbLayout.h"

#include <QGuiApplication>

#include <xkbcommon/xkbcommon-x11.h>

namespace fangkuai {
namespace {

QHash<int, QString> x11Layout(xcb_connection_t* connection)
{
    const int device = xkb_x11_get_core_keyboard_device_id(connection);
    const XkbPointer<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES));
    if (device < 0 || !context)
        return {};
    const XkbPointer<xkb_keymap> keymap(
        xkb_x11_keymap_new_from_device(context.get(), connection, device, XKB_KEYMAP_COMPILE_NO_FLAGS));
    const XkbPointer<xkb_state> state(keymap ? xkb_x11_state_new_from_device(keymap.get(), connection, device)
                                             : nullptr);
    return state ? layoutOf(*state) : QHash<int, QString>();
}

} // namespace

QHash<int, QString> currentKeyboardLayout()
{
    if (QGuiApplication::platformName() == u"xcb")
        return x11Layout(qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection());
    return waylandLayout();
}

} // namespace fangkuai

#else

QHash<int, QString> fangkuai::currentKeyboardLayout()
{
    return {};
}

#endif
