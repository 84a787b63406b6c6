#include "platform/audio/Sequencer.h"

#include "platform/audio/Synthesis.h"

#include <algorithm>
#include <cmath>

namespace fangkuai {
namespace {

/// The pace changes by at most this in a step, so that a stack at the edge of danger does not make the music stumble.
constexpr float largestPaceChange = 0.03F;

} // namespace

Sequencer::Sequencer(std::vector<Tune> tunes) : tunes_(std::move(tunes))
{
}

void Sequencer::addTo(std::span<float> samples, float pace)
{
    while ((loop_ || !tunes_.empty()) && !samples.empty()) {
        if (samplesToNextStep_ == 0)
            playStep(pace);
        const std::size_t count = std::min(samples.size(), samplesToNextStep_);
        for (Tone& tone : tones_)
            tone.addTo(samples.first(count));
        samplesToNextStep_ -= count;
        samples = samples.subspan(count);
    }
}

void Sequencer::skipTo(const Tune* loop)
{
    if (hasBegun())
        beginNextTune();
    loop_ = loop;
    samplesToNextStep_ = 0;
    tones_ = {};
}

void Sequencer::beginNextTune()
{
    if (!loop_)
        tune_ = (tune_ + 1) % tunes_.size();
    nextStep_ = 0;
}

void Sequencer::playStep(float pace)
{
    pace_ = hasBegun() ? std::clamp(pace, pace_ - largestPaceChange, pace_ + largestPaceChange) : pace;
    if (nextStep_ == presentTune().steps.size())
        beginNextTune();

    const Tune& tune = presentTune();
    for (const Instrument instrument : allInstruments)
        play(instrument, tune.steps[nextStep_][indexOf(instrument)]);
    ++nextStep_;
    samplesToNextStep_ = std::lround(tune.stepTime().count() * sampleRate / pace_);
}

void Sequencer::play(Instrument instrument, NoteEvent event)
{
    if (event.kind == NoteEvent::Kind::Hold)
        return;
    for (Tone& tone : tones_) {
        if (tone.instrument() == instrument)
            tone.release();
    }
    const auto unused = std::ranges::find(tones_, false, &Tone::isSounding);
    if (event.kind == NoteEvent::Kind::Note && unused != tones_.end())
        *unused = Tone(instrument, event.semitones);
}

} // namespace fangkuai
