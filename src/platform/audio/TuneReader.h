#pragma once

#include "platform/audio/Tune.h"

#include <QString>

#include <variant>

namespace fangkuai {

/// For whoever writes a tune. No player sees it, so it is not translated.
struct TuneError {
    /// From 1.
    int line = 0;
    QString message;
};

/// Reads the notation of docs/sound.md.
std::variant<Tune, TuneError> readTune(const QString& text);

} // namespace fangkuai
