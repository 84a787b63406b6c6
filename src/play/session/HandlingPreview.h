#pragma once

#include "play/engine/InputRouter.h"

namespace fangkuai {

class Preferences;

/// A game in which to try the player's handling and keys. It is not recorded, and begins again when it is lost.
class HandlingPreview : public QObject {
    Q_OBJECT

public:
    HandlingPreview(const Preferences& preferences, const Clock& clock, QObject* parent = nullptr);

    /// One that runs goes on.
    void start();
    void stop();
    /// Returns whether the key is bound to anything.
    bool route(const QKeyEvent& event) { return input_.route(event); }

    /// Null unless it runs.
    [[nodiscard]] const Game* game() const;

signals:
    void changed();

private:
    const Preferences& preferences_;
    GameEngine engine_;
    InputRouter input_;
};

} // namespace fangkuai
