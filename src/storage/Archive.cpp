#include "storage/Archive.h"

#include "formats/ReplayFile.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace fangkuai {
namespace {

std::chrono::sys_seconds secondsOf(const QDateTime& time)
{
    return std::chrono::sys_seconds(std::chrono::seconds(time.toSecsSinceEpoch()));
}

/// A saved game may have been renamed to something that cannot be a key in the score file.
QString resultIdOf(const Journal& journal)
{
    const QString id = journal.id().toLower();
    return IniFile::isPlainName(id) ? id : QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Md5).toHex();
}

/// As newJournal() makes them. Any other replay was put there by the player.
bool isOurId(const QString& id)
{
    static const QRegularExpression pattern(R"(^\d{8}-\d{6}-[0-9a-f]{8}$)");
    return pattern.match(id).hasMatch();
}

/// A crash during the very first write leaves a file that never held a game.
bool neverBegan(const QByteArray& text)
{
    constexpr qsizetype longestHeader = 256;
    const QByteArrayView magic(replayMagic.data(), std::ssize(replayMagic));
    return text.size() < longestHeader && (text.startsWith(magic) || magic.startsWith(text)) && !text.contains("begin");
}

bool isFromNewerVersion(const QByteArray& text)
{
    const QList<QByteArray> words = text.simplified().split(' ');
    return words.first().toStdString() == replayMagic
        && (words.value(1).toInt() > replayFormatVersion
            || (words.value(2) == "rules" && words.value(3).toInt() > rulesRevision));
}

} // namespace

Archive::Archive(const Paths& paths, QObject* parent)
    : QObject(parent),
      highScores_(paths),
      history_(paths.history()),
      replays_(paths.replays()),
      savedGames_(paths.savedGames())
{
    connect(&highScores_, &HighScores::problem, this, &Archive::report);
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
    heldBack_.emplace();
    removeStrayLocks();
    std::optional<SavedGame> newest;
    for (const QString& id : savedGames_.ids()) {
        auto journal = std::make_unique<Journal>(id, savedGames_.pathOf(id));
        // Its owner may have finished it between the listing and the claim.
        if (passedOver_.contains(id) || !journal->claim() || !QFile::exists(journal->path()))
            continue;
        // If the end of a game never reached its journal, the replay knows better.
        QString source = replays_.pathOf(resultIdOf(*journal));
        auto read = readReplayFile(source);
        if (const auto* filed = std::get_if<Playthrough>(&read); filed == nullptr || !filed->match().isOver()) {
            source = journal->path();
            read = readReplayFile(source);
        }

        if (const auto* failure = std::get_if<Failure>(&read))
            setAside(*journal, *failure);
        else if (auto& playthrough = std::get<Playthrough>(read); playthrough.match().isOver())
            keep(playthrough, *journal, playerName, secondsOf(QFileInfo(source).lastModified()));
        else if (!newest)
            newest.emplace(SavedGame{std::move(journal), std::move(playthrough)});
    }
    reportHeldBack();
    return newest;
}

/// A crash before a game's first write, or after its journal went, leaves only the lock.
void Archive::removeStrayLocks() const
{
    const QDir folder = QFileInfo(savedGames_.pathOf("any")).dir();
    for (const QString& name : folder.entryList({QString('*') + Journal::lockSuffix}, QDir::Files)) {
        const QString path = folder.filePath(name.chopped(Journal::lockSuffix.size()));
        if (!QFile::exists(path))
            Journal({}, path).claim();
    }
}

void Archive::setAside(Journal& journal, const Failure& failure)
{
    constexpr qint64 enoughForHeader = 1024;
    QFile file(journal.path());
    const bool readable = file.open(QIODevice::ReadOnly);
    const QByteArray start = readable ? cleanText(file.read(enoughForHeader)) : QByteArray();
    file.close();

    // One that we may not read, or a later version's, is not damaged, and stays where it will be looked for.
    const bool damaged = readable && !isFromNewerVersion(start);
    if (damaged && neverBegan(start)) {
        journal.remove();
        return;
    }
    const QString aside = journal.path() + ".unreadable";
    const QString kept = damaged && QFile::rename(journal.path(), aside) ? aside : journal.path();
    passedOver_.append(journal.id());
    report(tr("A saved game cannot be continued. %1 It was kept as %2.")
               .arg(failure.message, QDir::toNativeSeparators(kept)));
}

Result Archive::file(const Playthrough& finished, Journal& journal, const QString& playerName)
{
    heldBack_.emplace();
    // From here on, a crash finds a finished game. A failure matters only if the replay fails too, which then says so.
    journal.write(finished.replay());
    Result result = keep(finished, journal, playerName, secondsOf(QDateTime::currentDateTime()));
    reportHeldBack();
    return result;
}

Result Archive::keep(const Playthrough& finished, Journal& journal, const QString& playerName,
                     std::chrono::sys_seconds date)
{
    Result result = Result::of(finished.match(), resultIdOf(journal), date);
    result.name = playerName;

    const WriteFailure replayFailure = ReplayStore::write(replays_.pathOf(result.id), finished.replay());
    const bool scoreSaved = highScores_.add(result);
    const WriteFailure historyFailure = history_.add(result);
    // One full disk is worth one warning.
    if (const WriteFailure& failure = replayFailure ? replayFailure : historyFailure; failure && scoreSaved)
        report(failure->message);
    // After any failure the journal stays, and the next start tries again.
    if (!replayFailure && scoreSaved && !historyFailure) {
        journal.remove();
        pruneReplays(result.id);
    }
    return result;
}

void Archive::pruneReplays(const QString& latestId)
{
    highScores_.reload();
    if (!highScores_.isComplete())
        return;
    const auto staysAnyway = [this](const QString& id) { return !isOurId(id) || highScores_.placeOf(id).has_value(); };
    // The latest is named, for a clock that was set back makes it look old.
    replays_.prune(replaysKept - (staysAnyway(latestId) ? 0 : 1),
                   [&](const QString& id) { return id == latestId || staysAnyway(id); });
}

void Archive::report(const QString& message)
{
    if (!heldBack_)
        emit problem(message);
    else if (!heldBack_->contains(message))
        heldBack_->append(message);
}

void Archive::reportHeldBack()
{
    const QStringList messages = std::exchange(heldBack_, std::nullopt).value_or(QStringList());
    for (const QString& message : messages)
        emit problem(message);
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
