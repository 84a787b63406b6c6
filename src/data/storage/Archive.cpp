#include "data/storage/Archive.h"

#include "data/formats/ReplayFile.h"

#include <QFile>

namespace fangkuai {

Archive::Archive(const Paths& paths, QObject* parent)
    : QObject(parent), paths_(paths), savedGames_(paths), records_(paths)
{
    connect(&warning_, &SaveWarning::retryDue, this, &Archive::retry);
    reloadHighScores();
}

Archive::~Archive()
{
    retry();
    finish();
}

void Archive::writeJournal(const QString& id, const QByteArray& text)
{
    changeJournals([=](SavedGames& games) { games.journal(id).setText(text); });
}

void Archive::extendJournal(const QString& id, const QByteArray& lines)
{
    changeJournals([=](SavedGames& games) { games.journal(id).extend(lines); });
}

void Archive::discardJournal(const QString& id)
{
    changeJournals([=](SavedGames& games) { games.remove(id); });
}

void Archive::findSavedGames(const QString& playerName, const QObject* receiver, const Answer<QList<SavedGame>>& answer)
{
    const auto receive = [this, answer, alive = QPointer(receiver)](SavedGames::SearchResult found) {
        for (const FinishedGame& game : std::as_const(found.unfiled))
            changeRecords([game](Records& records) { return records.file(game); });
        for (const QString& message : std::as_const(found.notices))
            emit notice(message);
        if (alive)
            answer(std::move(found.unfinished));
    };
    journalWorker_.post([this, playerName] { return savedGames_.search(playerName); }, this, receive);
}

void Archive::releaseSavedGames()
{
    changeJournals(&SavedGames::release);
}

void Archive::file(const FinishedGame& game)
{
    changeJournals([game](SavedGames& games) {
        Journal& journal = games.journal(game.result.id);
        journal.setText(game.replay);
        journal.markEnded();
    });
    changeRecords([game](Records& records) { return records.file(game); });
    Scores expected = scores_;
    expected.shared.add(game.result);
    expected.own.add(game.result);
    setScores(expected);
}

void Archive::fileReview(const QString& id, const coach::Summary& summary)
{
    changeRecords([=](Records& records) { return records.fileReview(id, summary); });
}

void Archive::fileImported(const Result& result)
{
    changeRecords([=](Records& records) { return records.fileImported(result); });
}

void Archive::listMissingFromHistory(const QStringList& ids, const QObject* receiver, const Answer<QStringList>& answer)
{
    recordsWorker_.post([this, ids] { return records_.missingFromHistory(ids); }, receiver, answer);
}

void Archive::listUnreviewed(int latest, const QObject* receiver, const Answer<QStringList>& answer)
{
    recordsWorker_.post([this, latest] { return records_.unreviewed(latest); }, receiver, answer);
}

void Archive::reloadHighScores()
{
    changeRecords(&Records::sync);
}

void Archive::countKeysFromReplay(const Result& result, const QObject* receiver, const Answer<Result>& answer)
{
    const auto count = [result, replays = ReplayStore(paths_.of(result.owner()).replays())] {
        Result recounted = result;
        if (const std::optional<Playthrough> game = replays.finishedGame(result.id)) {
            const Result replayed = Result::of(game->match(), result.id, result.date);
            recounted.keys = replayed.keys;
            recounted.finesseFaults = replayed.finesseFaults;
        }
        return recounted;
    };
    recordsWorker_.post(count, receiver, answer);
}

void Archive::sign(const QString& name)
{
    changeRecords([name](Records& records) { return records.sign(name); });
}

void Archive::clearHighScores()
{
    changeRecords(&Records::clearScores);
}

void Archive::undoClear()
{
    changeRecords(&Records::undoClear);
}

QString Archive::replayPath(const Result& result) const
{
    return ReplayStore(paths_.of(result.owner()).replays()).pathOf(result.id);
}

void Archive::readHistory(const QObject* receiver, const Answer<OrFailure<QList<Result>>>& answer)
{
    recordsWorker_.post([this] { return records_.history(); }, receiver, answer);
}

void Archive::readStatistics(const QObject* receiver, const Answer<OrFailure<Statistics>>& answer)
{
    recordsWorker_.post([this] { return records_.statistics(); }, receiver, answer);
}

void Archive::listReplays(const QObject* receiver, const Answer<QList<StoredReplay>>& answer)
{
    recordsWorker_.post([this] { return records_.replays(); }, receiver, answer);
}

void Archive::dispose(QList<StoredReplay> replays)
{
    // The job may be copied, and all its copies must lose the list.
    const auto shared = std::make_shared<QList<StoredReplay>>(std::move(replays));
    recordsWorker_.post([shared] { return std::exchange(*shared, {}).size(); }, this, [](qsizetype) {});
}

void Archive::readResult(const StoredReplay& replay, const QObject* receiver, const Answer<OrFailure<Result>>& answer)
{
    const auto playThrough = [replay]() -> OrFailure<Result> {
        const OrFailure<Playthrough> read = readReplayFile(replay.path);
        if (const auto* failure = std::get_if<Failure>(&read))
            return *failure;
        return Result::of(std::get<Playthrough>(read).match(), replay.id, replay.date);
    };
    recordsWorker_.post(playThrough, receiver, answer);
}

void Archive::exportReplay(const QString& source, const QString& destination, const QObject* receiver,
                           const Answer<WriteFailure>& answer)
{
    const auto copy = [source, destination]() -> WriteFailure {
        const OrFailure<Playthrough> read = readReplayFile(source);
        if (const auto* failure = std::get_if<Failure>(&read))
            return *failure;
        return Disk::replace(destination, replayText(std::get<Playthrough>(read).replay()));
    };
    recordsWorker_.post(copy, receiver, answer);
}

void Archive::exportFile(const QByteArray& bytes, const QString& destination, const QObject* receiver,
                         const Answer<WriteFailure>& answer)
{
    recordsWorker_.post([bytes, destination] { return Disk::replace(destination, bytes); }, receiver, answer);
}

void Archive::deleteReplays(const QStringList& paths, const QObject* receiver, const Answer<WriteFailure>& answer)
{
    const auto remove = [paths] {
        WriteFailure first;
        for (const QString& path : paths) {
            if (QFile file(path); !file.remove() && file.exists() && !first)
                first = Failure{file.errorString()};
        }
        return first;
    };
    recordsWorker_.post(remove, receiver, answer);
}

void Archive::addUnsavedTo(Unsaved& unsaved)
{
    finish(); // The workers are then idle, so their data can be read on this thread.
    unsaved.finished = records_.waitingGames();
    unsaved.names = records_.waitingNames();
    unsaved.unfinished = savedGames_.unsaved();
}

void Archive::restore(const Unsaved& unsaved)
{
    const auto restoreJournal = [this](const QString& id, const QByteArray& text) {
        changeJournals([=](SavedGames& games) { games.restore(id, text); });
    };
    for (const FinishedGame& game : unsaved.finished) {
        restoreJournal(game.result.id, game.replay);
        file(game);
    }
    for (const SavedGame& game : unsaved.unfinished)
        restoreJournal(game.id, replayText(game.playthrough.replay()));
    for (const auto& [id, name] : unsaved.names.asKeyValueRange())
        changeRecords([id = id, name = name](Records& records) { return records.rename(id, name); });
}

void Archive::readRescue(const QString& path, const QObject* receiver, const Answer<OrFailure<Rescue>>& answer)
{
    const auto read = [path, paths = paths_] {
        OrFailure<Rescue> contents = Rescue::read(path);
        auto* rescue = std::get_if<Rescue>(&contents);
        for (const PlayerId& player : rescue != nullptr ? rescue->byPlayer.keys() : QList<PlayerId>()) {
            const ReplayStore replays(paths.of(player).replays());
            const auto isFiled = [&replays](const QString& id) { return replays.finishedGame(id).has_value(); };
            Unsaved& unsaved = rescue->byPlayer[player];
            unsaved.finished.removeIf([&](const FinishedGame& game) { return isFiled(game.result.id); });
            unsaved.unfinished.removeIf([&](const SavedGame& game) { return isFiled(game.id); });
        }
        return contents;
    };
    journalWorker_.post(read, receiver, answer);
}

void Archive::retry()
{
    changeJournals([](SavedGames&) {});
    changeRecords(&Records::retry);
}

void Archive::finish()
{
    // An answer from one worker may give the other more to do.
    while (!journalWorker_.isIdle() || !recordsWorker_.isIdle()) {
        journalWorker_.finish();
        recordsWorker_.finish();
    }
}

void Archive::changeJournals(const std::function<void(SavedGames&)>& change)
{
    const auto changeAndSave = [this, change] {
        change(savedGames_);
        return savedGames_.save();
    };
    journalWorker_.post(changeAndSave, this, [this](const WriteFailure& failure) {
        journalFailure_ = failure;
        updateWarning();
    });
}

void Archive::changeRecords(const std::function<Records::Report(Records&)>& change)
{
    ++changesUnderway_;
    recordsWorker_.post([this, change] { return change(records_); }, this,
                        [this](const Records::Report& report) { applyReport(report); });
}

void Archive::applyReport(const Records::Report& report)
{
    // A report from before the latest change would remove a result that is already shown.
    if (--changesUnderway_ == 0)
        setScores({report.highScores, report.bests, report.canUndoClear});
    for (const QString& id : report.filed)
        discardJournal(id);
    for (const QString& message : report.notices)
        emit notice(message);
    recordsFailure_ = report.failure;
    updateWarning();
}

void Archive::setScores(const Scores& scores)
{
    if (std::exchange(scores_, scores) != scores)
        emit highScoresChanged();
}

void Archive::updateWarning()
{
    warning_.follow(journalFailure_ ? journalFailure_ : recordsFailure_);
}

} // namespace fangkuai

#include "moc_Archive.cpp"
