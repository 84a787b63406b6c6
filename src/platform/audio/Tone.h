#pragma once

#include "platform/audio/Tune.h"

#include <optional>
#include <span>

namespace fangkuai {

/// Synthesises one note of one instrument: a sine with two overtones that rise and fall with its level.
class Tone {
public:
    Tone() = default;
    Tone(Instrument instrument, int semitones);

    /// Lets the note die away. A second call changes nothing.
    void release();
    void addTo(std::span<float> samples);

    [[nodiscard]] Instrument instrument() const { return instrument_; }
    [[nodiscard]] bool isSounding() const { return sounding_; }

private:
    void addSlice(std::span<float> samples);
    /// Returns the note's level at its present age, from 0 to 1.
    [[nodiscard]] float envelope() const;
    [[nodiscard]] float turnsPerSample() const;

    Instrument instrument_{};
    float frequency_ = 0;
    bool sounding_ = false;
    /// The age and the time of the release are in samples.
    int age_ = 0;
    std::optional<int> releasedAt_;
    float level_ = 0;
    /// The phase is in turns, from 0 to 1.
    float phase_ = 0;
};

} // namespace fangkuai
