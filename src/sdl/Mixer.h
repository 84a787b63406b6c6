#pragma once

#include "sdl/Waveform.h"

#include <atomic>
#include <span>

namespace fangkuai {

/// Where the interface thread and the audio thread meet, without a lock. There is no queue either: each effect has
/// room for one request, so sounds cannot fall behind the game.
class Mixer {
public:
    using TimePoint = std::chrono::steady_clock::time_point;

    // For any thread.
    void play(Sound sound, TimePoint now);
    void setGain(float gain) { gain_ = gain; }
    [[nodiscard]] bool isQuiet() const;

    /// For the audio thread. Mono, within -1 and 1.
    void render(std::span<float> samples);
    /// Forgets what was sounding, and requests older than \a oldest. Only while nothing renders.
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
        /// The one before, fading: to cut it off would click.
        Voice replaced;
    };

    std::array<Channel, effectCount> channels_;
    std::atomic<float> gain_ = 1;
    std::atomic<bool> sounding_ = false;
    float smoothedGain_ = 1;
};

} // namespace fangkuai
