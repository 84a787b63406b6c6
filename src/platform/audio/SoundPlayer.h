#pragma once

#include "base/Worker.h"
#include "game/core/Place.h"
#include "platform/audio/Sound.h"

#include <QDeadlineTimer>

#include <optional>

namespace fangkuai {

class Mixer;

/// Plays the game's effects and music. No call waits for a device, and without a device or SDL nothing is heard.
///
/// A device is opened in the background while effects or music can be heard, and closed once the last sound has ended.
/// From then on no timer wakes the program.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    explicit SoundPlayer(QObject* parent = nullptr);

    /// Says whether effects are to be expected, so that a device is kept ready for them.
    void setActive(bool active);
    /// Sets the volume of the effects, from 0 to the default of 100. At 0 they need no device.
    void setVolume(int percent);
    void play(const Event& event);
    /// A cue is still heard if it directly follows setActive(false), as the one for game over may.
    void play(Cue cue);

    /// Fades the music in where it had stopped, or fades it out.
    void setMusicPlaying(bool playing);
    /// Sets the volume of the music, from 0 to the default of 100. At 0 the music stops.
    void setMusicVolume(int percent);
    /// \a pace multiplies the written tempo.
    void setMusicPace(float pace);
    /// Fades to the next tune of the playlist. It does nothing while a place is set.
    void changeTune();
    /// Fades to the start of the place's tune, which then loops, or without a place to the next tune of the playlist.
    /// Setting the same place again changes nothing.
    void setPlace(std::optional<Place> place);

    [[nodiscard]] bool isOpen() const { return open_; }
    /// Returns the mixer that a device plays. Where there is no device, a test may listen in its place.
    Mixer& mixer() { return *mixer_; }

signals:
    void deviceWanted(bool wanted, QPrivateSignal);

private:
    [[nodiscard]] bool playsEffects() const { return active_ && audible_; }
    void updateDevice();

    std::shared_ptr<Mixer> mixer_;
    Worker worker_{Worker::Kind::System};
    bool active_ = false;
    bool audible_ = true;
    bool wanted_ = false;
    bool open_ = false;
    QDeadlineTimer lastCue_;
};

} // namespace fangkuai
