#pragma once

#include "data/storage/Paths.h"
#include "support/Files.h"

#include <QDateTime>
#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace fangkuai::test {

/// A player's folders, which do not exist until something is saved.
struct Home {
    /// The folder is in memory where possible, because syncing to a disk would take most of the tests' time.
    QTemporaryDir folder{(QFileInfo("/dev/shm").isWritable() ? "/dev/shm" : QDir::tempPath()) + "/fangkuai-XXXXXX"};
    Paths paths{folder.filePath("config/fangkuai"), folder.filePath("data/fangkuai")};
};

inline QString scoresBackupIn(const Paths& paths)
{
    return Paths::siblingOf(paths.scores(), u"backup");
}

inline void put(const QString& path, const QByteArray& bytes)
{
    QFileInfo(path).dir().mkpath(".");
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
}

inline void setAge(const QString& path, std::chrono::seconds age, const QDateTime& now = QDateTime::currentDateTime())
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || !file.setFileTime(now.addSecs(-age.count()), QFile::FileModificationTime))
        qFatal("cannot date %s", qPrintable(path));
}

inline QStringList filesIn(const QString& folder, const QString& pattern = "*")
{
    return QDir(folder).entryList({pattern}, QDir::Files, QDir::Name);
}

/// Returns the messages that a notice() signal has carried since the last call, one on each line.
inline QString takeMessages(QSignalSpy& notices)
{
    QStringList messages;
    while (!notices.isEmpty())
        messages << notices.takeFirst().first().toString();
    return messages.join('\n');
}

} // namespace fangkuai::test
