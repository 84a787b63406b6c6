#pragma once

#include "game/core/Vocabulary.h"

#include <QJsonValue>

#include <optional>

namespace fangkuai {

/// Whether \a value is missing or null, which mean the same in all JSON that we read.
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
