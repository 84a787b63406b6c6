#include "data/storage/Archive.h"
#include "data/formats/ReplayFile.h"
#include "data/storage/FileLock.h"
#include "data/storage/Preferences.h"
#include "support/BadDisk.h"
#include "support/Home.h"
#include "support/RandomPlayer.h"
#include "support/Stored.h"
#include "support/Suite.h"

#include <QProcess>
#include <QTest>

#include <cstdio>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

constexpr Table marathon{GameKind::Marathon, 150};
constexpr int gamesOfAChild = 4;

Playthrough begun(int pieces, GameKind kind = GameKind::Marathon)
{
    Playthrough game(Setup::of(kind, 7));
    playTidily(game, pieces);
    return game;
}

Playthrough finished(Playthrough game = begun(0))
{
    while (!game.match().isOver()) {
        game.apply(Seat::First, KeyChange{KeyChange::Kind::Press, Action::Drop});
        game.apply(Seat::First, KeyChange{KeyChange::Kind::Release, Action::Drop});
        game.advanceTo(game.now() + 20ms);
    }
    return game;
}

Replay replayAt(const QString& path)
{
    return std::get<Playthrough>(readReplayFile(path)).replay();
}

QString idNumber(int number)
{
    return QString("20260101-000000-%1").arg(number, 8, 10, QChar('0'));
}

/// A copy of the game, just started. It waits for its workers after each step.
struct Copy {
    explicit Copy(const Paths& paths) : archive(paths) { search(); }

    void search()
    {
        archive.findSavedGames("Ann", &archive, [this](const QList<SavedGame>& found) { saved = latestOf(found); });
        archive.finish();
    }
    void save(const QString& id, const Playthrough& game)
    {
        archive.writeJournal(id, replayText(game.replay()));
        archive.finish();
    }
    Result file(const Playthrough& game, const QString& id = ReplayStore::newId())
    {
        const Result result = Result::of(game.match(), id, {});
        archive.file({result, replayText(game.replay())});
        archive.finish();
        return result;
    }
    void retry()
    {
        archive.retry();
        archive.finish();
    }
    QList<StoredReplay> storedReplays()
    {
        QList<StoredReplay> listed;
        archive.listReplays(&archive, [&](const QList<StoredReplay>& replays) { listed = replays; });
        archive.finish();
        return listed;
    }

    /// Returns the results of the stored replays, all of which must be in the history.
    QList<Result> replays()
    {
        QList<Result> results;
        for (const StoredReplay& replay : storedReplays())
            results.append(replay.result.value());
        return results;
    }

    [[nodiscard]] QList<Result> records() const { return archive.highScores().top(marathon); }
    [[nodiscard]] QString warning() const { return archive.warning().message(); }
    QString said() { return takeMessages(notices); }

    Archive archive;
    QSignalSpy notices{&archive, &Archive::notice};
    std::optional<SavedGame> saved;
};

QString journalPath(const Home& home, const QString& id = idNumber(1))
{
    return ReplayStore(home.paths.savedGames()).pathOf(id);
}

Playthrough unranked()
{
    Playthrough game = begun(0);
    game.apply(Seat::First, Unrank{});
    return finished(game);
}

/// Verifies that the one game of \a home is in every file, and can no longer be continued.
void verifyFiledWhole(const Home& home, const Playthrough& game)
{
    QCOMPARE(filesIn(home.paths.savedGames()), QStringList());
    Copy next(home.paths);
    QVERIFY(!next.saved);
    QCOMPARE(next.said(), "");
    for (const auto& results : {next.records(), storedHistory(home.paths), next.replays()}) {
        QCOMPARE(results.size(), 1);
        QCOMPARE(results.first().score, game.match().game().tally().score);
    }
    QCOMPARE(replayAt(next.archive.replayPath(next.records().first().id)), game.replay());
}

