#pragma once

#include "storage/Disk.h"

#include <QMap>

namespace fangkuai {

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
    static Contents parse(const QByteArray& bytes);
    /// Replaces the file in one step, or leaves it as it was. Hold a FileGuard meanwhile.
    static WriteFailure write(const QString& path, const Values& values);
    /// Whether a group or a key can have this name. write() leaves out all others.
    static bool isPlainName(const QString& name);

    /// For text that a player typed.
    static QString encode(const QString& text);
    static QString decode(const QString& value);

    static Failure cannotWrite(const QString& path, const QString& cause) { return Disk::cannotWrite(path, cause); }
};

} // namespace fangkuai
