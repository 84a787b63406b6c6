#pragma once

#include "platform/audio/Fader.h"
#include "platform/audio/Sequencer.h"

#include <atomic>

namespace fangkuai {

/// The music's half of the Mixer. While it is not heard it stands still, and costs nothing.
class MusicTrack {
public:
    explicit MusicTrack(std::vector<Tune> tunes);

    // For any thread.
    void setPlaying(bool playing) { playing_ = playing; }
    void setVolume(int percent) { gain_ = gainOfVolume(percent); }
    /// A multiple of the written tempo.
    void setPace(float pace) { pace_ = pace; }
    /// Fades out, and goes on with the top of the next tune.
    void changeTune() { changeRequested_ = true; }
    [[nodiscard]] bool isAudible() const { return playing_ && gain_ > 0; }
    [[nodiscard]] bool isQuiet() const { return !isAudible() && !sounding_; }

    /// For the audio thread. \a samples must be silent.
    void render(std::span<float> samples);
    /// Makes it fade in afresh. Only while nothing renders.
    void restart();

private:
    std::atomic<bool> playing_ = false;
    std::atomic<float> gain_ = 1;
    std::atomic<float> pace_ = 1;
    std::atomic<bool> changeRequested_ = false;
    std::atomic<bool> sounding_ = false;
    Sequencer sequencer_;
    Fader fader_{Millis(400)};
};

} // namespace fangkuai
