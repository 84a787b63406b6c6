#pragma once

#include "game/core/Place.h"
#include "platform/audio/Fader.h"
#include "platform/audio/Sequencer.h"

#include <atomic>
#include <optional>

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
    /// Fades out, and continues with the start of the next tune. It does nothing while a place's tune is set.
    void changeTune();
    [[nodiscard]] bool isAudible() const { return playing_ && gain_ > 0; }
    [[nodiscard]] bool isQuiet() const { return !isAudible() && !sounding_; }

    /// Fades to the place's tune, or back to the playlist. It may read a file, so only the interface thread calls it.
    void setPlace(std::optional<Place> place);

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
    /// A tune is read when it is first asked for and never changes afterwards, so the audio thread may point to it.
    std::array<std::optional<Tune>, allPlaces.size()> placeTunes_;
    std::atomic<const Tune*> placeTune_ = nullptr;
    Sequencer sequencer_;
    Fader fader_{Millis(400)};
};

} // namespace fangkuai
