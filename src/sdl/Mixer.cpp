#include "sdl/Mixer.h"

#include <algorithm>
#include <cmath>

namespace fangkuai {
namespace {

constexpr int fadeSamples = sampleRate / 200;
constexpr float largestGainStep = 1.0F / fadeSamples;

/// Leaves quiet samples as they are, and bends loud ones so that no sum reaches full scale.
float limit(float sample)
{
    return sample / std::sqrt(1 + sample * sample);
}

} // namespace

void Mixer::Voice::addTo(std::span<float> samples)
{
    for (auto sample = samples.begin(); sample != samples.end() && isSounding(); ++sample, ++position) {
        const float fade = static_cast<float>(std::min(end - position, fadeSamples)) / fadeSamples;
        *sample += fade * waveform.at(position);
    }
}

void Mixer::play(Sound sound, TimePoint now)
{
    Channel& channel = channels_[indexOf(sound.effect)];
    channel.size = sound.size;
    channel.requestedAt = now;
    channel.requested = true;
}

bool Mixer::isQuiet() const
{
    // In this order, because render() sets sounding_ before it takes a request.
    return std::ranges::none_of(channels_, [](const Channel& channel) { return channel.requested.load(); })
        && !sounding_;
}

void Mixer::render(std::span<float> samples)
{
    std::ranges::fill(samples, 0.0F);
    bool sounding = false;
    for (std::size_t effect = 0; effect < effectCount; ++effect) {
        Channel& channel = channels_[effect];
        if (channel.requested && !channel.replaced.isSounding()) {
            sounding_ = true;
            channel.requested = false;
            channel.replaced = channel.current;
            channel.replaced.end = std::min(channel.current.end, channel.current.position + fadeSamples);
            const Waveform waveform({static_cast<SoundEffect>(effect), channel.size});
            channel.current = {.waveform = waveform, .end = waveform.length()};
        }
        for (Voice* voice : {&channel.current, &channel.replaced}) {
            sounding = sounding || voice->isSounding();
            voice->addTo(samples);
        }
    }
    sounding_ = sounding;

    const float gain = gain_;
    if (!sounding) {
        smoothedGain_ = gain;
        return;
    }
    for (float& sample : samples) {
        smoothedGain_ += std::clamp(gain - smoothedGain_, -largestGainStep, largestGainStep);
        sample = smoothedGain_ * limit(sample);
    }
}

void Mixer::restart(TimePoint oldest)
{
    for (Channel& channel : channels_) {
        channel.current = channel.replaced = {};
        if (channel.requestedAt.load() < oldest)
            channel.requested = false;
    }
    sounding_ = false;
    smoothedGain_ = gain_;
}

} // namespace fangkuai
