#include "data/storage/SavedGames.h"

#include "data/formats/ReplayFile.h"
#include "data/storage/IniFile.h"
#include "data/storage/ReplayStore.h"
#include "data/storage/ResultText.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace fangkuai {
namespace {

/// A saved game may have been renamed to something that cannot be a key in the score file.
QString idOfSavedGame(const QString& name)
{
    const QString id = name.toLower();
    return IniFile::isPlainName(id) ? id : QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Md5).toHex();
}

/// A crash during the very first write leaves a file that never held a game.
bool neverBegan(const QByteArray& text)
{
    const QByteArrayView magic(replayMagic.data(), std::ssize(replayMagic));
    return text.size() < longestReplayHeader && (text.startsWith(magic) || magic.startsWith(text))
        && !text.contains("begin") && !text.contains(" = ");
}

const Playthrough* finishedIn(const OrFailure<Playthrough>& read)
{
    const auto* playthrough = std::get_if<Playthrough>(&read);
    return playthrough != nullptr && playthrough->match().isOver() ? playthrough : nullptr;
}

FinishedGame finishedGameOf(const Playthrough& playthrough, const QString& id, const QFileInfo& file)
{
    const std::chrono::sys_seconds date(std::chrono::seconds(file.lastModified().toSecsSinceEpoch()));
    return {Result::of(playthrough.match(), id, date), replayText(playthrough.replay())};
}

} // namespace

Journal& SavedGames::journal(const QString& id)
{
    std::unique_ptr<Journal>& journal = journals_[id];
    if (!journal)
        journal = std::make_unique<Journal>(ReplayStore(paths_.savedGames()).pathOf(id));
    return *journal;
}

void SavedGames::remove(const QString& id)
{
    const auto ours = journals_.extract(id);
    if (!ours)
        return;
    ours.mapped()->remove();
    if (QFile::exists(ours.mapped()->path()))
        passedOver_.append(id);
}

WriteFailure SavedGames::save()
{
    WriteFailure first;
    for (const auto& [id, journal] : journals_) {
        if (WriteFailure failure = journal->save(); !first)
            first = std::move(failure);
    }
    return first;
}

QList<SavedGame> SavedGames::unsaved() const
{
    QList<SavedGame> games;
    for (const auto& [id, journal] : journals_) {
        if (journal->isSaved())
            continue;
        OrFailure<Playthrough> read = readReplay(journal->text());
        if (auto* game = std::get_if<Playthrough>(&read); game != nullptr && !game->match().isOver())
            games.append({id, std::move(*game)});
    }
    return games;
}

SavedGames::Findings SavedGames::search()
{
    Findings findings;
    for (const QString& name : namesInFolder()) {
        if (const QString id = idOfSavedGame(name); !journals_.contains(id) && !passedOver_.contains(id))
            examine(name, findings);
    }
    return findings;
}

/// Newest first. Of some games only the mark of their end is left, or the lock.
QStringList SavedGames::namesInFolder() const
{
    QStringList names = ReplayStore(paths_.savedGames()).ids();
    for (const QLatin1StringView suffix : {Journal::endedSuffix, Journal::lockSuffix}) {
        const QString ending = replaySuffix + suffix;
        for (const QString& file : QDir(paths_.savedGames()).entryList(QDir::Files)) {
            if (file.endsWith(ending))
                names.append(file.chopped(ending.size()));
        }
    }
    names.removeDuplicates();
    return names;
}

