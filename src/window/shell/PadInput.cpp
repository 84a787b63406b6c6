#include "window/shell/PadInput.h"

#include "platform/input/Gamepads.h"
#include "play/session/Session.h"
#include "play/training/AssignmentRunner.h"
#include "play/training/Quiz.h"
#include "window/practice/PracticePanel.h"
#include "window/text/GameTexts.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QWidget>
#include <QWindow>

namespace fangkuai {
namespace {

/// Longer than a pause for thought. A pad that merely lies there must not keep the screen from locking.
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
        if (QWidget* target = QApplication::focusWidget()) {
            QKeyEvent event(type, key, Qt::NoModifier);
            QApplication::sendEvent(target, &event);
        }
    }
}

bool isInPracticePanel(const QWidget* widget)
{
    while (widget != nullptr && qobject_cast<const PracticePanel*>(widget) == nullptr)
        widget = widget->parentWidget();
    return widget != nullptr;
}

} // namespace

PadInput::PadInput(const Context& context, QObject* parent)
    : QObject(parent), context_(context), screenWaker_(GameTexts::programName(), screenOnAfterButton)
{
    Gamepads* pads = &context.gamepads;
    connect(pads, &Gamepads::buttonChanged, this, &PadInput::route);
    connect(pads, &Gamepads::countChanged, &context.session.input(), &InputRouter::setPadCount);
    connect(pads, &Gamepads::unplugged, this, [this] { context_.session.pause(PauseReason::GamepadGone); });

    const auto followFocus = [this, pads](const QWindow* focused) {
        pads->setActive(focused != nullptr);
        if (focused == nullptr)
            screenWaker_.letSleep();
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
    const GameEngine::State state = context_.session.engine().state();
    const bool runs = state == GameEngine::State::Running || state == GameEngine::State::Countdown;
    const std::array stills{&context_.assignmentRunner.exerciseRunner().board().input(),
                            &context_.quiz.board().input()};
    for (TrainingInput* still : stills)
        still->setScheme(Scheme::Gamepad);
    TrainingInput& exercise = *stills[context_.quiz.isActive() ? 1 : 0];
    if (!down) {
        context_.session.input().route(pad, button, down);
        exercise.route(pad, button, down);
    } else if (runs && !isInPracticePanel(QApplication::focusWidget())) {
        context_.session.input().route(pad, button, down);
    } else if (exercise.takes(button)) {
        exercise.route(pad, button, down);
    } else if (const auto key = keyFor(button)) {
        tap(*key);
    }
}

} // namespace fangkuai

#include "moc_PadInput.cpp"
