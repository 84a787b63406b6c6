#include "platform/input/PadPoller.h"

namespace fangkuai {
namespace {

/// While no pad is attached, this search is all that wakes a paused game.
constexpr Millis searchInterval{1500};
/// Common pads report about this often.
constexpr Millis readInterval{4};

} // namespace

PadPoller::PadPoller()
{
    searchTimer_.setInterval(searchInterval);
    readTimer_.setInterval(readInterval);
    readTimer_.setTimerType(Qt::PreciseTimer);
    connect(&searchTimer_, &QTimer::timeout, this, &PadPoller::search);
    connect(&readTimer_, &QTimer::timeout, this, &PadPoller::read);
}

void PadPoller::setActive(bool active)
{
    if (!active) {
        searchTimer_.stop();
        readTimer_.stop();
        return;
    }
    if (!source_)
        source_ = openPadSource();
    if (!source_)
        return;
    // Gamepads has released every button, so those that are still held must be reported again.
    reported_.reset();
    searchTimer_.start();
    search();
}

void PadPoller::search()
{
    // A pad that has gone is reported before another takes its place.
    read();
    source_->adoptNewPads();
    read();
}

void PadPoller::read()
{
    const auto now = std::chrono::floor<Millis>(std::chrono::steady_clock::now().time_since_epoch());
    const PadSource::Samples samples = source_->read();
    PadStates states;
    for (int pad = 0; pad < maxPads; ++pad) {
        if (samples[pad])
            states[pad] = filters_[pad].update(*samples[pad], now);
        else
            filters_[pad] = {};
    }

    if (states == PadStates())
        readTimer_.stop();
    else if (!readTimer_.isActive())
        readTimer_.start();

    if (reported_ != states) {
        reported_ = states;
        emit changed(states);
    }
}

} // namespace fangkuai

#include "moc_PadPoller.cpp"
