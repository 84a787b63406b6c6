#include "play/training/TrainingInput.h"

#include "data/storage/Preferences.h"

#include <QKeyEvent>

namespace fangkuai {

TrainingInput::TrainingInput(GameEngine& engine, const Preferences& preferences, QObject* parent)
    : QObject(parent), engine_(engine), router_(engine)
{
    router_.setBindings(Bindings(preferences.options().keys));
    connect(&router_, &InputRouter::commanded, this, &TrainingInput::commanded);
    connect(&preferences, &Preferences::changed, this, [this, &preferences](const Options& before) {
        if (preferences.options().keys == before.keys)
            return;
        router_.setBindings(Bindings(preferences.options().keys));
        emit keysChanged();
    });
}

void TrainingInput::setOpen(bool open)
{
    isOpen_ = open;
    releaseAll();
}

void TrainingInput::setFocused(bool focused)
{
    isFocused_ = focused;
    if (isOpen_ && !focused)
        releaseAll();
}

void TrainingInput::releaseAll()
{
    router_.releaseAll();
    for (const Action action : allActions)
        engine_.release(action);
}

void TrainingInput::setScheme(Scheme scheme)
{
    if (std::exchange(scheme_, scheme) != scheme)
        emit keysChanged();
}

bool TrainingInput::route(const QKeyEvent& event)
{
    const std::optional<Key> key = Key::of(event);
    if (key && event.type() == QEvent::KeyPress && !event.isAutoRepeat()) {
        const std::optional<Control> control = router_.controlFor(*key);
        if (control && event.spontaneous())
            setScheme(Scheme::Keyboard);
        if (intercept(control))
            return true;
    }
    return router_.route(event);
}

void TrainingInput::route(int pad, PadButton button, bool down)
{
    if (!down || !intercept(router_.controlFor(Key::of(button))))
        router_.route(pad, button, down);
}

bool TrainingInput::takes(PadButton button) const
{
    const std::optional<Control> control = router_.controlFor(Key::of(button));
    return isFocused_ && (isOpen_ || control == Control::Restart || control == Control::Undo);
}

void TrainingInput::change(Action action, bool down)
{
    if (!allows(action))
        return;
    if (down)
        engine_.press(action);
    else
        engine_.release(action);
}

void TrainingInput::tap(Action action)
{
    for (const bool down : {false, true, false})
        change(action, down);
}

void TrainingInput::forgetUsedKeys()
{
    usedKeys_ = {};
    emit usedKeysChanged();
}

bool TrainingInput::intercept(std::optional<Control> control)
{
    if (control != Control::Flip) {
        const std::optional<Action> action = control ? actionOf(*control) : std::nullopt;
        if (action && allows(*action)) {
            usedKeys_ = usedKeys_.with(KeySet(*action));
            emit usedKeysChanged();
        }
        return action && !allows(*action);
    }
    tap(Action::Rotate);
    tap(Action::Rotate);
    return true;
}

} // namespace fangkuai

#include "moc_TrainingInput.cpp"
