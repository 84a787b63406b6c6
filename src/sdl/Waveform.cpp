#include "sdl/Waveform.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fangkuai {
namespace {

using namespace std::chrono_literals;

constexpr int samplesIn(Millis duration)
{
    return static_cast<int>(duration.count() * sampleRate / 1000);
}

/// D major pentatonic, from the D below the middle one. It has no semitones, so sounds that overlap never clash.
constexpr int lowestDegree = -5;
constexpr auto frequencies = [] {
    constexpr std::array lowestOctave{146.83, 164.81, 185.00, 220.00, 246.94};
    std::array<double, 4 * lowestOctave.size() + 1> all{};
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = i < lowestOctave.size() ? lowestOctave[i] : 2 * all[i - lowestOctave.size()];
    return all;
}();

double frequencyOf(int degree)
{
    return frequencies[std::clamp<int>(degree - lowestDegree, 0, frequencies.size() - 1)];
}

/// Like a wooden bar under a soft mallet: a quick rise, and an overtone that dies before the note does.
double strike(double frequency, double bend, int sample, int length)
{
    constexpr double attack = samplesIn(4ms);
    constexpr double overtone = 0.3;
    const double progress = static_cast<double>(sample) / length;
    const double left = 1 - progress;
    const double phase = 2 * std::numbers::pi * frequency * sample / sampleRate * (1 + (bend - 1) * progress / 2);
    const double envelope = std::min(sample / attack, 1.0) * left * left * left;
    return envelope * (std::sin(phase) + overtone * left * left * std::sin(2 * phase));
}

} // namespace

Waveform::Phrase Waveform::phraseOf(Sound sound)
{
    // What is heard many times a second is the shortest and the quietest.
    // clang-format off
    switch (sound.effect) {
    //                              degree  notes       stride  spacing  ring   loudness  bend  delay
    case SoundEffect::Move:      return {3,      1,          0,      0ms,     30ms,  0.09};
    case SoundEffect::Turn:      return {6,      1,          0,      0ms,     55ms,  0.11,     1.12};
    case SoundEffect::Hold:      return {5,      2,          -2,     45ms,    90ms,  0.13};
    case SoundEffect::Lock:      return {-2,     1,          0,      0ms,     70ms,  0.20,     0.9};
    case SoundEffect::Drop:      return {-2,     1,          0,      0ms,     110ms, 0.36,     0.4};
    case SoundEffect::Clear:     return {5,      sound.size, 1,      45ms,    280ms, 0.20};
    case SoundEffect::Spin:      return {12,     3,          -2,     30ms,    160ms, 0.12};
    case SoundEffect::Perfect:   return {5,      9,          1,      45ms,    420ms, 0.16};
    case SoundEffect::Combo:     return {5 + sound.size, 1,  0,      0ms,     220ms, 0.15,     1,    110ms};
    case SoundEffect::LevelUp:   return {3,      4,          2,      80ms,    320ms, 0.16,     1,    200ms};
    case SoundEffect::Garbage:   return {-5,     2,          1,      60ms,    140ms, 0.26,     1.25};
    case SoundEffect::Countdown: return {3,      1,          0,      0ms,     160ms, 0.20};
    case SoundEffect::Go:        return {5,      2,          5,      0ms,     340ms, 0.15};
    case SoundEffect::GameOver:  return {4,      4,          -2,     170ms,   520ms, 0.22};
    case SoundEffect::Finished:  return {0,      3,          5,      120ms,   560ms, 0.20};
    case SoundEffect::Record:    return {2,      6,          2,      85ms,    520ms, 0.15,     1,    350ms};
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

float Waveform::at(int sample) const
{
    const int ring = samplesIn(phrase_.ring);
    double sum = 0;
    for (int note = 0; note < phrase_.notes; ++note) {
        const int age = sample - samplesIn(phrase_.delay + note * phrase_.spacing);
        if (age >= 0 && age < ring)
            sum += strike(frequencyOf(phrase_.degree + note * phrase_.stride), phrase_.bend, age, ring);
    }
    return static_cast<float>(sum * phrase_.loudness);
}

} // namespace fangkuai
