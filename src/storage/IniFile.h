#pragma once

#include "formats/Text.h"

#include <QCoreApplication>
#include <QMap>

namespace fangkuai {

/// None means that it worked.
using WriteFailure = std::optional<Failure>;

/// An INI file of plain values, written by QSettings but read a line at a time: in QSettings' own reader one stray
/// quote swallows every later key and reports nothing.
class IniFile {
    Q_DECLARE_TR_FUNCTIONS(IniFile)

public:
    /// Keys are "group/name". Values hold nothing that QSettings would escape: see encode().
    using Values = QMap<QString, QString>;

    struct Contents {
        Values values;
        bool hasJunk = false;
        /// The file is there but cannot be read, so it must not be replaced either.
        std::optional<Failure> unreadable;

        [[nodiscard]] int version() const { return values.value(versionKey).toInt(); }
    };

    static constexpr QLatin1StringView versionKey{"format/version"};

    static Contents read(const QString& path);
    /// Replaces the file in one step, or leaves it as it was.
    static WriteFailure write(const QString& path, const Values& values);

    /// For text that a player typed.
    static QString encode(const QString& text);
    static QString decode(const QString& value);

    static Failure cannotWrite(const QString& path, const QString& cause);
};

} // namespace fangkuai
