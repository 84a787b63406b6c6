#pragma once

#include "ai/coach/Summary.h"

#include <QString>

// Converts the coach's summary of a game to and from a line of the history.
namespace fangkuai {

QString summaryToText(const QString& key, const coach::Summary& summary);
/// Returns nothing if \a text is damaged or has a number out of range. Unknown fields and reasons are ignored.
std::optional<coach::Summary> summaryFromText(const QString& key, const QString& text);

} // namespace fangkuai
