#include "play/session/WarmUp.h"

#include "data/storage/Preferences.h"

#include <algorithm>

namespace fangkuai {

WarmUp::WarmUp(const Preferences& preferences, const Clock& clock, QObject* parent)
    : QObject(parent), preferences_(preferences), engine_(clock, this), input_(engine_)
{
    connect(&engine_, &GameEngine::happened, this, &WarmUp::follow);
    // Nothing falls, so there is no need to wait for the players after a stall.
    connect(&engine_, &GameEngine::stateChanged, &engine_, [this] {
        if (engine_.stall() > Millis::zero())
            engine_.resume();
    });
}

void WarmUp::start(const Setup& match)
{
    const Options& options = preferences_.options();
    input_.setBindings(Bindings(options.keys));
    input_.setDevices({options.sides[0].device, options.sides[1].device});
    hasDropped_ = {};
    // Practice has no gravity and no end. It is never stored with two seats, but it can be played with them.
    Setup setup = Setup::of(GameKind::Practice);
    setup.seating = match.seating;
    setup.rules = match.rules;
    engine_.start(setup);
}

void WarmUp::stop()
{
    input_.releaseAll();
    engine_.stop();
}

void WarmUp::setAttended(bool attended)
{
    if (attended)
        engine_.resume();
    else
        engine_.pause();
}

bool WarmUp::isReady(Seat seat) const
{
    return hasDropped_[indexOf(seat)] || !engine_.match().seating().isLocal(seat);
}

void WarmUp::follow(const Event& event)
{
    if (event.kind != Event::Kind::Locked || !isPressed(event.seat, Action::Drop))
        return;
    hasDropped_[indexOf(event.seat)] = true;
    if (std::ranges::all_of(allSeats, [this](Seat seat) { return isReady(seat); }))
        emit everyoneIsReady();
}

} // namespace fangkuai

#include "moc_WarmUp.cpp"