/// Runs this program as a second process. It says that it is ready, and goes on when its input is closed.
int runChild(const QStringList& arguments)
{
    const QString& role = arguments[2];
    const Paths paths = arguments.size() > 3 ? Paths{arguments[3], arguments[4]} : Paths::standard();
    Copy copy(paths);
    Preferences preferences(paths);
    if (role == u"hold")
        copy.save(idNumber(1), begun(3));
    std::puts("ready");
    std::fflush(stdout);
    std::getchar();

    for (int n = 0; n < gamesOfAChild; ++n) {
        preferences.change([&](Options& options) { options.keys[role + QString::number(n)] = "A"; });
        copy.file(finished());
    }
    preferences.finish();
    return (copy.said() + copy.warning() + preferences.warning().message()).isEmpty() ? 0 : 1;
}

struct Child : QProcess {
    bool begin(const QStringList& roleAndFolders)
    {
        setProcessChannelMode(ForwardedErrorChannel);
        start(QCoreApplication::applicationFilePath(), QStringList{"ArchiveTest", "--child"} + roleAndFolders);
        return waitForReadyRead(-1);
    }

    bool succeeds()
    {
        return (state() == NotRunning || waitForFinished(-1)) && exitStatus() == NormalExit && exitCode() == 0;
    }
};

} // namespace

class ArchiveTest : public QObject {
    Q_OBJECT

private slots:
    void aFinishedGameIsKeptBeforeAnyNameIsAsked()
    {
        const Home home;
        const Playthrough game = finished();
        const Result result = Copy(home.paths).file(game);
        verifyFiledWhole(home, game);
        QCOMPARE(Copy(home.paths).records(), QList{result});
        QCOMPARE(Copy(home.paths).replays(), QList{result});
    }

    void gameOverWaitsForNoFileAndItsPlaceIsKnownAtOnce()
    {
        const Home home;
        const Playthrough game = finished();
        Copy copy(home.paths);
        std::optional<FileLock> otherCopy(home.paths.scores());
        copy.archive.reloadHighScores();
        copy.archive.file({Result::of(game.match(), idNumber(1), {}), replayText(game.replay())});
        QCOMPARE(copy.archive.highScores().placeOf(idNumber(1)), 1);

        const QSignalSpy changes(&copy.archive, &Archive::highScoresChanged);
        otherCopy.reset(); // Had file() waited for the lock, it would have given up by now.
        copy.archive.finish();
        QCOMPARE(changes.size(), 0);
        verifyFiledWhole(home, game);
    }

    void aReplayThatIsListedOrTakenOverIsNoRecord()
    {
        const Home home;
        const Playthrough game = finished(begun(3));
        put(home.paths.replays() + "/From a Friend.fkreplay", replayText(game.replay()));
        Copy copy(home.paths);
        QCOMPARE(copy.storedReplays().value(0).id, "From a Friend");
        QCOMPARE(copy.storedReplays().value(0).date, game.replay().date);
        QCOMPARE(filesIn(home.paths.dataFolder), QStringList());
        copy.file(finished(Playthrough::takeOver(game.replay(), 100ms)));
        QVERIFY(copy.records().isEmpty());
    }

    void theJournalFollowsEveryPieceAcrossRestarts()
    {
        const Home home;
        Copy(home.paths).save(idNumber(1), begun(1));
        for (int restarts = 0; restarts < 2; ++restarts) {
            Copy copy(home.paths);
            auto& [id, game] = copy.saved.value();
            QCOMPARE(game.match().game().tally().pieces, 1 + 3 * restarts);
            for (int piece = 0; piece < 3; ++piece) {
                playTidily(game, 1);
                game.mark();
                copy.save(id, game);
                QCOMPARE(replayAt(journalPath(home)), game.replay());
            }
        }
    }

    void aSavedDigGoesOnAndIsFiledUnderItsOwnRevision()
    {
        for (const int revision : {1, 2}) {
            const Home home;
            Setup setup = Setup::ofVariant(GameKind::Dig, 100, 1);
            setup.revision = revision;
            Playthrough first(setup);
            playTidily(first, 3);
            Copy(home.paths).save(idNumber(1), first);

            Copy copy(home.paths);
            auto& [id, game] = copy.saved.value();
            game.releaseAllKeys();
            while (!game.match().isOver() && game.match().game().tally().lines < 10)
                playTidily(game, 1);
            QCOMPARE(game.match().game().level(), revision == 1 ? 2 : 1);
            copy.file(finished(game), id);
            const QString path = copy.archive.replayPath(id);
            QVERIFY(contentsOf(path).startsWith("fangkuai-replay 3\nrules " + QByteArray::number(revision) + '\n'));
            QCOMPARE(replayAt(path), finished(game).replay());
        }
    }

