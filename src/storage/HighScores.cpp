#include "storage/HighScores.h"

#include "storage/FileGuard.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace fangkuai {
namespace {

constexpr QLatin1StringView resultsGroup("results/");

struct ScoreFile {
    QMap<QString, Result> results;
    bool exists = false;
    bool damaged = false;
    /// It is to be left exactly as it is.
    std::optional<Failure> untouchable;
};

ScoreFile readScores(const QString& path)
{
    const IniFile::Contents contents = IniFile::read(path);
    ScoreFile file{{}, QFile::exists(path), contents.hasJunk, contents.unreadable};
    if (contents.version() > HighScores::formatVersion)
        file.untouchable = {HighScores::tr("The high scores were saved by a newer version of Fangkuai. "
                                           "Update to add to them.")};
    file.damaged |= file.exists && contents.version() < 1;
    for (const auto& [key, text] : contents.values.asKeyValueRange()) {
        // Whatever group it stands in: the heading above it may be the damaged line.
        const QString id = key.section('/', -1);
        if (const auto result = Result::fromText(id, text))
            file.results[id] = *result;
        else if (key != IniFile::versionKey)
            file.damaged = true;
    }
    return file;
}

WriteFailure writeScores(const QString& path, const QMap<QString, Result>& results)
{
    IniFile::Values values{{IniFile::versionKey, QString::number(HighScores::formatVersion)}};
    for (const Result& result : results)
        values[resultsGroup + result.id] = result.toText();
    return IniFile::write(path, values);
}

WriteFailure copyFile(const QString& from, const QString& to)
{
    QFile file(from);
    return file.open(QIODevice::ReadOnly) ? Disk::replace(to, file.readAll())
                                          : Disk::cannotWrite(to, file.errorString());
}

/// Replaces the damaged or missing score file, but only once a copy of what is left of it is safe.
WriteFailure mendScores(const Paths& paths, const QMap<QString, Result>& results, QStringList& messages)
{
    const bool exists = QFile::exists(paths.scores());
    const QString aside =
        paths.dataFolder + QDateTime::currentDateTime().toString("'/scores.damaged-'yyyyMMdd-HHmmsszzz'.ini'");
    WriteFailure failure = exists ? copyFile(paths.scores(), aside) : std::nullopt;
    if (!failure)
        failure = writeScores(paths.scores(), results);

    if (failure) {
        QFile::remove(aside);
        messages << HighScores::tr(
            "The high-score file is damaged. Its valid results and those of its backup copy are shown.");
    } else if (exists) {
        messages << HighScores::tr("The high-score file was damaged. Every valid result was kept, and the rest "
                                   "restored from the backup copy where it had them. The damaged file is now %1.")
                        .arg(QDir::toNativeSeparators(aside));
    } else {
        messages << HighScores::tr("The high-score file was missing. It was restored from its backup copy.");
    }
    return failure;
}

WriteFailure eraseScores(const Paths& paths)
{
    const FileGuard guard(paths.scores());
    for (const WriteFailure& obstacle :
         {guard.failure(), readScores(paths.scores()).untouchable, readScores(paths.scoresBackup()).untouchable}) {
        if (obstacle)
            return obstacle;
    }
    // The backup first, or a crash between the two would bring it all back.
    QFile backup(paths.scoresBackup());
    if (backup.exists() && !backup.remove())
        return Disk::cannotWrite(backup.fileName(), backup.errorString());
    return writeScores(paths.scores(), {});
}

} // namespace

HighScores::HighScores(Paths paths, QObject* parent) : QObject(parent), paths_(std::move(paths))
{
}

void HighScores::reload()
{
    transact([] {});
}

void HighScores::retrySaving()
{
    if (!unsaved_.isEmpty())
        reload();
}

bool HighScores::add(const Result& result)
{
    if (!result.counts())
        return true;
    said_.clear();
    transact([&] {
        const QList<Result> leaders = top(result.table);
        const bool earnsPlace = leaders.size() < places || result.beats(leaders.last());
        if (!results_.contains(result.id) && (earnsPlace || result.table.ranking() == Ranking::Wins))
            results_[result.id] = unsaved_[result.id] = result;
    });
    return !unsaved_.contains(result.id);
}

void HighScores::rename(const QString& id, const QString& name)
{
    transact([&] {
        if (!results_.contains(id))
            return;
        results_[id].name = name;
        unsaved_[id] = results_[id];
    });
}

void HighScores::clear()
{
    const WriteFailure failure = eraseScores(paths_);
    if (failure) {
        said_ = {failure->message};
        emit problem(failure->message);
    } else {
        unsaved_.clear();
    }
    reload();
}

void HighScores::transact(const std::function<void()>& edit)
{
    const Results before = results_;
    const QStringList messages = readEditWrite(edit);
    const QStringList alreadySaid = std::exchange(said_, messages);
    for (const QString& message : messages) {
        if (!alreadySaid.contains(message))
            emit problem(message);
    }
    if (results_ != before)
        emit changed();
}

QStringList HighScores::readEditWrite(const std::function<void()>& edit)
{
    const FileGuard guard(paths_.scores());
    const ScoreFile file = readScores(paths_.scores());
    const ScoreFile backup = readScores(paths_.scoresBackup());
    results_ = backup.results;
    results_.insert(file.results);
    const bool damaged = file.damaged || results_.size() > file.results.size();
    results_.insert(unsaved_);
    edit();

    // Without a whole file, a backup that we cannot read may hold the only copy of some records.
    WriteFailure failure = file.untouchable;
    if (!failure && (damaged || !file.exists))
        failure = backup.untouchable;
    complete_ = !failure;

    QStringList messages;
    if (!failure && (damaged || results_ != file.results)) {
        failure = guard.failure();
        if (!failure)
            failure = damaged ? mendScores(paths_, results_, messages) : writeScores(paths_.scores(), results_);
    }
    if (!failure)
        unsaved_.clear();
    if (!failure && !guard.failure() && !results_.isEmpty() && (backup.damaged || results_ != backup.results))
        failure = backup.untouchable ? backup.untouchable : writeScores(paths_.scoresBackup(), results_);
    if (failure)
        messages << failure->message;
    return messages;
}

QList<Result> HighScores::sorted(Table table) const
{
    QList<Result> found = results_.values();
    found.removeIf([table](const Result& result) { return result.table != table; });
    std::sort(found.begin(), found.end(), std::mem_fn(&Result::beats));
    return found;
}

QList<Result> HighScores::top(Table table) const
{
    return sorted(table).mid(0, places);
}

std::optional<Result> HighScores::best(Table table) const
{
    const QList<Result> all = sorted(table);
    return all.isEmpty() ? std::nullopt : std::optional(all.first());
}

std::optional<int> HighScores::placeOf(const QString& id) const
{
    if (!results_.contains(id))
        return std::nullopt;
    const Result result = results_[id];
    const qsizetype index = top(result.table).indexOf(result);
    return index >= 0 ? std::optional(static_cast<int>(index) + 1) : std::nullopt;
}

int HighScores::wins(Table table) const
{
    return static_cast<int>(sorted(table).size());
}

} // namespace fangkuai
