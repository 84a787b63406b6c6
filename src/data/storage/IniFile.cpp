#include "data/storage/IniFile.h"

#include <QDir>

#include <algorithm>
#include <utility>

namespace fangkuai {
namespace {

/// A comment begins at a ; or # after a space. In a name it needs a space after it too, so that "Team #1" stays whole.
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

QByteArray IniFile::textOf(const Values& values)
{
    QByteArray text;
    QString group;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        if (!isPlainKey(key))
            continue;
        const qsizetype slash = key.indexOf('/');
        if (std::exchange(group, key.first(slash)) != key.first(slash))
            text += (text.isEmpty() ? "[" : "\n[") + group.toLatin1() + "]\n";
        // The player may have typed anything into the file, and it must read back the same.
        const QByteArray plain = value.toUtf8().toPercentEncoding(" /:,").replace("%25", "%");
        text += key.sliced(slash + 1).toLatin1() + '=' + plain + '\n';
    }
    return text;
}

WriteFailure IniFile::write(const QString& path, const Values& values)
{
    // QSaveFile refuses a file that may not be written, but does not say whether its whole folder is the cause.
    if (QFile old(path); old.exists() && !old.open(QIODevice::ReadWrite)) {
        const bool isFolderWritable = QFileInfo(QFileInfo(path).path()).isWritable();
        return Disk::cannotWrite(
            path, isFolderWritable ? tr("the file is read-only, or another program is using it") : old.errorString());
    }
    return Disk::replace(path, textOf(values));
}

bool IniFile::isPlainName(const QString& name)
{
    return !name.isEmpty() && std::ranges::all_of(name, [](QChar character) {
        return QLatin1StringView("abcdefghijklmnopqrstuvwxyz0123456789-_.").contains(character);
    });
}

} // namespace fangkuai
