#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace fangkuai {

/// The changes that were made to the values of a file, so that they can be made again on a later state of that file.
struct Changes {
    using Values = QMap<QString, QString>;

    /// One key's old and new value. An empty optional means that the key was absent.
    struct Change {
        std::optional<QString> before;
        std::optional<QString> after;
    };

    QMap<QString, Change> byKey;

    static Changes between(const Values& before, const Values& after);

    /// Makes each change whose key still has its old value or is absent. Returns the new values that were refused
    /// because their keys have been given other values since.
    Values applyTo(Values& values) const;
};

} // namespace fangkuai
