#pragma once

#include <QJsonValue>

namespace fangkuai {

/// In all that we read, null is the same as leaving a key out.
inline bool isAbsent(const QJsonValue& value)
{
    return value.isUndefined() || value.isNull();
}

} // namespace fangkuai
