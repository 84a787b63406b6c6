#include "play/engine/InputRouter.h"

#include <QKeyEvent>

#include <algorithm>

namespace fangkuai {

InputRouter::InputRouter(GameEngine& engine, QObject* parent) : QObject(parent), engine_(engine)
{
}

void InputRouter::setBindings(const Bindings& bindings)
{
    releaseAll();
    bindings_ = bindings;
}

void InputRouter::setPadCount(int count)
{
    padCount_ = count;
    emit schemesChanged();
}

void InputRouter::setDevices(std::array<Device, 2> devices)
{
    if (std::exchange(devices_, devices) != devices)
        emit schemesChanged();
}

bool InputRouter::route(const QKeyEvent& event)
{
    // A key may be released under another name than it was pressed under: with Shift held, X11 reports Alt as Meta.
    const quint32 scanCode = event.nativeScanCode();
    const auto held = scanCode != 0 ? std::ranges::find(held_, scanCode, &HeldKey::scanCode) : held_.end();
    const std::optional<Key> key = held != held_.end() ? held->key : Key::of(event);
    if (!key || (held == held_.end() && !targetOf(*key, 0)))
        return false;
    // A key pressed with Ctrl is not a move, even if it matched no shortcut.
    const bool isChord = event.modifiers().testFlag(Qt::ControlModifier) && key->usKey() != Qt::Key_Control;
    if (event.type() == QEvent::KeyPress && isChord && !holdsModifier())
        return false;
    // The game repeats held keys by its own clock, and a ShortcutOverride event is only a query.
    if (!event.isAutoRepeat() && event.type() != QEvent::ShortcutOverride) {
        const auto stamp = event.timestamp() != 0 ? GameEngine::Timestamp(event.timestamp()) : std::nullopt;
        changeKey(*key, 0, scanCode, event.type() == QEvent::KeyPress, stamp);
    }
    return true;
}

void InputRouter::route(int pad, PadButton button, bool down)
{
    changeKey(Key::of(button), pad, 0, down, std::nullopt);
}

void InputRouter::releaseAll()
{
    while (!held_.empty())
        changeKey(held_.front().key, held_.front().pad, held_.front().scanCode, false, std::nullopt);
}

std::optional<Control> InputRouter::controlFor(Key key) const
{
    const std::optional<Target> target = targetOf(key, 0);
    return target ? std::optional(target->control) : std::nullopt;
}

bool InputRouter::holdsModifier() const
{
    return std::ranges::any_of(held_, [this](const HeldKey& held) {
        if (held.key.usKey() != Qt::Key_Control)
            return held.key.usKey() == Qt::Key_Alt;
        return held.key == Key::named("LeftCtrl") || engine_.match().seating().isShared()
            || !bindings_.hasTwinCtrls(Scheme::Keyboard);
    });
}

bool InputRouter::claims(const QKeyEvent& event) const
{
    const std::optional<Key> key = Key::of(event);
    const std::optional<Control> control = key ? controlFor(*key) : std::nullopt;
    const bool isPlainMove = control && actionOf(*control) && event.modifiers() == Qt::NoModifier;
    return isPlainMove || (control && key->usKey() == Qt::Key_Alt) || holdsModifier();
}

bool InputRouter::hasOwnPad(const Seating& seating, Seat seat) const
{
    // If both players want a gamepad and only one is connected, the right player gets it.
    const bool isLeft = seat == seating.viewpoint;
    const int needed = isLeft && devices_[1] == Device::Gamepad ? 2 : 1;
    return devices_[isLeft ? 0 : 1] == Device::Gamepad && padCount_ >= needed;
}

Scheme InputRouter::schemeOf(const Seating& seating, Seat seat) const
{
    if (!seating.isShared())
        return Scheme::Keyboard;
    if (hasOwnPad(seating, seat))
        return Scheme::Gamepad;
    if (hasOwnPad(seating, opposite(seat)))
        return Scheme::Keyboard;
    return seat == seating.viewpoint ? Scheme::LeftPlayer : Scheme::RightPlayer;
}

Seat InputRouter::seatOf(Device device, int pad) const
{
    const Seating& seating = engine_.match().seating();
    const Seat left = seating.viewpoint;
    const Seat right = opposite(left);
    if (!seating.isShared())
        return seating.isLocal(left) ? left : right;
    if (device == Device::Keyboard)
        return hasOwnPad(seating, left) ? right : left;
    if (hasOwnPad(seating, left) != hasOwnPad(seating, right))
        return hasOwnPad(seating, left) ? left : right;
    return padCount_ == 1 || pad == 1 ? right : left;
}

std::optional<InputRouter::Target> InputRouter::targetOf(Key key, int pad) const
{
    const Seating& seating = engine_.match().seating();
    const bool onPad = key.padButton().has_value();
    for (const Seat seat : allSeats) {
        const Scheme scheme = schemeOf(seating, seat);
        const bool isHalfKeyboard = scheme == Scheme::LeftPlayer || scheme == Scheme::RightPlayer;
        if (const auto control = isHalfKeyboard ? bindings_.controlFor(scheme, key) : std::nullopt)
            return Target{seat, *control};
    }
    const auto control = bindings_.controlFor(onPad ? Scheme::Gamepad : Scheme::Keyboard, key);
    const Seat seat = seatOf(onPad ? Device::Gamepad : Device::Keyboard, pad);
    const bool plays = seating.isLocal(seat) && (onPad || schemeOf(seating, seat) == Scheme::Keyboard);
    if (!control || (actionOf(*control) && !plays))
        return std::nullopt;
    return Target{seat, *control};
}

void InputRouter::changeKey(Key key, int pad, quint32 scanCode, bool down, GameEngine::Timestamp stamp)
{
    const auto held = std::ranges::find_if(
        held_, [&](const HeldKey& each) { return each.key == key && each.pad == pad && each.scanCode == scanCode; });
    if (!down && held != held_.end()) {
        const Target target = held->target;
        held_.erase(held);
        // Another key may hold the same action down.
        if (std::ranges::find(held_, target, &HeldKey::target) == held_.end())
            engine_.release(allActions[indexOf(target.control)], target.seat, stamp);
    } else if (const auto target = targetOf(key, pad); down && target && held == held_.end()) {
        if (const auto action = actionOf(target->control)) {
            // When a player rolls from one turn key to another, the presses overlap but mean two turns.
            const bool repeats = action == Action::Left || action == Action::Right || action == Action::Down;
            if (!repeats)
                engine_.release(*action, target->seat, stamp);
            held_.push_back({key, pad, scanCode, *target});
            engine_.press(*action, target->seat, stamp);
            if (engine_.state() == GameEngine::State::Running && !engine_.match().rules().allows(*action))
                emit refused(*action);
        } else {
            emit commanded(target->control);
        }
    }
}

} // namespace fangkuai

#include "moc_InputRouter.cpp"
