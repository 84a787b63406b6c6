#pragma once

#include "desktop/WorkerThread.h"
#include "sdl/Sound.h"

#include <QDeadlineTimer>

#include <optional>

namespace fangkuai {

class Mixer;

/// Plays the game's sounds. No call waits for a device, and without one, or without SDL, they go unheard.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    explicit SoundPlayer(QObject* parent = nullptr);

    /// Opens a device in the background, or closes it once the last sound has ended; after that nothing wakes.
    void setActive(bool active);
    /// From 0, which opens no device, to 100, the default.
    void setVolume(int percent);

    void play(const Event& event);
    /// A cue that directly follows setActive(false), as that of game over may, is still heard.
    void play(Cue cue);

    [[nodiscard]] bool isOpen() const { return open_; }

signals:
    void deviceWanted(bool wanted, QPrivateSignal);

private:
    void updateDevice();

    std::shared_ptr<Mixer> mixer_;
    std::optional<WorkerThread> thread_;
    bool active_ = false;
    bool audible_ = true;
    bool wanted_ = false;
    bool open_ = false;
    QDeadlineTimer lastCue_;
};

} // namespace fangkuai