    void aSavedGameOfTheFirstFormatGoesOnInTheCurrentOne()
    {
        const Home home;
        const QByteArray old = contentsOf(testFilePath("samples/version-1/saved/20260506-070809-4e5f6071.fkreplay"));
        put(journalPath(home), old);
        Copy copy(home.paths);
        auto& [id, game] = copy.saved.value();
        game.releaseAllKeys();
        game.apply(Seat::First, Handling{.dasCut = 20ms}); // The first format has no such option.
        playTidily(game, 1);
        copy.save(id, game);
        QVERIFY(contentsOf(journalPath(home)).startsWith("fangkuai-replay 3" + old.sliced(old.indexOf('\n'))));
        QCOMPARE(replayAt(journalPath(home)), game.replay());

        copy.file(finished(game), id);
        verifyFiledWhole(home, finished(game));
    }

    void theJournalFollowsAnUndo()
    {
        const Home home;
        Playthrough game = begun(3, GameKind::Practice);
        Copy copy(home.paths);
        copy.save(idNumber(1), game);
        game.undo();
        game.apply(Seat::First, SetQueue{std::vector(SetQueue::longest, PieceType::T)}); // Longer than what it undid.
        copy.save(idNumber(1), game);
        QCOMPARE(replayAt(journalPath(home)), game.replay());
    }

    void aJournalCutAtAnyByteGoesOnFromTheCut()
    {
        const Home home;
        const Replay whole = begun(2).replay();
        const QByteArray text = replayText(whole);
        const qsizetype headerSize = replayHeader(whole).size();
        const QString path = ReplayStore(home.paths.savedGames()).pathOf(idNumber(1));
        for (qsizetype size = 0; size <= text.size(); ++size) {
            put(path, text.first(size));
            SavedGames games(home.paths);
            const auto [unfinished, unfiled, notices] = games.search({});
            std::optional<SavedGame> saved = latestOf(unfinished);
            QCOMPARE(notices, QStringList());
            QCOMPARE(saved.has_value(), size >= headerSize - 1);
            if (!saved) {
                QCOMPARE(filesIn(home.paths.savedGames()), QStringList());
                continue;
            }
            Playthrough& game = saved->playthrough;
            const QByteArray restored = replayText(game.replay());
            QVERIFY(text.startsWith(restored));
            QVERIFY(restored.size() > text.first(size).lastIndexOf('\n'));

            game.advanceTo(game.now() + 1ms);
            game.mark();
            games.journal(saved->id).setText(replayText(game.replay()));
            QVERIFY(!games.save());
            QCOMPARE(contentsOf(path), replayText(game.replay()));
        }
    }

    void aDiscardedGameDoesNotComeBack()
    {
        const Home home;
        Copy copy(home.paths);
        copy.save(idNumber(1), begun(1));
        copy.archive.discardJournal(idNumber(1));
        copy.retry();
        QCOMPARE(filesIn(home.paths.savedGames()), QStringList());
    }

    void aCopyHoldsTheSavedGamesUntilItReleasesThem()
    {
        const Home home;
        const ReplayStore folder(home.paths.savedGames());
        for (const int pieces : {1, 2}) {
            put(folder.pathOf(idNumber(pieces)), replayText(begun(pieces).replay()));
            setAge(folder.pathOf(idNumber(pieces)), pieces * 1h);
        }
        SavedGames one(home.paths);
        const QList<SavedGame> taken = one.search({}).unfinished;
        QCOMPARE(taken.size(), 2);
        QCOMPARE(taken.last().id, idNumber(1));
#ifdef Q_OS_UNIX
        setAge(journalPath(home) + ".playing", 24h);
#endif
        QVERIFY(!Copy(home.paths).saved);
        one.release();
        QCOMPARE(Copy(home.paths).saved.value().id, idNumber(1));
    }

