#pragma once

#include "game/core/Vocabulary.h"

#include <QJsonValue>

#include <optional>

namespace fangkuai {

/// In all that we read, null is the same as leaving a key out.
inline bool isAbsent(const QJsonValue& value)
{
    return value.isUndefined() || value.isNull();
}

inline std::optional<qint64> integerIn(const QJsonValue& value, Range<qint64> range)
{
    // toInteger() answers with its default for anything that is no whole number.
    const qint64 number = value.toInteger(range.least - 1);
    return range.contains(number) ? std::optional(number) : std::nullopt;
}

} // namespace fangkuai
