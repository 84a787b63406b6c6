#pragma once

#include "base/Worker.h"
#include "platform/audio/Sound.h"

#include <QDeadlineTimer>

#include <optional>

namespace fangkuai {

class Mixer;

/// Plays the game's effects and music. No call waits for a device, and without one, or without SDL, they go unheard.
///
/// A device is opened in the background while either can be heard, and closed once the last sound has ended. After that
/// nothing wakes.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    explicit SoundPlayer(QObject* parent = nullptr);

    /// Whether effects are to be expected.
    void setActive(bool active);
    /// Of the effects, from 0, which needs no device, to 100, the default.
    void setVolume(int percent);
    void play(const Event& event);
    /// A cue that directly follows setActive(false), as that of game over may, is still heard.
    void play(Cue cue);

    /// Fades in where it had stopped, or fades out.
    void setMusicPlaying(bool playing);
    /// From 0, which stops it, to 100, the default.
    void setMusicVolume(int percent);
    /// A multiple of the written tempo.
    void setMusicPace(float pace);
    void changeTune();

    [[nodiscard]] bool isOpen() const { return open_; }
    /// What a device plays. Where there is none, a test may listen in its place.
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
