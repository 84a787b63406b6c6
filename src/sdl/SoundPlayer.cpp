#include "sdl/SoundPlayer.h"

#include "sdl/Mixer.h"
#include "sdl/Speaker.h"

#include <algorithm>

namespace fangkuai {
namespace {

/// Shorter than the time for which a speaker stays open once it is no longer wanted.
constexpr Millis lastCueTime{200};

} // namespace

SoundPlayer::SoundPlayer(QObject* parent) : QObject(parent), mixer_(std::make_shared<Mixer>())
{
}

void SoundPlayer::setActive(bool active)
{
    active_ = active;
    updateDevice();
}

void SoundPlayer::setVolume(int percent)
{
    // Squared, because the ear hears ratios: a linear slider would do all its work at the bottom.
    const float fraction = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    mixer_->setGain(fraction * fraction);
    audible_ = percent > 0;
    updateDevice();
}

void SoundPlayer::play(const Event& event)
{
    if (!wanted_)
        return;
    for (const Sound sound : soundsOf(event))
        mixer_->play(sound, std::chrono::steady_clock::now());
}

void SoundPlayer::play(Cue cue)
{
    if (wanted_ || !lastCue_.hasExpired())
        mixer_->play(soundOf(cue), std::chrono::steady_clock::now());
}

void SoundPlayer::updateDevice()
{
    const bool wanted = active_ && audible_;
    if (wanted == wanted_)
        return;
    wanted_ = wanted;
    lastCue_.setRemainingTime(lastCueTime);
    if (!thread_) {
        auto speaker = std::make_unique<Speaker>(mixer_);
        connect(this, &SoundPlayer::deviceWanted, speaker.get(), &Speaker::setWanted);
        connect(speaker.get(), &Speaker::openChanged, this, [this](bool open) { open_ = open; });
        thread_.emplace(QStringLiteral("Sound"), std::move(speaker));
    }
    emit deviceWanted(wanted, QPrivateSignal());
}

} // namespace fangkuai
