#include "play/engine/ShortcutGuard.h"

#include "play/engine/GameEngine.h"

#include <QGuiApplication>
#include <QWindow>

namespace fangkuai {

ShortcutGuard::ShortcutGuard(const GameEngine& engine, SystemShortcuts shortcuts)
    : engine_(engine), shortcuts_(std::move(shortcuts))
{
    connect(&engine, &GameEngine::stateChanged, this, &ShortcutGuard::update);
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &ShortcutGuard::update);
    update();
}

ShortcutGuard::~ShortcutGuard()
{
    restore();
}

void ShortcutGuard::update()
{
    if (engine_.isTicking() && QGuiApplication::focusWindow() != nullptr)
        suspend();
    else
        restore();
}

void ShortcutGuard::suspend()
{
    for (const auto& shortcut : shortcuts_) {
        // A player who uses the accessibility aid keeps its shortcut.
        if (shortcut->isEnabled() && !shortcut->isAidInUse()) {
            shortcut->setEnabled(false);
            suspended_.push_back(shortcut.get());
        }
    }
}

void ShortcutGuard::restore()
{
    for (SystemShortcut* shortcut : suspended_)
        shortcut->setEnabled(true);
    suspended_.clear();
}

} // namespace fangkuai
