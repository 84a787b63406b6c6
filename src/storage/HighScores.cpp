#include "storage/HighScores.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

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

QString setAsidePath(const Paths& paths)
{
    return paths.dataFolder + QDateTime::currentDateTime().toString("'/scores.damaged-'yyyyMMdd-HHmmsszzz'.ini'");
}

} // namespace

HighScores::HighScores(Paths paths, QObject* parent) : QObject(parent), paths_(std::move(paths)) {}

void HighScores::reload()
{
    transact([] {});
}

bool HighScores::add(const Result& result)
{
    if (!result.counts())
        return true;
    return transact([&] {
        const QList<Result> leaders = top(result.table);
        const bool earnsPlace = leaders.size() < places || result.beats(leaders.last());
        if (!results_.contains(result.id) && (earnsPlace || result.table.ranking() == Ranking::Wins))
            results_[result.id] = unsaved_[result.id] = result;
    });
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
    transact([this] {
        results_.clear();
        unsaved_.clear();
        // First, or a crash between the two writes would bring it all back.
        QFile::remove(paths_.scoresBackup());
    });
}

bool HighScores::transact(const std::function<void()>& edit)
{
    // Not "scores.ini.lock", which QSettings takes itself. Where no lock can be made, nothing can be written either.
    constexpr Millis patience{3000};
    QDir().mkpath(paths_.dataFolder);
    QLockFile guard(paths_.dataFolder + "/scores.guard");
    guard.tryLock(patience);

    const ScoreFile file = readScores(paths_.scores());
    const ScoreFile backup = readScores(paths_.scoresBackup());
    const Results before = std::exchange(results_, backup.results);
    results_.insert(file.results);
    const bool damaged = file.damaged || results_.size() > file.results.size();
    results_.insert(unsaved_);
    edit();

    QStringList messages;
    WriteFailure failure = file.untouchable;
    if (!failure && damaged) {
        const QString aside = setAsidePath(paths_);
        if (!file.exists) {
            messages << tr("The high-score file was missing. It was restored from its backup copy.");
        } else if (QFile::copy(paths_.scores(), aside)) {
            messages << tr("The high-score file was damaged. Every valid result was kept, and the rest restored from "
                           "the backup copy where it had them. The damaged file is now %1.")
                            .arg(QDir::toNativeSeparators(aside));
        } else {
            messages << tr("The high-score file is damaged. Its valid results and those of its backup copy are shown.");
        }
    }
    if (!failure && (damaged || results_ != file.results))
        failure = writeScores(paths_.scores(), results_);
    if (!failure)
        unsaved_.clear();
    if (!failure && !results_.isEmpty() && (backup.damaged || results_ != backup.results))
        failure = writeScores(paths_.scoresBackup(), results_);
    guard.unlock();

    if (failure)
        messages << failure->message;
    for (const QString& message : std::as_const(messages))
        emit problem(message);
    if (results_ != before)
        emit changed();
    return unsaved_.isEmpty();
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
