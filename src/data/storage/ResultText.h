#pragma once

#include "data/profile/Result.h"

namespace fangkuai {

/// Writes a result as one self-contained line with a checksum, for the scores and the history.
[[nodiscard]] QString resultToText(const Result& result);
/// Returns nothing if \a text is damaged, or is of a game that this version does not know.
[[nodiscard]] std::optional<Result> resultFromText(const QString& id, const QString& text);
/// Whether the checksum of \a text holds, even if its game is unknown.
[[nodiscard]] bool isResultIntact(const QString& id, const QString& text);

} // namespace fangkuai
