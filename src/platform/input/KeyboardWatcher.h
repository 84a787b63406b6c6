#pragma once

#include <QObject>

#include <memory>

namespace fangkuai {

/// Makes up for what Qt misses of the keyboard, for the whole application. While the watcher lives:
///
/// - the window with the focus gets QEvent::KeyboardLayoutChange, and currentKeyboardLayout() is right;
/// - QKeyEvent::isAutoRepeat() can be trusted, and QKeyEvent::timestamp() is when the key moved;
/// - every key has a press and a release, each Shift and the dead keys too.
///
/// Null on a platform that has no watcher.
[[nodiscard]] std::unique_ptr<QObject> watchKeyboard();

// For watchKeyboard(). Each exists only in a build for its platform.
std::unique_ptr<QObject> watchX11Keyboard();
std::unique_ptr<QObject> watchWaylandKeyboard();
std::unique_ptr<QObject> watchWindowsKeyboard();

/// For the watchers.
void announceKeyboardLayout();

} // namespace fangkuai
