#pragma once

#include <QFont>

namespace fangkuai {

/// Registers the brush typeface, and returns its families. Registering a font empties Qt's caches of fonts, so the
/// launch is quicker if this is called before any text is measured.
const QStringList& loadBrushTypeface();
/// Returns \a font in the brush typeface of the titles. That has Latin letters and the characters of our own texts, and
/// any other character, as in a player's name, stays in the families of \a font.
QFont brushed(QFont font);

} // namespace fangkuai
