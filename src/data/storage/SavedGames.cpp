#include "data/storage/SavedGames.h"

#include "data/formats/ReplayFile.h"
#include "data/storage/IniFile.h"
#include "data/storage/ReplayStore.h"
#include "data/storage/ResultText.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

namespace fangkuai {
namespace {

/// The player may have renamed a saved game to something that cannot be a key in the score file. Its id is then a hash.
QString idOfSavedGame(const QString& name)
{
    const QString id = name.toLower();
    return IniFile::isPlainName(id) ? id : QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Md5).toHex();
}

/// Whether \a text is only part of a header, as a crash during the very first write leaves it.
bool neverBegan(const QByteArray& text)
{
    const QByteArrayView magic(replayMagic.data(), std::ssize(replayMagic));
    return text.size() < longestReplayHeader && (text.startsWith(magic) || magic.startsWith(text))
        && !text.contains("begin") && !text.contains(" = ");
}

std::chrono::sys_seconds dateOfLastWrite(const QFileInfo& file)
{
    return std::chrono::sys_seconds(std::chrono::seconds(file.lastModified().toSecsSinceEpoch()));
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
        skipped_.append(id);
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
        if (std::optional<SavedGame> game = journal->isSaved() ? std::nullopt : unfinishedGame(id))
            games.append(std::move(*game));
    }
    return games;
}

std::optional<SavedGame> SavedGames::unfinishedGame(const QString& id) const
{
    const auto journal = journals_.find(id);
    if (journal == journals_.end())
        return std::nullopt;
    OrFailure<Playthrough> read = readReplay(journal->second->text());
    auto* game = std::get_if<Playthrough>(&read);
    return game != nullptr && !game->match().isOver() ? std::optional(SavedGame{id, std::move(*game)}) : std::nullopt;
}

void SavedGames::release()
{
    std::erase_if(journals_, [](const auto& each) { return each.second->isSaved() && !each.second->hasEnded(); });
    released_.clear();
    for (const auto& [id, journal] : journals_)
        released_.append(id);
}

void SavedGames::restore(const QString& id, const QByteArray& text)
{
    const bool isOurs = journals_.contains(id);
    Journal& part = journal(id);
    if (!isOurs)
        part.load();
    if (part.text().count('\n') < text.count('\n'))
        part.setText(text);
    if (!released_.contains(id))
        released_.append(id);
}

SavedGames::SearchResult SavedGames::search(const QString& playerName)
{
    SearchResult found;
    for (const QString& id : std::exchange(released_, {})) {
        if (std::optional<SavedGame> game = unfinishedGame(id))
            found.unfinished.append(std::move(*game));
    }
    for (const QString& name : namesInFolder()) {
        const QString id = idOfSavedGame(name);
        if (journals_.contains(id) || skipped_.contains(id))
            continue;
        // A journal that we do not keep releases its lock, which also removes a lock that a crash left.
        auto journal = std::make_unique<Journal>(ReplayStore(paths_.savedGames()).pathOf(name));
        if (journal->claim() && recover(*journal, id, {paths_.player, playerName}, found)) {
            journal->load();
            journals_[id] = std::move(journal);
        }
    }
    return found;
}

/// Lists the journals, newest first, and then the games of which only an `.ended` file or a lock is left.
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

/// Adds the game in \a journal to \a found. Returns whether we keep the journal, to file or to continue it.
bool SavedGames::recover(Journal& journal, const QString& id, const Player& player, SearchResult& found)
{
    const QFileInfo file(QFile::exists(journal.path()) ? journal.path() : journal.endedPath());
    if (!file.exists()) // Only its lock was left, or its owner has filed it since the folder was listed.
        return false;
    OrFailure<Playthrough> read = readReplayFile(file.filePath());
    auto* game = std::get_if<Playthrough>(&read);
    if (game != nullptr && game->match().isLinked()) // A network match cannot go on without the other computer.
        game->apply(game->match().viewpoint(), Resign{});

    // A game that has ended must never be offered again, yet a crash or a full disk may have stopped any of the writes
    // at its end. So each trace of an end is looked for in turn, beginning with the one that saves most of the game:
    // the filed replay, the journal itself, a line in the scores or the history, and the journal's `.ended` name.
    const std::optional<Playthrough> filed = ReplayStore(paths_.replays()).finishedGame(id);
    if (filed || (game != nullptr && game->match().isOver())) {
        found.unfiled.append(FinishedGame::of(filed ? *filed : *game, id, dateOfLastWrite(file), player));
        return true;
    }
    if (const std::optional<Result> result = storedResult(id); result && game != nullptr) {
        found.unfiled.append({*result, replayText(game->replay())});
        found.notices.append(
            tr("The end of an earlier game's replay could not be saved. Its result and the first part were kept."));
        return true;
    }
    if (QFile::exists(journal.endedPath())) {
        skip(id, keepFirstPart(journal, id), found);
        return false;
    }

    if (game == nullptr) {
        skip(id, setAside(journal, std::get<Failure>(read)), found);
        return false;
    }
    found.unfinished.prepend({id, std::move(*game)});
    return true;
}

/// Gives the player the \a notice, if there is one, and leaves the game out of later searches so that it is given once.
void SavedGames::skip(const QString& id, const QString& notice, SearchResult& found)
{
    if (notice.isEmpty())
        return;
    found.notices.append(notice);
    skipped_.append(id);
}

/// Looks for the result in the scores and the history. A full disk may have had room for that one line and no more.
std::optional<Result> SavedGames::storedResult(const QString& id) const
{
    const QByteArray key = '\n' + id.toUtf8() + '=';
    for (const QString& path : {paths_.scores(), paths_.bests(), paths_.history()}) {
        const OrFailure<QByteArray> read = IniFile::bytesOf(path);
        const auto* bytes = std::get_if<QByteArray>(&read);
        // This runs at launch, so it searches the bytes: parsing years of lines would hold up Continue.
        const qsizetype found = bytes != nullptr ? bytes->indexOf(key) : -1;
        if (found < 0)
            continue;
        const qsizetype begin = found + key.size();
        if (auto result = resultFromText(id, bytes->mid(begin, bytes->indexOf('\n', begin) - begin)))
            return result;
    }
    return std::nullopt;
}

/// Moves what was saved of a game whose end is lost among the replays. Returns the notice for the player.
QString SavedGames::keepFirstPart(Journal& journal, const QString& id) const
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

/// Renames a damaged journal, or removes one that never held a game. Returns the notice for the player, if any.
QString SavedGames::setAside(Journal& journal, const Failure& failure)
{
    QFile file(journal.path());
    const bool readable = file.open(QIODevice::ReadOnly);
    const QByteArray start = readable ? cleanText(file.read(longestReplayHeader)) : QByteArray();
    file.close();

    // A file that we may not read, or that a later version wrote, is not damaged. It stays where it will be looked for.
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
