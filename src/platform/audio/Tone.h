#pragma once

#include "platform/audio/Tune.h"

#include <optional>
#include <span>

namespace fangkuai {

/// One note of one instrument as it sounds: a sine with two overtones that come and go with its level.
class Tone {
public:
    /// Silence.
    Tone() = default;
    Tone(Instrument instrument, int semitones);

    /// Lets it die away, unless it is doing so.
    void release();
    void addTo(std::span<float> samples);

    [[nodiscard]] Instrument instrument() const { return instrument_; }
    [[nodiscard]] bool isSounding() const { return sounding_; }

private:
    void addSlice(std::span<float> samples);
    /// From 0 to 1.
    [[nodiscard]] float envelope() const;
    [[nodiscard]] float turnsPerSample() const;

    Instrument instrument_{};
    float frequency_ = 0;
    bool sounding_ = false;
    /// In samples, as is the age at which it was released.
    int age_ = 0;
    std::optional<int> releasedAt_;
    float level_ = 0;
    /// In turns.
    float phase_ = 0;
};

} // namespace fangkuai
