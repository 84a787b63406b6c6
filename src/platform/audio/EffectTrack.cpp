#include "platform/audio/EffectTrack.h"

#include <algorithm>

namespace fangkuai {

void EffectTrack::Voice::addTo(std::span<float> samples)
{
    if (!isSounding())
        return;
    waveform.addTo(samples, position, end);
    position += static_cast<int>(samples.size());
}

void EffectTrack::play(Sound sound, TimePoint now)
{
    Channel& channel = channels_[indexOf(sound.effect)];
    channel.size = sound.size;
    channel.requestedAt = now;
    channel.requested = true;
}

void EffectTrack::setVolume(int percent)
{
    gain_ = gainOfVolume(percent);
}

bool EffectTrack::isQuiet() const
{
    // The order matters: takeRequests() sets sounding_ before it clears a request.
    return std::ranges::none_of(channels_, [](const Channel& channel) { return channel.requested.load(); })
        && !sounding_;
}

bool EffectTrack::takeRequests()
{
    bool sounding = false;
    for (std::size_t effect = 0; effect < effectCount; ++effect) {
        Channel& channel = channels_[effect];
        if (channel.requested && !channel.replaced.isSounding()) {
            sounding_ = true;
            channel.requested = false;
            channel.replaced = channel.current;
            channel.replaced.end =
                std::min(channel.current.end, channel.current.position + samplesIn(Waveform::fadeTime));
            const Waveform waveform({static_cast<SoundEffect>(effect), channel.size});
            channel.current = {.waveform = waveform, .end = waveform.length()};
        }
        sounding = sounding || channel.current.isSounding() || channel.replaced.isSounding();
    }
    return sounding;
}

bool EffectTrack::render(std::span<float> samples)
{
    if (!sounding_)
        fader_.jumpTo(gain_);
    sounding_ = takeRequests();
    if (!sounding_)
        return false;

    std::ranges::fill(samples, 0.0F);
    for (Channel& channel : channels_) {
        channel.current.addTo(samples);
        channel.replaced.addTo(samples);
    }
    fader_.apply(samples, gain_);
    return true;
}

void EffectTrack::restart(TimePoint oldest)
{
    for (Channel& channel : channels_) {
        channel.current = channel.replaced = {};
        if (channel.requestedAt.load() < oldest)
            channel.requested = false;
    }
    sounding_ = false;
}

} // namespace fangkuai
