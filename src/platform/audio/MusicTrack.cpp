#include "platform/audio/MusicTrack.h"

#include "platform/audio/Playlist.h"

namespace fangkuai {

MusicTrack::MusicTrack(std::vector<Tune> tunes) : sequencer_(std::move(tunes))
{
}

void MusicTrack::changeTune()
{
    if (placeTune_ == nullptr)
        changeRequested_ = true;
}

void MusicTrack::setPlace(std::optional<Place> place)
{
    const Tune* wanted = nullptr;
    if (place) {
        std::optional<Tune>& tune = placeTunes_[indexOf(*place)];
        if (!tune)
            tune = readTuneOf(*place);
        wanted = tune ? &*tune : nullptr;
    }
    if (placeTune_.exchange(wanted) != wanted)
        changeRequested_ = true;
}

void MusicTrack::render(std::span<float> samples)
{
    if (fader_.isClosed() && !isAudible())
        return;
    sounding_ = true;
    if (fader_.isClosed() && changeRequested_.exchange(false))
        sequencer_.skipTo(placeTune_);

    const float target = playing_ && !changeRequested_ ? gain_.load() : 0;
    // A tune's first note has an attack of its own, which a fade would swallow.
    if (!sequencer_.hasBegun())
        fader_.jumpTo(target);
    sequencer_.addTo(samples, pace_);
    fader_.apply(samples, target);
    sounding_ = !fader_.isClosed();
}

void MusicTrack::restart()
{
    fader_.jumpTo(0);
    sounding_ = false;
}

} // namespace fangkuai
