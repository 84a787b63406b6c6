#include "window/shell/DoubleClickGuard.h"

#include <QAbstractButton>
#include <QMouseEvent>
#include <QWindow>

namespace fangkuai {

DoubleClickGuard::DoubleClickGuard(QWidget& window) : QObject(&window), window_(window)
{
    window.installEventFilter(this);
}

DoubleClickGuard::Hit DoubleClickGuard::hitBy(const QEvent& click) const
{
    QWidget* widget = window_.childAt(static_cast<const QMouseEvent&>(click).position().toPoint());
    const auto* button = qobject_cast<QAbstractButton*>(widget);
    return {widget, button != nullptr ? button->text() : QString()};
}

bool DoubleClickGuard::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &window_) {
        // The native window sees a click before any widget does, and before the click has moved the focus.
        if (event->type() == QEvent::Show)
            window_.windowHandle()->installEventFilter(this);
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress)
        pressed_ = hitBy(*event);
    else if (event->type() == QEvent::MouseButtonRelease)
        clicked_ = pressed_;
    return event->type() == QEvent::MouseButtonDblClick && hitBy(*event) != clicked_;
}

} // namespace fangkuai
