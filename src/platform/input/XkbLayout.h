#pragma once

#include <QHash>
#include <QString>

#include <xkbcommon/xkbcommon.h>

#include <memory>

namespace fangkuai {

struct XkbUnref {
    void operator()(xkb_context* context) const { xkb_context_unref(context); }
    void operator()(xkb_keymap* keymap) const { xkb_keymap_unref(keymap); }
    void operator()(xkb_state* state) const { xkb_state_unref(state); }
};

template <class T>
using XkbPointer = std::unique_ptr<T, XkbUnref>;

/// Returns what currentKeyboardLayout() should say for a keyboard in \a state.
QHash<int, QString> layoutOf(xkb_state& state);

/// Holds the layout that the Wayland watcher was last told of. A compositor cannot be asked for it.
QHash<int, QString>& waylandLayout();

} // namespace fangkuai
