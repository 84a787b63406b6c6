#include "data/storage/History.h"

#include "data/storage/FileLock.h"
#include "data/storage/ResultText.h"

#include <QFile>
#include <QHash>
#include <QSet>
#include <QStringConverter>

#include <algorithm>

namespace fangkuai {
namespace {

/// The key of a review is its game's id followed by this.
constexpr QLatin1StringView reviewSuffix(".review");
constexpr qint64 roomForHeading = 4096;

/// Returns the results in the order of the file, each with its review if it has one.
QList<Result> resultsIn(const QByteArray& bytes, const std::function<bool(const QString&)>& isWanted = {})
{
    QList<Result> results;
    QSet<QString> seen;
    QHash<QString, coach::Summary> reviews;
    IniFile::forEachValue(bytes, [&](const QString&, const QString& key, const QString& text) {
        if ((isWanted && !isWanted(key)) || seen.contains(key))
            return;
        const bool isReview = key.endsWith(reviewSuffix);
        const QString id = isReview ? key.chopped(reviewSuffix.size()) : key;
        if (isReview) {
            if (const std::optional<coach::Summary> summary = summaryFromText(key, text))
                reviews.insert(id, *summary);
        } else if (std::optional<Result> result = resultFromText(id, text)) {
            seen.insert(id);
            results.append(std::move(*result));
        }
    });
    for (Result& result : results) {
        if (const auto found = reviews.constFind(result.id); found != reviews.constEnd())
            result.review = *found;
    }
    return results;
}

} // namespace

WriteFailure History::add(const Result& result)
{
    return append(result.id, resultToText(result));
}

WriteFailure History::addReview(const QString& id, const coach::Summary& summary)
{
    const QString key = id + reviewSuffix;
    return append(key, summaryToText(key, summary));
}

WriteFailure History::append(const QString& key, const QString& text)
{
    const FileLock lock(path_);
    if (lock.failure())
        return lock.failure();
    QFile file(path_);
    if (!file.open(QIODevice::ReadWrite))
        return Disk::cannotWrite(path_, file.errorString());

    const QByteArray start = file.peek(roomForHeading);
    if (IniFile::parse(start).version() > formatVersion)
        return Failure{tr("The statistics were saved by a newer version of Fangkuai. Update to add to them.")};

    const QByteArray line = (key + '=' + text + '\n').toUtf8();
    if (start.isEmpty())
        return Disk::append(path_, "[format]\nversion=" + QByteArray::number(formatVersion) + "\n\n[results]\n" + line);
    if (QStringConverter::encodingForData(start)) {
        // An editor saved it with a byte order mark, perhaps as UTF-16, to which UTF-8 cannot be appended.
        const QByteArray earlier = cleanText(file.readAll());
        if (file.error() != QFile::NoError)
            return Disk::cannotWrite(path_, file.errorString());
        file.close();
        return Disk::replace(path_, earlier + '\n' + line);
    }
    const bool cutShort = file.seek(file.size() - 1) && file.read(1) != "\n";
    return Disk::append(path_, cutShort ? '\n' + line : line);
}

OrFailure<QList<Result>> History::results(const std::function<bool(const QString&)>& isWanted) const
{
    const OrFailure<QByteArray> bytes = IniFile::bytesOf(path_);
    if (const auto* failure = std::get_if<Failure>(&bytes))
        return *failure;

    QList<Result> results = resultsIn(std::get<QByteArray>(bytes), isWanted);
    if (!std::ranges::is_sorted(results, {}, &Result::date))
        std::ranges::stable_sort(results, {}, &Result::date);
    return results;
}

QStringList History::unreviewed(int latest) const
{
    QFile file(path_);
    if (!file.open(QIODevice::ReadOnly) || IniFile::parse(file.peek(roomForHeading)).version() > formatVersion)
        return {};
    // If the seek lands inside a line, that line fails its checksum and is skipped.
    constexpr qint64 roomForAGame = 4096;
    file.seek(std::max<qint64>(0, file.size() - latest * roomForAGame));
    const QList<Result> results = resultsIn(file.readAll());

    QStringList ids;
    for (const Result& result : results.last(std::min<qsizetype>(latest, results.size()))) {
        if (!result.review && !result.isSomeoneElses())
            ids.prepend(result.id);
    }
    return ids;
}

} // namespace fangkuai
