#include "platform/input/KeyboardWatcher.h"

#include <QGuiApplication>
#include <QWindow>

namespace fangkuai {

std::unique_ptr<QObject> watchKeyboard()
{
    [[maybe_unused]] const QString platform = QGuiApplication::platformName();
#ifdef FANGKUAI_XKB
    if (platform == u"xcb")
        return watchX11Keyboard();
#endif
#ifdef FANGKUAI_WAYLAND
    if (platform.startsWith(u"wayland"))
        return watchWaylandKeyboard();
#endif
#ifdef Q_OS_WIN
    if (platform == u"windows")
        return watchWindowsKeyboard();
#endif
    return nullptr;
}

void announceKeyboardLayout()
{
    if (QWindow* window = QGuiApplication::focusWindow())
        QCoreApplication::postEvent(window, new QEvent(QEvent::KeyboardLayoutChange), Qt::LowEventPriority);
}

} // namespace fangkuai
