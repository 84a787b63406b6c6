#include "storage/IniFile.h"

#include <QDir>
#include <QSaveFile>
#include <QSettings>

namespace fangkuai {
namespace {

/// QSettings says only "access error". Trying the same write again gets the system's own words.
QString whyUnwritable(const QString& path)
{
    QFileInfo existing(path);
    while (!existing.dir().exists() && existing.absolutePath() != existing.absoluteFilePath())
        existing = QFileInfo(existing.absolutePath());

    constexpr qint64 roomForNewKeys = 8192;
    QSaveFile probe(existing.absoluteFilePath());
    if (!probe.open(QIODevice::WriteOnly) || probe.write(QByteArray(existing.size() + roomForNewKeys, ' ')) < 0
        || !probe.flush()) {
        return probe.errorString();
    }
    return IniFile::tr("another program is using it");
}

} // namespace

IniFile::Contents IniFile::read(const QString& path)
{
    Contents contents;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        if (file.exists())
            contents.unreadable = {tr("Cannot read %1: %2.").arg(QDir::toNativeSeparators(path), file.errorString())};
        return contents;
    }

    QString group;
    for (const QByteArray& rawLine : cleanText(file.readAll()).split('\n')) {
        const QString line = QString::fromUtf8(rawLine).trimmed();
        if (line.isEmpty() || line.startsWith(';') || line.startsWith('#'))
            continue;
        const qsizetype equals = line.indexOf('=');
        if (line.startsWith('[') && line.endsWith(']')) {
            group = line.sliced(1, line.size() - 2).trimmed().toLower();
        } else if (equals > 0) {
            QString value = line.sliced(equals + 1).trimmed();
            if (value.size() >= 2 && value.startsWith('"') && value.endsWith('"'))
                value = value.sliced(1, value.size() - 2);
            contents.values[group + '/' + line.first(equals).trimmed().toLower()] = value;
        } else {
            contents.hasJunk = true;
        }
    }
    return contents;
}

WriteFailure IniFile::write(const QString& path, const Values& values)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSettings settings(path, QSettings::IniFormat);
    settings.clear();
    for (const auto& [key, value] : values.asKeyValueRange())
        settings.setValue(key, value);
    settings.sync();

    // The status keeps only the first error, which may be about what the file held before.
    const Contents written = read(path);
    if (settings.status() != QSettings::AccessError && !written.hasJunk && written.values.keys() == values.keys())
        return std::nullopt;
    return cannotWrite(path, whyUnwritable(path));
}

QString IniFile::encode(const QString& text)
{
    return QString::fromLatin1(text.toUtf8().toPercentEncoding());
}

QString IniFile::decode(const QString& value)
{
    return QString::fromUtf8(QByteArray::fromPercentEncoding(value.toUtf8()));
}

Failure IniFile::cannotWrite(const QString& path, const QString& cause)
{
    return {tr("Cannot save to %1: %2.").arg(QDir::toNativeSeparators(QFileInfo(path).absolutePath()), cause)};
}

} // namespace fangkuai
