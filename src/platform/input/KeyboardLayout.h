#pragma once

#include <QHash>
#include <QString>

namespace fangkuai {

/// The highest PC scan code of a key that types.
inline constexpr int lastTypingScanCode = 86;

/// What each key types without modifiers in the layout now in use, by PC scan code. Empty where the platform
/// does not tell.
QHash<int, QString> currentKeyboardLayout();

} // namespace fangkuai
