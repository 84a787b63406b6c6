#include "platform/audio/MusicTrack.h"

namespace fangkuai {

MusicTrack::MusicTrack(std::vector<Tune> tunes) : sequencer_(std::move(tunes))
{
}

void MusicTrack::render(std::span<float> samples)
{
    if (fader_.isClosed() && !isAudible())
        return;
    sounding_ = true;
    if (fader_.isClosed() && changeRequested_.exchange(false))
        sequencer_.skipTune();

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
