#include "storage/History.h"

#include "storage/FileGuard.h"

#include <QFile>
#include <QSet>
#include <QStringConverter>

#include <algorithm>

namespace fangkuai {

WriteFailure History::add(const Result& result)
{
    const FileGuard guard(path_);
    if (guard.failure())
        return guard.failure();
    QFile file(path_);
    if (!file.open(QIODevice::ReadWrite))
        return Disk::cannotWrite(path_, file.errorString());

    constexpr qint64 roomForHeading = 4096;
    const QByteArray start = file.peek(roomForHeading);
    if (IniFile::parse(start).version() > formatVersion)
        return Failure{tr("The statistics were saved by a newer version of Fangkuai. Update to add to them.")};

    const QByteArray line = (result.id + '=' + result.toText() + '\n').toUtf8();
    if (start.isEmpty())
        return Disk::append(path_, "[format]\nversion=" + QByteArray::number(formatVersion) + "\n\n[results]\n" + line);
    if (QStringConverter::encodingForData(start)) {
        // An editor saved it with a byte order mark, perhaps as UTF-16, to which UTF-8 cannot be appended.
        const QByteArray text = cleanText(file.readAll());
        if (file.error() != QFile::NoError)
            return Disk::cannotWrite(path_, file.errorString());
        file.close();
        return Disk::replace(path_, text + '\n' + line);
    }
    const bool cutShort = file.seek(file.size() - 1) && file.read(1) != "\n";
    return Disk::append(path_, cutShort ? '\n' + line : line);
}

OrFailure<QList<Result>> History::results(const std::function<bool(const QString&)>& isWanted) const
{
    const OrFailure<QByteArray> bytes = IniFile::bytesOf(path_);
    if (const auto* failure = std::get_if<Failure>(&bytes))
        return *failure;

    QList<Result> results;
    QSet<QString> seen;
    IniFile::forEachValue(std::get<QByteArray>(bytes), [&](const QString&, const QString& id, const QString& text) {
        if ((isWanted && !isWanted(id)) || seen.contains(id))
            return;
        if (std::optional<Result> result = Result::fromText(id, text)) {
            seen.insert(id);
            results.append(std::move(*result));
        }
    });
    if (!std::ranges::is_sorted(results, {}, &Result::date))
        std::ranges::stable_sort(results, {}, &Result::date);
    return results;
}

} // namespace fangkuai
