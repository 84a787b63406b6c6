#include "platform/audio/Waveform.h"

#include <algorithm>

namespace fangkuai {
namespace {

using namespace std::chrono_literals;

/// The scale is D major pentatonic, from the D below the middle one. Without semitones, overlapping sounds never clash.
constexpr int lowestDegree = -5;
constexpr auto frequencies = [] {
    constexpr std::array lowestOctave{146.83F, 164.81F, 185.00F, 220.00F, 246.94F};
    std::array<float, 4 * lowestOctave.size() + 1> all{};
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = i < lowestOctave.size() ? lowestOctave[i] : 2 * all[i - lowestOctave.size()];
    return all;
}();

float frequencyOf(int degree)
{
    return frequencies[std::clamp<int>(degree - lowestDegree, 0, frequencies.size() - 1)];
}

/// Returns a sample of a note like a wooden bar under a soft mallet: a quick rise, and an overtone that dies early.
float strike(float turnsPerSample, float bend, int sample, int length)
{
    constexpr int attack = samplesIn(4ms);
    constexpr float overtone = 0.3F;
    const auto age = static_cast<float>(sample);
    const float progress = age / static_cast<float>(length);
    const float left = 1 - progress;
    const float turns = turnsPerSample * age * (1 + (bend - 1) * progress / 2);
    const float envelope = static_cast<float>(std::min(sample, attack)) / attack * left * left * left;
    return envelope * (sineOfTurns(turns) + overtone * left * left * sineOfTurns(2 * turns));
}

} // namespace

Waveform::Phrase Waveform::phraseOf(Sound sound)
{
    // A clear has a note for each row, and grows louder and longer with them.
    const int size = sound.size;
    const float clearLoudness = 0.36F + 0.04F * static_cast<float>(size);
    const Millis clearRing = 220ms + size * 50ms;

    // What is heard many times a second is the shortest and the quietest.
    // clang-format off
    switch (sound.effect) {
    //                                  degree  notes  stride  spacing  ring   loudness  bend   delay
    case SoundEffect::Move:      return {3,     1,     0,      0ms,     30ms,  0.22F};
    case SoundEffect::Turn:      return {6,     1,     0,      0ms,     55ms,  0.22F,    1.12F};
    case SoundEffect::Hold:      return {5,     2,     -2,     45ms,    90ms,  0.26F};
    case SoundEffect::Lock:      return {-2,    1,     0,      0ms,     70ms,  0.40F,    0.9F};
    case SoundEffect::Drop:      return {-2,    1,     0,      0ms,     110ms, 0.70F,    0.4F};
    case SoundEffect::Clear:     return {5,     size,  1,      45ms,    clearRing, clearLoudness};
    case SoundEffect::Spin:      return {12,    3,     -2,     30ms,    160ms, 0.24F};
    case SoundEffect::Perfect:   return {5,     9,     1,      45ms,    420ms, 0.36F};
    case SoundEffect::Combo:     return {5 + size, 1,  0,      0ms,     220ms, 0.30F,    1,     110ms};
    case SoundEffect::LevelUp:   return {3,     4,     2,      80ms,    320ms, 0.32F,    1,     200ms};
    case SoundEffect::Garbage:   return {-5,    2,     1,      60ms,    140ms, 0.52F,    1.25F};
    case SoundEffect::Countdown: return {3,     1,     0,      0ms,     160ms, 0.40F};
    case SoundEffect::Go:        return {5,     2,     5,      0ms,     340ms, 0.30F};
    case SoundEffect::GameOver:  return {4,     4,     -2,     170ms,   520ms, 0.44F};
    case SoundEffect::Finished:  return {0,     3,     5,      120ms,   560ms, 0.40F};
    case SoundEffect::Record:    return {2,     6,     2,      85ms,    520ms, 0.30F,    1,     350ms};
    }
    // clang-format on
    return {};
}

Waveform::Waveform(Sound sound) : phrase_(phraseOf(sound))
{
}

int Waveform::length() const
{
    return samplesIn(phrase_.delay + (phrase_.notes - 1) * phrase_.spacing + phrase_.ring);
}

void Waveform::addTo(std::span<float> samples, int start, int end) const
{
    constexpr int fadeSamples = samplesIn(fadeTime);
    const int ring = samplesIn(phrase_.ring);
    const int stop = std::min(start + static_cast<int>(samples.size()), end);
    const float loudness = phrase_.loudness / fadeSamples;
    const float bend = phrase_.bend;
    for (int note = 0; note < phrase_.notes; ++note) {
        const float turnsPerSample = frequencyOf(phrase_.degree + note * phrase_.stride) / sampleRate;
        const int struck = samplesIn(phrase_.delay + note * phrase_.spacing);
        const int last = std::min(stop, struck + ring);
        for (int sample = std::max(start, struck); sample < last; ++sample) {
            const auto fade = static_cast<float>(std::min(end - sample, fadeSamples));
            samples[sample - start] += loudness * fade * strike(turnsPerSample, bend, sample - struck, ring);
        }
    }
}

} // namespace fangkuai
