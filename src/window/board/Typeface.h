#pragma once

#include <QFont>

namespace fangkuai {

/// Returns \a font in the brush typeface of the titles. That has Latin letters and the characters of our own texts, and
/// any other character, as in a player's name, stays in the families of \a font.
QFont brushed(QFont font);

} // namespace fangkuai
