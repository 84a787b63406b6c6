#pragma once

#include <QHash>
#include <QString>

namespace fangkuai {

/// The highest PC scan code of a key that types a character.
inline constexpr int lastTypingScanCode = 86;

/// Returns what each key types without modifiers in the current layout, by PC scan code. The result is empty where the
/// platform does not tell.
QHash<int, QString> currentKeyboardLayout();

} // namespace fangkuai