void SavedGames::examine(const QString& name, Findings& findings)
{
    auto journal = std::make_unique<Journal>(ReplayStore(paths_.savedGames()).pathOf(name));
    if (!journal->claim())
        return;
    // Its owner may have finished it between the listing and the claim. A stray lock goes with our claim.
    const QFileInfo file(QFile::exists(journal->path()) ? journal->path() : journal->endedPath());
    if (!file.exists())
        return;

    const QString id = idOfSavedGame(name);
    OrFailure<Playthrough> read = readReplayFile(file.filePath());
    // If the end of a game never reached its journal, the replay knows better.
    const OrFailure<Playthrough> filed = readReplayFile(ReplayStore(paths_.replays()).pathOf(id));
    auto* begun = std::get_if<Playthrough>(&read);
    if (begun != nullptr && begun->match().isLinked()) // It cannot go on without the other computer.
        begun->apply(begun->match().viewpoint(), Resign{});
    if (const Playthrough* finished = finishedIn(finishedIn(filed) != nullptr ? filed : read)) {
        findings.unfiled.append(finishedGameOf(*finished, id, file));
    } else if (const std::optional<Result> result = storedResult(id); result && begun != nullptr) {
        findings.unfiled.append({*result, replayText(begun->replay())});
        findings.notices.append(
            tr("The end of an earlier game's replay could not be saved. Its result and the first part were kept."));
    } else if (QFile::exists(journal->endedPath())) {
        findings.notices.append(keepFragment(*journal, id));
        passedOver_.append(id);
        return;
    } else if (const auto* failure = std::get_if<Failure>(&read)) {
        if (const QString notice = setAside(*journal, *failure); !notice.isEmpty()) {
            findings.notices.append(notice);
            passedOver_.append(id);
        }
        return;
    } else if (findings.newest) {
        return;
    } else {
        findings.newest = {id, std::get<Playthrough>(std::move(read))};
    }
    journal->load();
    journals_[id] = std::move(journal);
}

/// A full disk may have had room for one line, in either file, and none for the end of the journal.
std::optional<Result> SavedGames::storedResult(const QString& id) const
{
    const QByteArray key = '\n' + id.toUtf8() + '=';
    for (const QString& path : {paths_.scores(), paths_.history()}) {
        const OrFailure<QByteArray> read = IniFile::bytesOf(path);
        const auto* bytes = std::get_if<QByteArray>(&read);
        // A search, since this runs at launch and parsing years of lines would hold up Continue.
        const qsizetype found = bytes != nullptr ? bytes->indexOf(key) : -1;
        if (found < 0)
            continue;
        const qsizetype begin = found + key.size();
        if (auto result = resultFromText(id, bytes->mid(begin, bytes->indexOf('\n', begin) - begin)))
            return result;
    }
    return std::nullopt;
}

QString SavedGames::keepFragment(Journal& journal, const QString& id) const
{
    const QString source = journal.endedPath();
    const QString replay = ReplayStore(paths_.replays()).pathOf(id);
    const bool isWatchable = std::holds_alternative<Playthrough>(readReplayFile(source));
    const bool kept = isWatchable && !Disk::makeFolderFor(replay) && QFile::rename(source, replay);
    if (kept || !isWatchable)
        journal.remove();
    const QString notice = tr("An earlier game ended while nothing could be saved, so its end is lost.");
    return kept ? notice + ' ' + tr("Its first part is among the replays.") : notice;
}

/// Returns what the player must be told, if anything.
QString SavedGames::setAside(Journal& journal, const Failure& failure)
{
    QFile file(journal.path());
    const bool readable = file.open(QIODevice::ReadOnly);
    const QByteArray start = readable ? cleanText(file.read(longestReplayHeader)) : QByteArray();
    file.close();

    // One that we may not read, or a later version's, is not damaged, and stays where it will be looked for.
    const bool damaged = readable && !replayNeedsUpdate(start);
    if (damaged && neverBegan(start)) {
        journal.remove();
        return {};
    }
    const QString aside = journal.path() + ".unreadable";
    const QString kept = damaged && QFile::rename(journal.path(), aside) ? aside : journal.path();
    return tr("A saved game cannot be continued. %1 It was kept as %2.")
        .arg(failure.message, QDir::toNativeSeparators(kept));
}

} // namespace fangkuai
