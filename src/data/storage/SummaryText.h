#pragma once

#include "ai/coach/Summary.h"

#include <QString>

// The coach's verdict on a game as a line of the history, with a check like that of a Result.
namespace fangkuai {

QString summaryToText(const QString& key, const coach::Summary& summary);
/// None if \a text is damaged or has a figure out of range. Fields and reasons that are not known are passed over.
std::optional<coach::Summary> summaryFromText(const QString& key, const QString& text);

} // namespace fangkuai
