#include "platform/audio/AudioOutput.h"

#include "platform/audio/Mixer.h"

#include <algorithm>

namespace fangkuai {
namespace {

constexpr Millis checkInterval{250};
constexpr Millis firstRetryDelay{1000};
constexpr Millis longestRetryDelay{16'000};
/// A sound that has waited longer than this for the device no longer matches what is on screen.
constexpr Millis longestWait{250};
/// A device stays open at most this long to finish its sounds. On one that has stalled, they would never end.
constexpr Millis longestLinger{4000};

} // namespace

AudioOutput::AudioOutput(std::shared_ptr<Mixer> mixer) : mixer_(std::move(mixer))
{
    connect(&timer_, &QTimer::timeout, this, &AudioOutput::check);
}

void AudioOutput::setWanted(bool wanted)
{
    if (!hasAudioLibrary())
        return;
    wanted_ = wanted;
    closeBy_.setRemainingTime(longestLinger);
    retryDelay_ = firstRetryDelay;
    // Going through the timer means that only the last of the requests queued behind a slow device is acted on.
    timer_.start(device_ ? checkInterval : Millis::zero());
}

void AudioOutput::check()
{
    if (device_) {
        const bool finishing = !mixer_->isQuiet() && !closeBy_.hasExpired();
        if (!device_->isLost() && (wanted_ || finishing))
            return;
        device_.reset();
        emit openChanged(false);
    } else if (wanted_) {
        open();
    }

    if (device_)
        timer_.start(checkInterval);
    else if (wanted_)
        retryLater();
    else
        timer_.stop();
}

void AudioOutput::open()
{
    device_ = openAudioDevice(*mixer_);
    if (!device_)
        return;
    mixer_->restart(std::chrono::steady_clock::now() - longestWait);
    device_->start();
    retryDelay_ = firstRetryDelay;
    emit openChanged(true);
}

void AudioOutput::retryLater()
{
    timer_.start(retryDelay_);
    retryDelay_ = std::min(2 * retryDelay_, longestRetryDelay);
}

} // namespace fangkuai

#include "moc_AudioOutput.cpp"
