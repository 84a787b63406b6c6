#pragma once

#include "data/profile/Result.h"

// Converts what is stored of a finished game, its result and the coach's summary, to and from checked lines.
namespace fangkuai {

[[nodiscard]] QString resultToText(const Result& result);
/// Returns nothing if \a text is damaged, or is of a game that this version does not know.
[[nodiscard]] std::optional<Result> resultFromText(const QString& id, const QString& text);
/// Whether the checksum of \a text holds, even if its game is unknown.
[[nodiscard]] bool isResultIntact(const QString& id, const QString& text);

[[nodiscard]] QString summaryToText(const QString& key, const coach::Summary& summary);
/// Returns nothing if \a text is damaged or has a number out of range. Unknown fields and reasons are ignored.
[[nodiscard]] std::optional<coach::Summary> summaryFromText(const QString& key, const QString& text);

} // namespace fangkuai
