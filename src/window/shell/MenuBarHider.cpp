#include "window/shell/MenuBarHider.h"

#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QWindow>

namespace fangkuai {

MenuBarHider::MenuBarHider(QMainWindow& window) : QObject(&window), window_(window)
{
    // The shortcuts of a hidden menu bar work only if the window has the actions too.
    for (const QMenu* menu : window.menuBar()->findChildren<QMenu*>()) {
        // An open menu swallows the release of Alt.
        connect(menu, &QMenu::aboutToShow, this, [this] { altIsDown_ = false; });
        connect(menu, &QMenu::aboutToHide, this, &MenuBarHider::refreshLater);
        for (QAction* action : menu->actions()) {
            if (!action->shortcut().isEmpty())
                window.addAction(action);
        }
    }
    window.installEventFilter(this);
}

bool MenuBarHider::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &window_)
        watchWindow(*event);
    else
        watchInput(*event);
    return false;
}

void MenuBarHider::watchWindow(const QEvent& event)
{
    if (event.type() == QEvent::Show || event.type() == QEvent::WindowStateChange
        || event.type() == QEvent::WindowDeactivate) {
        // The native window receives every mouse move and key, whichever widget they are for.
        if (QWindow* native = window_.windowHandle()) {
            if (window_.isFullScreen())
                native->installEventFilter(this);
            else
                native->removeEventFilter(this);
        }
        altIsDown_ = pointerIsAtTop_ = false;
        refresh();
    }
    // Alt reaches the window only if it is not bound to a game control. The menu bar receives it next, and must be
    // visible by then.
    if (event.type() == QEvent::ShortcutOverride && static_cast<const QKeyEvent&>(event).key() == Qt::Key_Alt) {
        altIsDown_ = true;
        refresh();
    }
}

void MenuBarHider::watchInput(const QEvent& event)
{
    if (event.type() == QEvent::MouseMove) {
        const int triggerHeight = window_.menuBar()->isVisible() ? window_.menuBar()->height() : 2;
        pointerIsAtTop_ = static_cast<const QMouseEvent&>(event).position().y() < triggerHeight;
        refresh();
    } else if (event.type() == QEvent::KeyRelease) {
        altIsDown_ = altIsDown_ && static_cast<const QKeyEvent&>(event).key() != Qt::Key_Alt;
        refreshLater();
    }
}

/// Refreshes after the menu bar has handled the current event.
void MenuBarHider::refreshLater()
{
    QMetaObject::invokeMethod(this, &MenuBarHider::refresh, Qt::QueuedConnection);
}

void MenuBarHider::refresh()
{
    QMenuBar* bar = window_.menuBar();
    const bool isInUse =
        bar->hasFocus() || (bar->activeAction() != nullptr && bar->activeAction()->menu()->isVisible());
    bar->setVisible(!window_.isFullScreen() || altIsDown_ || pointerIsAtTop_ || isInUse);
}

} // namespace fangkuai

#include "moc_MenuBarHider.cpp"
