#include "storage/Archive.h"

#include "formats/ReplayFile.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>

namespace fangkuai {
namespace {

std::chrono::sys_seconds secondsOf(const QDateTime& time)
{
    return std::chrono::sys_seconds(std::chrono::seconds(time.toSecsSinceEpoch()));
}

/// A crash during the very first write leaves a file that never held a game.
bool neverBegan(const QString& path)
{
    constexpr qint64 longestHeader = 256;
    QFile file(path);
    return file.size() < longestHeader && file.open(QIODevice::ReadOnly) && !file.readAll().contains("begin");
}

} // namespace

Archive::Archive(const Paths& paths, QObject* parent)
    : QObject(parent), highScores_(paths), history_(paths.history()), replays_(paths.replays()),
      savedGames_(paths.savedGames())
{
    connect(&highScores_, &HighScores::problem, this, &Archive::problem);
}

std::unique_ptr<Journal> Archive::newJournal() const
{
    const QString id = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-")
        + QString::number(QRandomGenerator::global()->generate(), 16).rightJustified(8, '0');
    auto journal = std::make_unique<Journal>(id, savedGames_.pathOf(id));
    journal->claim();
    return journal;
}

std::optional<SavedGame> Archive::claimSavedGame(const QString& playerName)
{
    std::optional<SavedGame> newest;
    for (const QString& id : savedGames_.ids()) {
        auto journal = std::make_unique<Journal>(id, savedGames_.pathOf(id));
        // Its owner may have finished it between the listing and the claim.
        if (!journal->claim() || !QFile::exists(journal->path()))
            continue;
        auto read = readReplayFile(journal->path());
        if (const auto* failure = std::get_if<Failure>(&read))
            setAside(*journal, *failure);
        else if (auto& playthrough = std::get<Playthrough>(read); playthrough.match().isOver())
            file(playthrough, *journal, playerName);
        else if (!newest)
            newest.emplace(SavedGame{std::move(journal), std::move(playthrough)});
    }
    return newest;
}

void Archive::setAside(Journal& journal, const Failure& failure)
{
    if (neverBegan(journal.path())) {
        journal.remove();
        return;
    }
    const QString aside = journal.path() + ".unreadable";
    const QString kept = QFile::rename(journal.path(), aside) ? aside : journal.path();
    emit problem(tr("A saved game cannot be continued. %1 It was kept as %2.")
                     .arg(failure.message, QDir::toNativeSeparators(kept)));
}

Result Archive::file(const Playthrough& finished, Journal& journal, const QString& playerName)
{
    const QDateTime lastWritten = QFileInfo(journal.path()).lastModified();
    Result result = Result::of(finished.match(), journal.id().toLower(),
                               secondsOf(lastWritten.isValid() ? lastWritten : QDateTime::currentDateTime()));
    result.name = playerName;

    const WriteFailure replayFailure = ReplayStore::write(replays_.pathOf(result.id), finished.replay());
    const bool scoreSaved = highScores_.add(result);
    const WriteFailure historyFailure = history_.add(result);
    for (const WriteFailure& failure : {replayFailure, historyFailure}) {
        if (failure)
            emit problem(failure->message);
    }
    // After any failure the journal stays, and the next start tries again.
    if (!replayFailure && scoreSaved && !historyFailure) {
        journal.remove();
        highScores_.reload();
        replays_.prune(replaysKept, [this](const QString& id) { return highScores_.placeOf(id).has_value(); });
    }
    return result;
}

QList<Result> Archive::resultsWithReplays() const
{
    QMap<QString, Result> known;
    for (const Result& result : history_.results())
        known[result.id] = result;

    QList<Result> results;
    for (const QString& id : replays_.ids()) {
        if (known.contains(id)) {
            results.append(known[id]);
        } else if (const auto read = readReplayFile(replays_.pathOf(id)); std::holds_alternative<Playthrough>(read)) {
            const auto& playthrough = std::get<Playthrough>(read);
            results.append(Result::of(playthrough.match(), id, playthrough.replay().date));
        }
    }
    std::stable_sort(results.begin(), results.end(), [](const Result& a, const Result& b) { return a.date > b.date; });
    return results;
}

} // namespace fangkuai
