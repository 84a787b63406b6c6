#pragma once

#include "platform/audio/EffectTrack.h"
#include "platform/audio/MusicTrack.h"

namespace fangkuai {

/// Mixes the effects and the music. The interface thread and the audio thread share it without a lock.
class Mixer {
public:
    /// A device asks for this many samples at a time. That is about 11 ms: too short to be heard as lag, and long
    /// enough for a busy computer.
    static constexpr std::size_t blockSamples = 512;

    explicit Mixer(std::vector<Tune> tunes = {});

    // Any thread may call these three.
    EffectTrack& effects() { return effects_; }
    MusicTrack& music() { return music_; }
    [[nodiscard]] bool isQuiet() const { return effects_.isQuiet() && music_.isQuiet(); }

    /// Fills \a samples with mono sound between -1 and 1. The audio thread calls this.
    void render(std::span<float> samples);
    /// Drops effects that were sounding or are older than \a oldest. Call it before a new device starts to render.
    void restart(EffectTrack::TimePoint oldest);

private:
    void renderBlock(std::span<float> samples);

    EffectTrack effects_;
    MusicTrack music_;
    std::array<float, blockSamples> effectSamples_{};
};

} // namespace fangkuai
