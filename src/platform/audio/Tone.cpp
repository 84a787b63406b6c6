#include "platform/audio/Tone.h"

#include "platform/audio/Synthesis.h"

#include <algorithm>
#include <cmath>

namespace fangkuai {
namespace {

using namespace std::chrono_literals;

/// Level and pitch are computed once for this many samples. No attack is shorter.
constexpr std::size_t sliceSamples = samplesIn(2ms);
/// A tone is dropped once it has fallen to this share of its peak.
constexpr float inaudibleLevel = 0.002F;

struct Timbre {
    /// The frequency of the note that is written 1, in hertz.
    float tonic;
    float loudness;
    Millis attack;
    /// The time in which a held note falls to 1/e of its level.
    Millis decay;
    Millis release;
    float secondHarmonic;
    float thirdHarmonic;
    /// The most by which the pitch wavers, as a fraction of it.
    float vibrato;
};

// clang-format off
/// The table is indexed by Instrument. The bass has strong overtones so that it can be heard on a laptop's speakers.
constexpr std::array<Timbre, allInstruments.size()> timbres{{
//   tonic    loudness  attack  decay   release  second  third  vibrato
    {587.33F, 0.050F,   50ms,   3000ms, 110ms,   0.12F,  0.05F, 0.004F},
    {587.33F, 0.075F,   4ms,    420ms,  320ms,   0.40F,  0.22F, 0},
    {293.66F, 0.036F,   6ms,    380ms,  260ms,   0.35F,  0.12F, 0},
    {146.83F, 0.052F,   12ms,   800ms,  120ms,   0.50F,  0.15F, 0},
    {587.33F, 0.040F,   2ms,    14ms,   60ms,    0,      0.45F, 0},
}};
// clang-format on

float fractionOf(int samples, Millis duration)
{
    return static_cast<float>(samples) / static_cast<float>(samplesIn(duration));
}

} // namespace

Tone::Tone(Instrument instrument, int semitones)
    : instrument_(instrument),
      frequency_(timbres[indexOf(instrument)].tonic * std::exp2(static_cast<float>(semitones) / 12)),
      sounding_(true)
{
}

void Tone::release()
{
    releasedAt_ = releasedAt_.value_or(age_);
}

void Tone::addTo(std::span<float> samples)
{
    while (sounding_ && !samples.empty()) {
        const std::size_t count = std::min(samples.size(), sliceSamples);
        addSlice(samples.first(count));
        samples = samples.subspan(count);
    }
}

void Tone::addSlice(std::span<float> samples)
{
    const Timbre timbre = timbres[indexOf(instrument_)];
    const int count = static_cast<int>(samples.size());
    const float startPhase = phase_;
    const float startLevel = level_;
    const float phaseStep = turnsPerSample();

    age_ += count;
    level_ = envelope();
    phase_ += phaseStep * static_cast<float>(count);
    phase_ -= std::floor(phase_);
    sounding_ = level_ >= inaudibleLevel || age_ < samplesIn(timbre.attack);

    const float levelStep = (level_ - startLevel) / static_cast<float>(count);
    for (int i = 0; i < count; ++i) {
        const float level = startLevel + levelStep * static_cast<float>(i);
        const float sine = sineOfTurns(startPhase + phaseStep * static_cast<float>(i));
        // The formulas for the double and the triple angle save computing two more sines.
        const float overtones =
            timbre.secondHarmonic * (1 - 2 * sine * sine) + timbre.thirdHarmonic * sine * (3 - 4 * sine * sine);
        samples[i] += timbre.loudness * level * (sine + level * overtones);
    }
}

float Tone::envelope() const
{
    const Timbre& timbre = timbres[indexOf(instrument_)];
    const float risen = std::min(fractionOf(age_, timbre.attack), 1.0F);
    const float left = std::max(1 - fractionOf(age_ - releasedAt_.value_or(age_), timbre.release), 0.0F);
    return risen * std::exp(-fractionOf(age_, timbre.decay)) * left * left;
}

float Tone::turnsPerSample() const
{
    // As with a human player, a note begins steady and wavers only if it is long.
    constexpr Millis vibratoOnset = 700ms;
    constexpr Millis vibratoPeriod = 200ms;
    const float depth = timbres[indexOf(instrument_)].vibrato * std::min(fractionOf(age_, vibratoOnset), 1.0F);
    return frequency_ * (1 + depth * sineOfTurns(fractionOf(age_, vibratoPeriod))) / sampleRate;
}

} // namespace fangkuai
