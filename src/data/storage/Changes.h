#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace fangkuai {

/// How the values of a file were changed, so that the same can be done to a later state of that file.
struct Changes {
    using Values = QMap<QString, QString>;

    /// None means that the key has no value.
    struct Change {
        std::optional<QString> before;
        std::optional<QString> after;
    };

    QMap<QString, Change> byKey;

    static Changes between(const Values& before, const Values& after);

    /// Makes each change whose key still has its old value, or has none. Returns the new values that were not taken
    /// because their keys have been given others since.
    Values applyTo(Values& values) const;
};

} // namespace fangkuai