    void locksThatACrashLeftEmptyHideNoGame()
    {
        const Home home;
        const ReplayStore folder(home.paths.savedGames());
        put(folder.pathOf(idNumber(1)), replayText(begun(1).replay()));
        for (const int number : {1, 2}) {
            put(folder.pathOf(idNumber(number)) + ".playing", "");
            setAge(folder.pathOf(idNumber(number)) + ".playing", 5s);
        }
        QVERIFY(Copy(home.paths).saved);
        QCOMPARE(filesIn(home.paths.savedGames()), QStringList(idNumber(1) + replaySuffix));
    }

    void aCrashWhileFilingScoresOnce_data()
    {
        QTest::addColumn<int>("stepsDone");
        QTest::addColumn<bool>("journalEnds");
        QTest::newRow("before the replay") << 0 << true;
        QTest::newRow("before the score") << 1 << true;
        QTest::newRow("before the history") << 2 << true;
        QTest::newRow("before the journal went") << 3 << true;
        QTest::newRow("the journal lacks the end") << 2 << false;
    }

    void aCrashWhileFilingScoresOnce()
    {
        QFETCH(int, stepsDone);
        QFETCH(bool, journalEnds);
        const Home home;
        const Playthrough game = finished(begun(2));
        const Result result = Result::of(game.match(), idNumber(1), {});
        put(ReplayStore(home.paths.savedGames()).pathOf(result.id),
            replayText((journalEnds ? game : begun(2)).replay()));
        if (stepsDone >= 1)
            put(ReplayStore(home.paths.replays()).pathOf(result.id), replayText(game.replay()));
        if (stepsDone >= 2) {
            Standings scores(home.paths);
            scores.add(result);
            QVERIFY(!scores.sync());
        }
        if (stepsDone >= 3)
            QVERIFY(!History(home.paths.history()).add(result));

        QCOMPARE(Copy(home.paths).said(), "");
        verifyFiledWhole(home, game);
    }

    void aGameWhoseResultIsInOneFileNeverComesBackAndReachesTheOther_data()
    {
        QTest::addColumn<bool>("inScores");
        QTest::newRow("scores") << true;
        QTest::newRow("history") << false;
    }

    void aGameWhoseResultIsInOneFileNeverComesBackAndReachesTheOther()
    {
        QFETCH(bool, inScores);
        const Home home;
        put(journalPath(home), replayText(begun(2).replay()));
        Result result = Result::of(finished(begun(2)).match(), idNumber(1), {});
        result.name = "Bob";
        Standings scores(home.paths);
        scores.add(result);
        QVERIFY(!(inScores ? scores.sync() : History(home.paths.history()).add(result)));

        Copy copy(home.paths);
        QVERIFY(!copy.saved);
        QVERIFY(copy.said().contains("Its result and the first part were kept."));
        QCOMPARE(copy.records(), QList{result});
        QCOMPARE(storedHistory(home.paths), QList{result});
        QCOMPARE(replayAt(copy.archive.replayPath(idNumber(1))), begun(2).replay());
        QCOMPARE(filesIn(home.paths.savedGames()), QStringList());
    }

