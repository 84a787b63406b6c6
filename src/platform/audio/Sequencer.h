#pragma once

#include "platform/audio/Tone.h"

namespace fangkuai {

/// Plays tunes one after another, without end. It allocates no memory after its construction.
class Sequencer {
public:
    explicit Sequencer(std::vector<Tune> tunes);

    /// \a pace multiplies the written tempo. The sequencer takes a few beats to reach a new one.
    void addTo(std::span<float> samples, float pace);
    /// Cuts off what is sounding and repeats \a loop from its start, without copying it. If it is null, the list goes
    /// on with the next tune that has not begun.
    void skipTo(const Tune* loop);
    [[nodiscard]] bool hasBegun() const { return nextStep_ > 0; }

private:
    [[nodiscard]] const Tune& presentTune() const { return loop_ ? *loop_ : tunes_[tune_]; }
    void beginNextTune();
    void playStep(float pace);
    void play(Instrument instrument, NoteEvent event);

    std::vector<Tune> tunes_;
    std::size_t tune_ = 0;
    const Tune* loop_ = nullptr;
    std::size_t nextStep_ = 0;
    std::size_t samplesToNextStep_ = 0;
    float pace_ = 1;
    /// There is room for each instrument's note, and for those that are still dying away.
    std::array<Tone, 4 * allInstruments.size()> tones_;
};

} // namespace fangkuai
