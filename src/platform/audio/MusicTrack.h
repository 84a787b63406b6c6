#pragma once

#include "platform/audio/Fader.h"
#include "platform/audio/Sequencer.h"

#include <atomic>

namespace fangkuai {

/// Renders the music for the Mixer. While the music is not heard it stands still, and costs nothing.
class MusicTrack {
public:
    explicit MusicTrack(std::vector<Tune> tunes);

    // Any thread may call these, down to isQuiet().
    void setPlaying(bool playing) { playing_ = playing; }
    void setVolume(int percent) { gain_ = gainOfVolume(percent); }
    /// \a pace multiplies the written tempo.
    void setPace(float pace) { pace_ = pace; }
    /// Fades out, and continues with the start of the next tune.
    void changeTune() { changeRequested_ = true; }
    [[nodiscard]] bool isAudible() const { return playing_ && gain_ > 0; }
    [[nodiscard]] bool isQuiet() const { return !isAudible() && !sounding_; }

    /// The audio thread calls this. \a samples must hold silence.
    void render(std::span<float> samples);
    /// Makes the music fade in again. Call it only while nothing renders.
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
