#pragma once

#include "play/engine/InputRouter.h"

namespace fangkuai {

class Preferences;

/// Runs a game in which to try the player's handling and keys. It is not recorded, and begins again when it is lost.
class HandlingPreview : public QObject {
    Q_OBJECT

public:
    HandlingPreview(const Preferences& preferences, const Clock& clock, QObject* parent = nullptr);

    /// Starts the preview, unless it is already running.
    void start();
    void stop();
    /// Returns whether the key is bound to anything.
    bool route(const QKeyEvent& event) { return input_.route(event); }

    /// Returns null unless the preview is running.
    [[nodiscard]] const Game* game() const;

signals:
    void changed();

private:
    const Preferences& preferences_;
    GameEngine engine_;
    InputRouter input_;
};

} // namespace fangkuai
