#include "platform/audio/SoundPlayer.h"

#include "platform/audio/AudioOutput.h"
#include "platform/audio/Mixer.h"
#include "platform/audio/Playlist.h"

#include <QRandomGenerator>

#include <algorithm>

namespace fangkuai {
namespace {

/// A cue is accepted for this long after setActive(false). The AudioOutput keeps its device open for longer.
constexpr Millis lastCueTime{200};

/// The tunes are shuffled so that a player of short games does not hear the same one at every launch.
std::vector<Tune> inRandomOrder(std::vector<Tune> tunes)
{
    std::ranges::shuffle(tunes, *QRandomGenerator::global());
    return tunes;
}

} // namespace

SoundPlayer::SoundPlayer(QObject* parent)
    : QObject(parent), mixer_(std::make_shared<Mixer>(inRandomOrder(readPlaylist())))
{
}

void SoundPlayer::setActive(bool active)
{
    if (playsEffects() && !active)
        lastCue_.setRemainingTime(lastCueTime);
    active_ = active;
    updateDevice();
}

void SoundPlayer::setVolume(int percent)
{
    mixer_->effects().setVolume(percent);
    audible_ = percent > 0;
    updateDevice();
}

void SoundPlayer::play(const Event& event)
{
    if (!playsEffects())
        return;
    for (const Sound sound : soundsOf(event))
        mixer_->effects().play(sound, std::chrono::steady_clock::now());
}

void SoundPlayer::play(Cue cue)
{
    if (playsEffects() || !lastCue_.hasExpired())
        mixer_->effects().play(soundOf(cue), std::chrono::steady_clock::now());
}

void SoundPlayer::setMusicPlaying(bool playing)
{
    mixer_->music().setPlaying(playing);
    updateDevice();
}

void SoundPlayer::setMusicVolume(int percent)
{
    mixer_->music().setVolume(percent);
    updateDevice();
}

void SoundPlayer::setMusicPace(float pace)
{
    mixer_->music().setPace(pace);
}

void SoundPlayer::changeTune()
{
    mixer_->music().changeTune();
}

void SoundPlayer::setPlace(std::optional<Place> place)
{
    mixer_->music().setPlace(place);
}

void SoundPlayer::updateDevice()
{
    const bool wanted = playsEffects() || mixer_->music().isAudible();
    if (wanted == wanted_)
        return;
    wanted_ = wanted;
    if (!worker_.isStarted()) {
        auto output = std::make_unique<AudioOutput>(mixer_);
        connect(this, &SoundPlayer::deviceWanted, output.get(), &AudioOutput::setWanted);
        connect(output.get(), &AudioOutput::openChanged, this, [this](bool open) { open_ = open; });
        worker_.adopt(std::move(output));
    }
    emit deviceWanted(wanted, QPrivateSignal());
}

} // namespace fangkuai

#include "moc_SoundPlayer.cpp"
