#pragma once

#include <QObject>

#include <memory>

namespace fangkuai {

/// Returns an object that fills the gaps in Qt's keyboard handling, for the whole application. While it lives:
///
/// - the window with the focus gets QEvent::KeyboardLayoutChange, and currentKeyboardLayout() is right;
/// - QKeyEvent::isAutoRepeat() can be trusted, and QKeyEvent::timestamp() is when the key moved;
/// - every key has a press and a release, each Shift and the dead keys too.
///
/// Returns null on a platform that has no watcher.
[[nodiscard]] std::unique_ptr<QObject> watchKeyboard();

// watchKeyboard() picks one of these. Each is defined only in a build for its platform.
std::unique_ptr<QObject> watchX11Keyboard();
std::unique_ptr<QObject> watchWaylandKeyboard();
std::unique_ptr<QObject> watchWindowsKeyboard();

/// Posts QEvent::KeyboardLayoutChange to the window with the focus. The watchers call this.
void announceKeyboardLayout();

} // namespace fangkuai
