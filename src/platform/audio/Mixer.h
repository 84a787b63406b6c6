#pragma once

#include "platform/audio/EffectTrack.h"
#include "platform/audio/MusicTrack.h"

namespace fangkuai {

/// Where the interface thread and the audio thread meet, without a lock.
class Mixer {
public:
    /// As many samples as a device asks for at a time. About 11 ms: too short to be heard as lag, and long enough for
    /// a busy computer.
    static constexpr std::size_t blockSamples = 512;

    explicit Mixer(std::vector<Tune> tunes = {});

    // For any thread.
    EffectTrack& effects() { return effects_; }
    MusicTrack& music() { return music_; }
    [[nodiscard]] bool isQuiet() const { return effects_.isQuiet() && music_.isQuiet(); }

    /// For the audio thread. Mono, within -1 and 1.
    void render(std::span<float> samples);
    /// For a new device: forgets effects that were sounding or are older than \a oldest. Only while nothing renders.
    void restart(EffectTrack::TimePoint oldest);

private:
    void renderBlock(std::span<float> samples);

    EffectTrack effects_;
    MusicTrack music_;
    std::array<float, blockSamples> effectSamples_{};
};

} // namespace fangkuai
