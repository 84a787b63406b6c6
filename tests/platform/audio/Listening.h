#pragma once

#include "platform/audio/Mixer.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <utility>

// Measures what a mixer renders, in place of an ear.
namespace fangkuai::test {

using Samples = std::vector<float>;
using Excerpt = std::span<const float>;

inline void render(Mixer& mixer, std::chrono::duration<double> duration, Samples& samples)
{
    const std::size_t count = std::lround(duration.count() * sampleRate);
    samples.resize(samples.size() + count);
    mixer.render(std::span(samples).last(count));
}

inline Samples render(Mixer& mixer, std::chrono::duration<double> duration)
{
    Samples samples;
    render(mixer, duration, samples);
    return samples;
}

/// Renders until the mixer is quiet, so do not call it while music plays.
inline Samples renderAll(Mixer& mixer)
{
    Samples samples;
    while (!mixer.isQuiet())
        render(mixer, Millis(10), samples);
    return samples;
}

inline Samples samplesOf(Sound sound, int volume = 100)
{
    Mixer mixer;
    mixer.effects().setVolume(volume);
    mixer.effects().play(sound, {});
    return renderAll(mixer);
}

inline float peakOf(Excerpt samples)
{
    float peak = 0;
    for (const float sample : samples)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

/// A click is a jump from one sample to the next. Silence is taken to come before and after.
inline float largestJumpIn(Excerpt samples)
{
    float largest = 0;
    float previous = 0;
    for (const float sample : samples)
        largest = std::max(largest, std::abs(sample - std::exchange(previous, sample)));
    return std::max(largest, std::abs(previous));
}

/// Returns the root mean square, in decibels of full scale.
inline double levelOf(Excerpt samples)
{
    double energy = 0;
    for (const float sample : samples)
        energy += sample * sample;
    return 10 * std::log10(energy / static_cast<double>(samples.size()));
}

/// Returns the level of the loudest 10 ms.
inline double loudestLevelOf(Excerpt samples)
{
    constexpr std::size_t window = samplesIn(Millis(10));
    double loudest = levelOf(samples);
    for (std::size_t start = 0; start + window <= samples.size(); start += window / 4)
        loudest = std::max(loudest, levelOf(samples.subspan(start, window)));
    return loudest;
}

/// Measures one frequency by Goertzel's algorithm. Nothing in the music is high enough to need every sample.
inline double amplitudeAt(double hertz, Excerpt samples)
{
    constexpr std::size_t stride = 6;
    const double angle = 2 * std::numbers::pi * hertz * stride / sampleRate;
    const double feedback = 2 * std::cos(angle);
    double last = 0;
    double beforeLast = 0;
    for (std::size_t i = 0, size = samples.size(); i < size; i += stride) {
        const double next = samples[i] + feedback * last - beforeLast;
        beforeLast = last;
        last = next;
    }
    return 2 * stride * std::abs(last - beforeLast * std::polar(1.0, -angle)) / static_cast<double>(samples.size());
}

} // namespace fangkuai::test
