#pragma once

#include <QObject>

#include <memory>

namespace fangkuai {

/// Makes up for what Qt misses of the keyboard under X11, for the whole application:
///
/// - Qt tells the system's key repeat from real presses by peeking at the next event, which on a busy machine has not
///   arrived yet. With a watcher, QKeyEvent::isAutoRepeat() can be trusted, and shortcuts do not repeat.
/// - Windows get QEvent::KeyboardLayoutChange.
///
/// Null on other platforms, which need none.
[[nodiscard]] std::unique_ptr<QObject> watchKeyboard();

} // namespace fangkuai