    void aFolderDeletedUnderUsGetsItsRecordsAndItsGameBack()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows does not let the lock of a game in play be deleted.");
#endif
        const Home home;
        {
            Copy copy(home.paths);
            copy.file(finished());
            copy.save(idNumber(1), begun(3));
            QVERIFY(QDir(home.paths.dataFolder).removeRecursively());
            copy.retry();
            QVERIFY(!Copy(home.paths).saved); // It is locked again, too.
            QVERIFY(QDir(home.paths.dataFolder).removeRecursively());
        }
        const Copy next(home.paths);
        QCOMPARE(next.records().size(), 1);
        QCOMPARE(next.saved.value().playthrough.replay(), begun(3).replay());
    }

    void aRenamedSavedGameStillCounts()
    {
        const Home home;
        put(home.paths.savedGames() + "/My 游戏 (2).fkreplay", replayText(finished().replay()));
        QCOMPARE(Copy(home.paths).said(), "");
        QCOMPARE(Copy(home.paths).records().size(), 1);
    }

    void aSavedGameThatCannotGoOnIsKeptAndToldOnce_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("keptAs");
        const auto with = [](const char* before, const char* after) {
            return replayText(begun(3).replay()).replace(before, after);
        };
        QTest::newRow("edited") << with("seed 7", "seed 8") << "edited or damaged"
                                << "a.fkreplay.unreadable";
        QTest::newRow("no replay") << QByteArray("my notes") << "not a Fangkuai replay"
                                   << "a.fkreplay.unreadable";
        QTest::newRow("newer format") << QByteArray("fangkuai-replay 4\nshort") << "newer version"
                                      << "a.fkreplay";
        QTest::newRow("newer rules") << with("rules 2", "rules 99") << "newer version"
                                     << "a.fkreplay";
        QTest::newRow("newer game") << with("game marathon", "game chess") << "does not know"
                                    << "a.fkreplay";
        QTest::newRow("newer key") << with("begin", "wind 3\nbegin") << "Update"
                                   << "a.fkreplay";
    }

    void aSavedGameThatCannotGoOnIsKeptAndToldOnce()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        QFETCH(QString, keptAs);
        const Home home;
        put(home.paths.savedGames() + "/a.fkreplay", text);
        Copy copy(home.paths);
        QVERIFY(!copy.saved);
        QVERIFY(copy.said().contains(cause));
        copy.search();
        QVERIFY(!copy.saved);
        QCOMPARE(copy.said(), "");
        QCOMPARE(filesIn(home.paths.savedGames()), QStringList(keptAs));
        QCOMPARE(contentsOf(home.paths.savedGames() + '/' + keptAs), text);
    }

    void noReplayIsDeletedUnasked()
    {
        const Home home;
        Copy copy(home.paths);
        const QString own = copy.file(unranked()).id;
        for (int number = 0; number < 500; ++number)
            put(copy.archive.replayPath(idNumber(number)), "");
        copy.file(unranked());
        QCOMPARE(copy.storedReplays().size(), 502);
        QVERIFY(QFile::exists(copy.archive.replayPath(own)));
    }

    void everyReplayIsSparedWhileTheRecordsAreUnknown()
    {
        const Home home;
        put(ReplayStore(home.paths.replays()).pathOf(idNumber(1)), "");
        QVERIFY(!Copy(home.paths).storedReplays().first().isSpared);
        put(home.paths.scores(), "[format]\nversion=3\n");
        QVERIFY(Copy(home.paths).storedReplays().first().isSpared);
    }

    void twoProcessesAtOnceLoseNothing()
    {
        const Home home;
        Child one;
        Child other;
        QVERIFY(one.begin({"one", home.paths.configFolder, home.paths.dataFolder}));
        QVERIFY(other.begin({"other", home.paths.configFolder, home.paths.dataFolder}));
        one.closeWriteChannel();
        other.closeWriteChannel();
        QVERIFY(one.succeeds());
        QVERIFY(other.succeeds());

        Copy next(home.paths);
        QCOMPARE(next.said(), "");
        QCOMPARE(next.records().size(), 2 * gamesOfAChild);
        QCOMPARE(storedHistory(home.paths).size(), 2 * gamesOfAChild);
        QCOMPARE(Preferences(home.paths).options().keys.size(), 2 * gamesOfAChild);
    }

    void aGameIsFreeOnlyOnceItsProcessIsDead()
    {
        const Home home;
        Child child;
        QVERIFY(child.begin({"hold", home.paths.configFolder, home.paths.dataFolder}));
        QVERIFY(!Copy(home.paths).saved);
        child.kill();
        QVERIFY(child.waitForFinished(-1));
        QCOMPARE(Copy(home.paths).saved.value().playthrough.match().game().tally().pieces, 3);
    }

