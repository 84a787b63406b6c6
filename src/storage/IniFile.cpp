#include "storage/IniFile.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSettings>

#include <algorithm>

namespace fangkuai {
namespace {

QStringView withoutComment(QStringView text)
{
    bool inQuotes = false;
    for (qsizetype i = 1; i < text.size(); ++i) {
        inQuotes ^= text[i] == u'"';
        if (!inQuotes && (text[i] == u';' || text[i] == u'#') && text[i - 1].isSpace())
            return text.first(i).trimmed();
    }
    return text.trimmed();
}

QString valueIn(QStringView text)
{
    const QStringView value = text.trimmed();
    const bool quoted = value.size() >= 2 && value.front() == value.back() && QStringView(u"\"'").contains(value[0]);
    return (quoted ? value.sliced(1, value.size() - 2).trimmed() : value).toString();
}

/// A hand may have typed anything. What QSettings would escape would be escaped again at every write.
IniFile::Values plainPartOf(const IniFile::Values& values)
{
    IniFile::Values plain;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        const QStringList names = key.split('/');
        if (names.size() == 2 && names.first() != u"general" && std::ranges::all_of(names, IniFile::isPlainName))
            plain[key] = QString::fromLatin1(value.trimmed().toUtf8().toPercentEncoding(" /:,").replace("%25", "%"));
    }
    return plain;
}

/// QSettings says only "access error". Trying as large a write again gets the system's own words.
Failure whyUnwritable(const QString& path, const IniFile::Values& values)
{
    qsizetype size = 8192; // For QSettings' lock file and the headings.
    for (const auto& [key, value] : values.asKeyValueRange())
        size += key.size() + value.size();
    return Disk::replace(path, QByteArray(size, ' '))
        .value_or(Disk::cannotWrite(path, IniFile::tr("another program is using it")));
}

} // namespace

IniFile::Contents IniFile::read(const QString& path)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    Contents contents = parse(bytes);
    if (file.error() != QFile::NoError && QFile::exists(path))
        contents.unreadable = {tr("Cannot read %1: %2.").arg(QDir::toNativeSeparators(path), file.errorString())};
    return contents;
}

IniFile::Contents IniFile::parse(const QByteArray& bytes)
{
    Contents contents;
    QString group;
    for (const QByteArray& rawLine : cleanText(bytes).split('\n')) {
        const QString whole = QString::fromUtf8(rawLine).trimmed();
        const QString line = withoutComment(whole).toString();
        if (line.isEmpty() || line.startsWith(';') || line.startsWith('#'))
            continue;
        const qsizetype equals = line.indexOf('=');
        if (line.startsWith('[') && line.endsWith(']'))
            group = line.sliced(1, line.size() - 2).trimmed().toLower();
        else if (equals > 0)
            contents.values[group + '/' + line.first(equals).trimmed().toLower()] = valueIn(line.sliced(equals + 1));
        else
            contents.hasJunk = true;
    }
    return contents;
}

WriteFailure IniFile::write(const QString& path, const Values& values)
{
    if (WriteFailure failure = Disk::makeFolderFor(path))
        return failure;

    // On a full disk QSettings puts a cut file in place and reports success. So it writes a draft, which is read back.
    const QString draftPath = path + ".new";
    const auto removeDraft = [&draftPath] {
        QFile::remove(draftPath);
        QFile::remove(draftPath + ".lock"); // After a crash, QSettings would wait half a minute for it.
    };
    removeDraft();
    const auto cleanUp = qScopeGuard(removeDraft);

    const Values plain = plainPartOf(values);
    {
        QSettings settings(draftPath, QSettings::IniFormat);
        settings.clear();
        for (const auto& [key, value] : plain.asKeyValueRange())
            settings.setValue(key, value);
    }
    QFile draft(draftPath);
    const QByteArray bytes = draft.open(QIODevice::ReadOnly) ? draft.readAll() : QByteArray();
    draft.close();
    removeDraft();
    if (parse(bytes).values != plain)
        return whyUnwritable(draftPath, plain);
    return Disk::replace(path, bytes);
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
    // Qt takes any two characters after a percent sign for a code, which would garble a typed "100% fun".
    static const QRegularExpression lonePercent("%(?![0-9A-Fa-f]{2})");
    return QString::fromUtf8(QByteArray::fromPercentEncoding(QString(value).replace(lonePercent, "%25").toUtf8()));
}

} // namespace fangkuai
