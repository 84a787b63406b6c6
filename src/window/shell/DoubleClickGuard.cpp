#include "window/shell/DoubleClickGuard.h"

#include <QMouseEvent>
#include <QWindow>

namespace fangkuai {

DoubleClickGuard::DoubleClickGuard(QWidget& window) : QObject(&window), window_(window)
{
    window.installEventFilter(this);
}

bool DoubleClickGuard::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &window_) {
        // The native window sees a click before any widget does, and before the click has moved the focus.
        if (event->type() == QEvent::Show)
            window_.windowHandle()->installEventFilter(this);
        return false;
    }
    const auto target = [&] { return window_.childAt(static_cast<QMouseEvent*>(event)->position().toPoint()); };
    if (event->type() == QEvent::MouseButtonPress)
        pressed_ = target();
    else if (event->type() == QEvent::MouseButtonRelease)
        clicked_ = pressed_;
    return event->type() == QEvent::MouseButtonDblClick && target() != clicked_;
}

} // namespace fangkuai
