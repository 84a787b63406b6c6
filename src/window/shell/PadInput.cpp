#include "window/shell/PadInput.h"

#include "platform/input/Gamepads.h"
#include "play/session/Session.h"
#include "window/kit/Page.h"
#include "window/shell/Navigator.h"
#include "window/text/GameTexts.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QWindow>

namespace fangkuai {
namespace {

/// This outlasts a pause for thought, yet lets the screen lock when a connected gamepad is not being used.
constexpr std::chrono::minutes screenOnAfterButton{3};

std::optional<Qt::Key> keyFor(PadButton button)
{
    static const QMap<PadButton, Qt::Key> keys{
        {PadButton::Left, Qt::Key_Left},
        {PadButton::Right, Qt::Key_Right},
        {PadButton::Up, Qt::Key_Up},
        {PadButton::Down, Qt::Key_Down},
        {PadButton::South, Qt::Key_Return},
        {PadButton::Start, Qt::Key_Return},
        {PadButton::East, Qt::Key_Escape},
        {PadButton::LeftShoulder, Qt::Key_Backtab},
        {PadButton::RightShoulder, Qt::Key_Tab},
    };
    return keys.contains(button) ? std::optional(keys[button]) : std::nullopt;
}

void tap(Qt::Key key)
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        // An open menu takes the keys without taking the focus.
        QWidget* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (QWidget* target = menu != nullptr ? menu : QApplication::focusWidget()) {
            QKeyEvent event(type, key, Qt::NoModifier);
            QApplication::sendEvent(target, &event);
        }
    }
}

} // namespace

PadInput::PadInput(Gamepads& gamepads, Session& session, const Navigator& navigator, QObject* parent)
    : QObject(parent), navigator_(navigator), screenWaker_(GameTexts::programName(), screenOnAfterButton)
{
    connect(&gamepads, &Gamepads::buttonChanged, this, &PadInput::route);
    connect(&gamepads, &Gamepads::countChanged, &session.input(), &InputRouter::setPadCount);
    connect(&gamepads, &Gamepads::unplugged, this,
            [&session] { session.pauseControl().pause(PauseReason::GamepadGone); });

    const auto followFocus = [this, &gamepads](const QWindow* focused) {
        gamepads.setActive(focused != nullptr);
        if (focused == nullptr)
            screenWaker_.allowSleep();
    };
    connect(qApp, &QApplication::focusWindowChanged, this, followFocus);
    followFocus(QApplication::focusWindow());
}

void PadInput::route(int pad, PadButton button, bool down)
{
    if (down)
        screenWaker_.noteActivity();
    if (down && QWidget::keyboardGrabber() != nullptr)
        return; // The settings are waiting for a button to bind.
    const bool isTaken = navigator_.currentPage()->routePadButton(pad, button, down);
    if (const auto key = keyFor(button); key && down && !isTaken)
        tap(*key);
}

} // namespace fangkuai

#include "moc_PadInput.cpp"
