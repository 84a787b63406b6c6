#pragma once

#include "game/core/Vocabulary.h"
#include "platform/audio/AudioDevice.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace fangkuai {

/// Keeps an audio device open while one is wanted. It is the half of SoundPlayer that lives on the worker thread.
class AudioOutput : public QObject {
    Q_OBJECT

public:
    /// The mixer is shared because an output that hangs in its device outlives the SoundPlayer.
    explicit AudioOutput(std::shared_ptr<Mixer> mixer);

public slots:
    void setWanted(bool wanted);

signals:
    void openChanged(bool open);

private:
    void check();
    void open();
    void retryLater();

    std::shared_ptr<Mixer> mixer_;
    std::unique_ptr<AudioDevice> device_;
    QTimer timer_{this};
    bool wanted_ = false;
    QDeadlineTimer closeBy_;
    Millis retryDelay_{};
};

} // namespace fangkuai
