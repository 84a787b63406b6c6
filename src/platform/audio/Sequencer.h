#pragma once

#include "platform/audio/Tone.h"

namespace fangkuai {

/// Plays tunes one after another, without end. It allocates no memory after its construction.
class Sequencer {
public:
    explicit Sequencer(std::vector<Tune> tunes);

    /// \a pace multiplies the written tempo. The sequencer takes a few beats to reach a new one.
    void addTo(std::span<float> samples, float pace);
    /// Cuts off what is sounding and goes to the start of the next tune, unless the present one has not begun.
    void skipTune();
    [[nodiscard]] bool hasBegun() const { return nextStep_ > 0; }

private:
    void beginNextTune();
    void playStep(float pace);
    void play(Instrument instrument, NoteEvent event);

    std::vector<Tune> tunes_;
    std::size_t tune_ = 0;
    std::size_t nextStep_ = 0;
    std::size_t samplesToNextStep_ = 0;
    float pace_ = 1;
    /// There is room for each instrument's note, and for those that are still dying away.
    std::array<Tone, 4 * allInstruments.size()> tones_;
};

} // namespace fangkuai
