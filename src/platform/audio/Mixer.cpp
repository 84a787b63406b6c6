#include "platform/audio/Mixer.h"

#include <algorithm>
#include <cmath>

namespace fangkuai {
namespace {

/// Leaves all but the loudest samples as they are, and bends those so that no sum reaches full scale.
float limit(float sample)
{
    constexpr float knee = 0.6F;
    constexpr float headroom = 0.35F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + headroom * excess / (headroom + excess), sample);
}

} // namespace

Mixer::Mixer(std::vector<Tune> tunes) : music_(std::move(tunes))
{
}

void Mixer::render(std::span<float> samples)
{
    while (!samples.empty()) {
        const std::size_t count = std::min(samples.size(), blockSamples);
        renderBlock(samples.first(count));
        samples = samples.subspan(count);
    }
}

void Mixer::renderBlock(std::span<float> samples)
{
    std::ranges::fill(samples, 0.0F);
    music_.render(samples);
    // The music alone stays far below the limiter's knee.
    if (const auto effects = std::span(effectSamples_).first(samples.size()); effects_.render(effects)) {
        std::ranges::transform(samples, effects, samples.begin(),
                               [](float music, float effect) { return limit(music + effect); });
    }
}

void Mixer::restart(EffectTrack::TimePoint oldest)
{
    effects_.restart(oldest);
    music_.restart();
}

} // namespace fangkuai
