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

/// What currentKeyboardLayout() says of a keyboard in this state.
QHash<int, QString> layoutOf(xkb_state& state);

/// As its watcher last heard: a Wayland compositor tells the layout, and cannot be asked.
QHash<int, QString>& waylandLayout();

} // namespace fangkuai
