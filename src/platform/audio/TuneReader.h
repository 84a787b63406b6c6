#pragma once

#include "platform/audio/Tune.h"

#include <QString>

#include <variant>

namespace fangkuai {

/// Tells the author of a tune what is wrong with it. No player sees the message, so it is not translated.
struct TuneError {
    /// Lines are counted from 1.
    int line = 0;
    QString message;
};

/// Reads the notation of docs/sound.md.
std::variant<Tune, TuneError> readTune(const QString& text);

} // namespace fangkuai
