#pragma once

#include "data/storage/Disk.h"

#include <QMap>

#include <functional>

namespace fangkuai {

/// An INI file of plain values. QSettings keeps it, in a format of our own that is read a line at a time: in its own
/// one stray quote swallows every later key, and a full disk leaves a cut file, and neither is reported.
class IniFile {
    Q_DECLARE_TR_FUNCTIONS(IniFile)

public:
    /// Keys are "group/name". A value is one line: see encode().
    using Values = QMap<QString, QString>;
    using Visitor = std::function<void(const QString& group, const QString& name, const QString& value)>;

    struct Contents {
        Values values;
        /// Lines that are no heading, no value and no comment.
        QStringList junk;
        /// The file is there but cannot be read, so it must not be replaced either.
        std::optional<Failure> unreadable;

        [[nodiscard]] int version() const { return values.value(versionKey).toInt(); }
    };

    static constexpr QLatin1StringView versionKey{"format/version"};

    /// A missing file is an empty one.
    static OrFailure<QByteArray> bytesOf(const QString& path);
    static Contents read(const QString& path);
    static Contents parse(const QByteArray& bytes);
    /// For a file too long to hold as Values. Returns the junk.
    static QStringList forEachValue(const QByteArray& bytes, const Visitor& visit);

    /// Replaces the file in one step, or leaves it as it was. Hold a FileLock meanwhile.
    static WriteFailure write(const QString& path, const Values& values);
    /// Whether a group or a key can have this name. write() leaves out all others.
    static bool isPlainName(const QString& name);

    /// For text that a player typed.
    static QString encode(const QString& text);
    static QString decode(const QString& value);
};

} // namespace fangkuai
