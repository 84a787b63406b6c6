#pragma once

#include "data/storage/Disk.h"

#include <QMap>

#include <functional>

namespace fangkuai {

/// Reads and writes INI files of plain values, a line at a time. QSettings::IniFormat will not do: one stray quote
/// swallows every later key, a full disk leaves a truncated file, and it reports neither.
class IniFile {
    Q_DECLARE_TR_FUNCTIONS(IniFile)

public:
    /// Each key has the form "group/name". A value is a single line, so pass free text through percentEncoded().
    using Values = QMap<QString, QString>;
    using Visitor = std::function<void(const QString& group, const QString& name, const QString& value)>;

    struct Contents {
        Values values;
        /// The lines that are neither a heading, a value nor a comment.
        QStringList junk;
        /// This is set if the file exists but cannot be read. It must then not be replaced either.
        std::optional<Failure> unreadable;

        [[nodiscard]] int version() const { return values.value(versionKey).toInt(); }
    };

    static constexpr QLatin1StringView versionKey{"format/version"};

    /// Returns all bytes of the file. A missing file counts as an empty one.
    static OrFailure<QByteArray> bytesOf(const QString& path);
    static Contents read(const QString& path);
    static Contents parse(const QByteArray& bytes);
    /// Calls \a visit for each value, so that a long file need not be held as Values. Returns the junk lines.
    static QStringList forEachValue(const QByteArray& bytes, const Visitor& visit);

    /// Returns the text of a file with these \a values. It leaves out any whose group or name is not plain.
    static QByteArray textOf(const Values& values);
    /// Replaces the file in one step, or leaves it as it was. The caller must hold a FileLock.
    static WriteFailure write(const QString& path, const Values& values);
    /// Whether \a name can name a group or a value: it has only small letters, digits, `-`, `_` and `.`.
    static bool isPlainName(const QString& name);
};

} // namespace fangkuai
