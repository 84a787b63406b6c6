#pragma once

#include "platform/audio/Fader.h"
#include "platform/audio/Waveform.h"

#include <atomic>

namespace fangkuai {

/// Renders the sound effects for the Mixer. There is no queue: each effect has room for one request, so sounds cannot
/// fall behind the game.
class EffectTrack {
public:
    using TimePoint = std::chrono::steady_clock::time_point;

    // Any thread may call these three.
    void play(Sound sound, TimePoint now);
    void setVolume(int percent);
    [[nodiscard]] bool isQuiet() const;

    /// The audio thread calls this. If nothing sounds, it returns false and leaves \a samples as they were.
    bool render(std::span<float> samples);
    /// Drops what was sounding, and requests older than \a oldest. Call it only while nothing renders.
    void restart(TimePoint oldest);

private:
    struct Voice {
        Waveform waveform;
        int position = 0;
        int end = 0;

        [[nodiscard]] bool isSounding() const { return position < end; }
        void addTo(std::span<float> samples);
    };

    struct Channel {
        std::atomic<bool> requested = false;
        std::atomic<int> size = 0;
        std::atomic<TimePoint> requestedAt{};
        Voice current;
        /// The previous voice fades out here, because cutting it off would click.
        Voice replaced;
    };

    /// Starts the requested sounds, and returns whether anything is sounding.
    bool takeRequests();

    std::array<Channel, effectCount> channels_;
    std::atomic<float> gain_ = 1;
    std::atomic<bool> sounding_ = false;
    Fader fader_{Waveform::fadeTime};
};

} // namespace fangkuai
