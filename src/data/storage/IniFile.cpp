#include "data/storage/IniFile.h"

#include <QDir>
#include <QScopedValueRollback>
#include <QSettings>

#include <algorithm>
#include <cctype>
#include <utility>

namespace fangkuai {
namespace {

/// A comment begins at a ; or # after a space. In a name it needs a space after it too, or "Team #1" would be cut.
QStringView withoutComment(QStringView line)
{
    if (!line.contains(u';') && !line.contains(u'#'))
        return line;
    const bool isName = line.left(line.indexOf(u'=')).trimmed().compare(u"name", Qt::CaseInsensitive) == 0;
    bool inQuotes = false;
    for (qsizetype i = 1; i < line.size(); ++i) {
        inQuotes ^= line[i] == u'"';
        const bool isMark = !inQuotes && (line[i] == u';' || line[i] == u'#') && line[i - 1].isSpace();
        if (isMark && (!isName || (i + 1 < line.size() && line[i + 1].isSpace())))
            return line.first(i).trimmed();
    }
    return line;
}

QString valueIn(QStringView text)
{
    const QStringView value = text.trimmed();
    const bool quoted = value.size() >= 2 && value.front() == value.back() && QStringView(u"\"'").contains(value[0]);
    return (quoted ? value.sliced(1, value.size() - 2).trimmed() : value).toString();
}

bool isPlainKey(const QString& key)
{
    const QStringList names = key.split('/');
    return names.size() == 2 && std::ranges::all_of(names, IniFile::isPlainName);
}

/// QSettings takes plain functions, and says of any failure only "access error". A pointer: see Worker.
thread_local QString* causeOfFailedWrite = nullptr;

bool readLines(QIODevice& file, QSettings::SettingsMap& settings)
{
    IniFile::forEachValue(file.readAll(), [&](const QString& group, const QString& name, const QString& value) {
        settings[group + '/' + name] = value;
    });
    return true;
}

bool writeLines(QIODevice& file, const QSettings::SettingsMap& settings)
{
    QByteArray text;
    QString group;
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        if (!isPlainKey(key))
            continue;
        const qsizetype slash = key.indexOf('/');
        if (std::exchange(group, key.first(slash)) != key.first(slash))
            text += (text.isEmpty() ? "[" : "\n[") + group.toLatin1() + "]\n";
        // A hand may have typed anything, and it must read back the same.
        const QByteArray plain = value.toString().toUtf8().toPercentEncoding(" /:,").replace("%25", "%");
        text += key.sliced(slash + 1).toLatin1() + '=' + plain + '\n';
    }
    const bool written = Disk::writeAll(static_cast<QFileDevice&>(file), text);
    if (!written)
        *causeOfFailedWrite = file.errorString();
    return written;
}

} // namespace

OrFailure<QByteArray> IniFile::bytesOf(const QString& path)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError && QFile::exists(path))
        return Failure{tr("Cannot read %1: %2.").arg(QDir::toNativeSeparators(path), file.errorString())};
    return bytes;
}

IniFile::Contents IniFile::read(const QString& path)
{
    const OrFailure<QByteArray> bytes = bytesOf(path);
    if (const auto* failure = std::get_if<Failure>(&bytes))
        return {{}, {}, *failure};
    return parse(std::get<QByteArray>(bytes));
}

IniFile::Contents IniFile::parse(const QByteArray& bytes)
{
    Contents contents;
    contents.junk = forEachValue(bytes, [&](const QString& group, const QString& name, const QString& value) {
        contents.values[group + '/' + name] = value;
    });
    return contents;
}

QStringList IniFile::forEachValue(const QByteArray& bytes, const Visitor& visit)
{
    QStringList junk;
    QString group;
    const QByteArray text = cleanText(bytes);
    for (const QLatin1StringView rawLine : QLatin1StringView(text).tokenize(u'\n')) {
        const QString whole = QString::fromUtf8(rawLine.data(), rawLine.size()).trimmed();
        const QStringView line = withoutComment(whole);
        if (line.isEmpty() || line.startsWith(u';') || line.startsWith(u'#'))
            continue;
        const qsizetype equals = line.indexOf(u'=');
        if (line.startsWith(u'[') && line.endsWith(u']'))
            group = line.sliced(1, line.size() - 2).trimmed().toString().toLower();
        else if (equals > 0)
            visit(group, line.first(equals).trimmed().toString().toLower(), valueIn(line.sliced(equals + 1)));
        else
            junk.append(line.toString());
    }
    return junk;
}

WriteFailure IniFile::write(const QString& path, const Values& values)
{
    static const QSettings::Format format = QSettings::registerFormat("ini", readLines, writeLines);
    if (WriteFailure failure = Disk::makeFolderFor(path))
        return failure;
    // The FileLock is ours, so this lock is one that a crash left. QSettings would wait half a minute for it.
    const QString lockPath = path + ".lock";
    QFile::remove(lockPath);

    QString cause;
    const QScopedValueRollback reportHere(causeOfFailedWrite, &cause);
    QSettings settings(path, format);
    settings.clear();
    for (const auto& [key, value] : values.asKeyValueRange())
        settings.setValue(key, value);
    settings.sync();
    if (settings.status() == QSettings::NoError)
        return std::nullopt;
    if (!cause.isEmpty())
        return Disk::cannotWrite(path, cause);

    // It never came to writing: most likely the lock could not be made, and making it again gets the system's words.
    constexpr qsizetype sizeOfLock = 256;
    const WriteFailure lockFailure = Disk::append(lockPath, QByteArray(sizeOfLock, ' '));
    QFile::remove(lockPath);
    return lockFailure.value_or(Disk::cannotWrite(path, tr("the file is read-only, or another program is using it")));
}

bool IniFile::isPlainName(const QString& name)
{
    return !name.isEmpty() && std::ranges::all_of(name, [](QChar character) {
        return QLatin1StringView("abcdefghijklmnopqrstuvwxyz0123456789-_.").contains(character);
    });
}

QString IniFile::encode(const QString& text)
{
    return QString::fromLatin1(text.toUtf8().toPercentEncoding());
}

QString IniFile::decode(const QString& value)
{
    if (!value.contains('%'))
        return value;
    // Qt takes any two characters after a percent sign for a code, which would garble a typed "100% fun".
    QByteArray bytes = value.toUtf8();
    const auto isHexAt = [&bytes](qsizetype i) {
        return i < bytes.size() && std::isxdigit(static_cast<uchar>(bytes[i])) != 0;
    };
    for (qsizetype i = bytes.indexOf('%'); i >= 0; i = bytes.indexOf('%', i + 1)) {
        if (!isHexAt(i + 1) || !isHexAt(i + 2))
            bytes.insert(i + 1, "25");
    }
    return QString::fromUtf8(QByteArray::fromPercentEncoding(bytes));
}

} // namespace fangkuai