#ifdef Q_OS_LINUX
    void aHomeWithAForeignNameWorksInAnyLocale()
    {
        const QTemporaryDir folder;
        const QString home = folder.filePath("玩家 é");
        for (const char* locale : {"C", "C.UTF-8"}) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "LC_ALL", "LC_CTYPE"})
                environment.remove(name);
            environment.insert("HOME", home);
            environment.insert("LANG", locale);
            Child child;
            child.setProcessEnvironment(environment);
            QVERIFY(child.begin({QString(locale).toLower()}));
            child.closeWriteChannel();
            QVERIFY(child.succeeds());
        }
        const Paths paths{home + "/.config/fangkuai", home + "/.local/share/fangkuai"};
        QCOMPARE(Copy(paths).records().size(), 2 * gamesOfAChild);
        QCOMPARE(filesIn(paths.replays()).size(), 2 * gamesOfAChild);
        QCOMPARE(Preferences(paths).options().keys.size(), 2 * gamesOfAChild);
    }

    void aGameLeftOnAFullDiskIsSavedAtTheLatestOnQuitting()
    {
        const Home home;
        Playthrough game = begun(1);
        {
            Copy copy(home.paths);
            copy.save(idNumber(1), game);
            playTidily(game, 5);
            std::optional<FullDisk> full(QFileInfo(journalPath(home)).size() + 5);
            copy.save(idNumber(1), game);
            full.reset();
            QVERIFY(copy.warning().contains(FullDisk::cause));
        }
        QCOMPARE(replayAt(journalPath(home)), game.replay());
    }

    void aGameBegunOnAFullDiskIsLockedOnceItIsSaved()
    {
        const Home home;
        Copy copy(home.paths);
        std::optional<FullDisk> full(0);
        copy.save(idNumber(1), begun(1));
        full.reset();
        copy.retry();
        QCOMPARE(replayAt(journalPath(home)), begun(1).replay());
        QVERIFY(!Copy(home.paths).saved);
    }

    void aGameThatEndsOnAFullDiskIsFiledOnceThereIsRoom_data()
    {
        QTest::addColumn<int>("room");
        QTest::newRow("no byte") << 0;
        QTest::newRow("half a line") << 100;
        QTest::newRow("the score but not the replay") << 400;
    }

    void aGameThatEndsOnAFullDiskIsFiledOnceThereIsRoom()
    {
        QFETCH(int, room);
        const Home home;
        const Playthrough game = finished(begun(2));
        Copy copy(home.paths);
        copy.save(idNumber(1), begun(2));
        std::optional<FullDisk> full(room);
        copy.file(game, idNumber(1));
        copy.retry();
        full.reset();
        QVERIFY(copy.warning().contains(FullDisk::cause));
        QCOMPARE(copy.records().size(), 1);

        QTRY_COMPARE_WITH_TIMEOUT(copy.warning(), "", 60'000); // With nobody asking.
        copy.archive.finish();
        verifyFiledWhole(home, game);
    }

    void aGameThatEndsOnADiskThatStaysFullNeverComesBack()
    {
        const Home home;
        std::optional<Copy> copy(home.paths);
        copy->save(idNumber(1), begun(2));
        std::optional<FullDisk> full(0);
        copy->file(finished(begun(2)), idNumber(1));
        copy.reset();
        full.reset();

        Copy next(home.paths);
        QVERIFY(!next.saved);
        QVERIFY(next.said().contains("Its first part is among the replays."));
        QCOMPARE(replayAt(next.archive.replayPath(idNumber(1))), begun(2).replay());
        QCOMPARE(filesIn(home.paths.savedGames()), QStringList());
    }

    void aWholeJournalIsFiledAtTheNextStart()
    {
        const Home home;
        const Playthrough game = finished();
        std::optional<Copy> copy(home.paths);
        copy->save(idNumber(1), game);
        std::optional<FullDisk> full(0);
        copy->file(game, idNumber(1));
        copy.reset();
        full.reset();
        QCOMPARE(Copy(home.paths).records().value(0).name, "Ann");
        verifyFiledWhole(home, game);
    }

    void aReadOnlyHomeIsPlayedInAndNamesTheCause()
    {
        const Home home;
        const ReadOnly readOnly(home.folder.path());
        Copy copy(home.paths);
        QCOMPARE(copy.said() + copy.warning(), "");
        copy.save(idNumber(1), begun(1));
        QVERIFY(copy.warning().contains(ReadOnly::cause));
        copy.file(finished(), idNumber(1));
        QVERIFY(copy.warning().contains(ReadOnly::cause));
        QCOMPARE(copy.records().size(), 1);
    }
#endif
};

static int runArchiveTest(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == u"--child")
        return runChild(QCoreApplication::arguments());
    ArchiveTest test;
    return QTest::qExec(&test, argc, argv);
}

FANGKUAI_TEST_WITH_MAIN(ArchiveTest, runArchiveTest)
#include "ArchiveTest.moc"
