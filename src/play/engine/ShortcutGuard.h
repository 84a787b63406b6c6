#pragma once

#include "platform/desktop/SystemShortcuts.h"

#include <QObject>

namespace fangkuai {

class GameEngine;

/// Suspends the system's shortcuts while a game runs in a window that has the keyboard.
class ShortcutGuard final : public QObject {
public:
    explicit ShortcutGuard(const GameEngine& engine, SystemShortcuts shortcuts = systemShortcuts());
    ~ShortcutGuard() override;

private:
    void update();
    void suspend();
    void restore();

    const GameEngine& engine_;
    SystemShortcuts shortcuts_;
    std::vector<SystemShortcut*> suspended_;
};

} // namespace fangkuai
