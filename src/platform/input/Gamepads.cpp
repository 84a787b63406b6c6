#include "platform/input/Gamepads.h"

#include "platform/input/PadPoller.h"

namespace fangkuai {

int Gamepads::count() const
{
    return static_cast<int>(attached_.count());
}

void Gamepads::setActive(bool active)
{
    if (active == active_)
        return;
    active_ = active;
    if (!worker_.isStarted()) {
        auto poller = std::make_unique<PadPoller>();
        connect(this, &Gamepads::activeChanged, poller.get(), &PadPoller::setActive);
        connect(poller.get(), &PadPoller::changed, this, &Gamepads::update);
        worker_.adopt(std::move(poller));
    }
    emit activeChanged(active);
    for (int pad = 0; pad < maxPads; ++pad)
        setButtons(pad, {});
}

void Gamepads::update(const PadStates& states)
{
    for (int pad = 0; pad < maxPads; ++pad) {
        const bool attached = states[pad].has_value();
        if (attached && !attached_[pad]) {
            attached_.set(pad);
            emit countChanged(count());
        }
        setButtons(pad, states[pad].value_or(PadButtons()));
        if (!attached && attached_[pad]) {
            attached_.reset(pad);
            emit countChanged(count());
            emit unplugged();
        }
    }
}

void Gamepads::setButtons(int pad, PadButtons buttons)
{
    // Releases go first, so that a thumb going from Left to Right never holds both.
    for (const bool down : {false, true}) {
        for (std::size_t button = 0; button < buttons.size(); ++button) {
            // active_ is read each time, because a report may arrive after deactivation, and a slot may deactivate us.
            const bool wanted = active_ && buttons[button];
            if (wanted == down && held_[pad][button] != down) {
                held_[pad][button] = down;
                emit buttonChanged(pad, static_cast<PadButton>(button), down);
            }
        }
    }
}

} // namespace fangkuai

#include "moc_Gamepads.cpp"
