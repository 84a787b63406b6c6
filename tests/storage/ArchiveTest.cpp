#include "storage/Archive.h"
#include "formats/ReplayFile.h"
#include "storage/BadDisk.h"
#include "storage/Preferences.h"
#include "support/Home.h"
#include "support/RandomPlayer.h"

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

/// A copy of the game, just started.
struct Copy {
    explicit Copy(const Paths& paths) : archive(paths)
    {
        archive.highScores().reload();
        saved = archive.claimSavedGame("Ann");
    }

    Result file(const Playthrough& game) { return archive.file(game, *archive.newJournal(), "Ann"); }
    QList<Result> records() { return archive.highScores().top(marathon); }
    QString said() { return takeMessages(problems); }

    Archive archive;
    QSignalSpy problems{&archive, &Archive::problem};
    std::optional<SavedGame> saved;
};

/// This program as another process: it says that it is ready, and goes on when its input is closed.
int runChild(const QStringList& arguments)
{
    const QString& role = arguments[2];
    const Paths paths = arguments.size() > 3 ? Paths{arguments[3], arguments[4]} : Paths::standard();
    Copy copy(paths);
    Preferences preferences(paths);
    const auto journal = copy.archive.newJournal();
    if (role == u"hold")
        journal->write(begun(3).replay());
    std::puts("ready");
    std::fflush(stdout);
    std::getchar();

    for (int n = 0; n < gamesOfAChild; ++n) {
        preferences.change([&](Options& options) { options.keys[role + QString::number(n)] = "A"; });
        copy.file(finished());
    }
    return copy.problems.isEmpty() ? 0 : 1;
}

struct Child : QProcess {
    bool begin(const QStringList& roleAndFolders)
    {
        setProcessChannelMode(ForwardedErrorChannel);
        start(QCoreApplication::applicationFilePath(), QStringList("--child") + roleAndFolders);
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
        QCOMPARE(result.score, game.match().game().tally().score);

        Copy next(home.paths);
        QVERIFY(!next.saved);
        QCOMPARE(next.records(), QList{result});
        QCOMPARE(next.archive.history().results(), QList{result});
        QCOMPARE(next.archive.resultsWithReplays(), QList{result});
        QCOMPARE(replayAt(next.archive.replays().pathOf(result.id)), game.replay());
        QCOMPARE(filesIn(home.paths.savedGames()), QStringList());
    }

    void aReplayThatIsListedOrTakenOverIsNoRecord()
    {
        const Home home;
        const Playthrough game = finished(begun(3));
        put(home.paths.replays() + "/From a Friend.fkreplay", replayText(game.replay()));
        Copy copy(home.paths);
        QCOMPARE(copy.archive.resultsWithReplays().value(0).id, "From a Friend");
        QCOMPARE(filesIn(home.paths.dataFolder), QStringList());
        copy.file(finished(Playthrough::takeOver(game.replay(), 100ms)));
        QVERIFY(copy.records().isEmpty());
    }

    void theJournalFollowsEveryPieceAcrossRestarts()
    {
        const Home home;
        QVERIFY(!Archive(home.paths).newJournal()->write(begun(1).replay()));
        for (int restarts = 0; restarts < 2; ++restarts) {
            Copy copy(home.paths);
            auto& [journal, game] = copy.saved.value();
            QCOMPARE(game.match().game().tally().pieces, 1 + 3 * restarts);
            for (int piece = 0; piece < 3; ++piece) {
                playTidily(game, 1);
                game.mark();
                QVERIFY(!journal->write(game.replay()));
                QCOMPARE(replayAt(journal->path()), game.replay());
            }
        }
    }

    void theJournalFollowsAnUndo()
    {
        const Home home;
        Playthrough game = begun(3, GameKind::Practice);
        const auto journal = Archive(home.paths).newJournal();
        QVERIFY(!journal->write(game.replay()));
        game.undo();
        journal->invalidate();
        QVERIFY(!journal->write(game.replay()));
        QCOMPARE(replayAt(journal->path()), game.replay());
    }

    void aJournalCutAtAnyByteGoesOnFromTheCut()
    {
        const Home home;
        const Replay whole = begun(2).replay();
        const QByteArray text = replayText(whole);
        const qsizetype headerSize = replayHeader(whole).size();
        const QString path = ReplayStore(home.paths.savedGames()).pathOf(idNumber(1));
        Archive archive(home.paths);
        QSignalSpy problems(&archive, &Archive::problem);
        for (qsizetype size = 0; size <= text.size(); ++size) {
            put(path, text.first(size));
            std::optional<SavedGame> saved = archive.claimSavedGame("Ann");
            QCOMPARE(takeMessages(problems), "");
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
            QVERIFY(!saved->journal->write(game.replay()));
            QCOMPARE(contentsOf(path), replayText(game.replay()));
        }
    }

    void aDiscardedGameDoesNotComeBack()
    {
        const Home home;
        const auto journal = Archive(home.paths).newJournal();
        journal->write(begun(1).replay());
        journal->remove();
        journal->write(begun(2).replay());
        QVERIFY(!QFile::exists(journal->path()));
    }

    void copiesTakeDifferentGamesNewestFirst()
    {
        const Home home;
        const ReplayStore folder(home.paths.savedGames());
        for (const int pieces : {1, 2}) {
            put(folder.pathOf(idNumber(pieces)), replayText(begun(pieces).replay()));
            setAge(folder.pathOf(idNumber(pieces)), pieces * 1h);
        }
        const Copy one(home.paths);
        const Copy two(home.paths);
        QCOMPARE(one.saved.value().journal->id(), idNumber(1));
        QCOMPARE(two.saved.value().journal->id(), idNumber(2));
#ifdef Q_OS_UNIX
        setAge(one.saved->journal->path() + ".playing", 24h);
#endif
        QVERIFY(!Copy(home.paths).saved);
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
        if (stepsDone >= 2)
            QVERIFY(HighScores(home.paths).add(result));
        if (stepsDone >= 3)
            QVERIFY(!History(home.paths.history()).add(result));

        Copy next(home.paths);
        QVERIFY(!next.saved);
        QCOMPARE(next.said(), "");
        for (const auto& results :
             {next.records(), next.archive.history().results(), next.archive.resultsWithReplays()}) {
            QCOMPARE(results.size(), 1);
            QCOMPARE(results.first().score, result.score);
        }
        QCOMPARE(filesIn(home.paths.savedGames()), QStringList());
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
        QTest::newRow("newer format") << QByteArray("fangkuai-replay 2\nshort") << "newer version"
                                      << "a.fkreplay";
        QTest::newRow("newer rules") << with("rules 1", "rules 99") << "newer version"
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
        QVERIFY(!copy.archive.claimSavedGame("Ann"));
        QCOMPARE(copy.said(), "");
        QCOMPARE(filesIn(home.paths.savedGames()), QStringList(keptAs));
        QCOMPARE(contentsOf(home.paths.savedGames() + '/' + keptAs), text);
    }

    void everyRecordsReplayAndTheLatest200OthersAreKept_data()
    {
        QTest::addColumn<int>("hoursOld");
        QTest::addColumn<int>("secondsApart");
        QTest::newRow("as played") << 1 << 1;
        QTest::newRow("copied all at once") << 1 << 0;
        QTest::newRow("the clock was set back") << -1 << 1;
    }

    void everyRecordsReplayAndTheLatest200OthersAreKept()
    {
        QFETCH(int, hoursOld);
        QFETCH(int, secondsApart);
        const Home home;
        Copy copy(home.paths);
        const ReplayStore& store = copy.archive.replays();
        const QDateTime now = QDateTime::currentDateTime();
        QStringList expected{"from a friend", idNumber(0), idNumber(2)};
        put(store.pathOf(expected.first()), "");
        setAge(store.pathOf(expected.first()), 100h);
        for (int number = 0; number < 205; ++number) {
            put(store.pathOf(idNumber(number)), "");
            setAge(store.pathOf(idNumber(number)), hoursOld * 1h - number * secondsApart * 1s, now);
            if (number >= 6)
                expected << idNumber(number);
        }
        for (const int record : {0, 2})
            QVERIFY(copy.archive.highScores().add({.id = idNumber(record), .ranked = true, .score = 100}));

        Playthrough unranked = begun(0);
        unranked.apply(Seat::First, Unrank{});
        expected << copy.file(finished(unranked)).id;
        QStringList kept = store.ids();
        kept.sort();
        expected.sort();
        QCOMPARE(kept, expected);
    }

    void noReplayGoesWhileTheRecordsAreUnknown()
    {
        const Home home;
        put(home.paths.scores(), "[format]\nversion=2\n");
        Copy copy(home.paths);
        for (int number = 0; number < 201; ++number)
            put(copy.archive.replays().pathOf(idNumber(number)), "");
        Playthrough unranked = begun(0);
        unranked.apply(Seat::First, Unrank{});
        copy.file(finished(unranked));
        QCOMPARE(copy.archive.replays().ids().size(), 202);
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
        QCOMPARE(next.archive.history().results().size(), 2 * gamesOfAChild);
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
        QCOMPARE(Copy(paths).archive.replays().ids().size(), 2 * gamesOfAChild);
        QCOMPARE(Preferences(paths).options().keys.size(), 2 * gamesOfAChild);
    }

    void theJournalCatchesUpAfterAFullDisk()
    {
        const Home home;
        Playthrough game = begun(1);
        const auto journal = Archive(home.paths).newJournal();
        QVERIFY(!journal->write(game.replay()));
        playTidily(game, 1);
        std::optional<FullDisk> full(QFileInfo(journal->path()).size() + 5);
        const WriteFailure failure = journal->write(game.replay());
        full.reset();
        QVERIFY(failure.value().message.contains(FullDisk::cause));

        playTidily(game, 1);
        game.mark();
        QVERIFY(!journal->write(game.replay()));
        QCOMPARE(replayAt(journal->path()), game.replay());
    }

    void aGameBegunOnAFullDiskIsLockedOnceItIsSaved()
    {
        const Home home;
        std::optional<FullDisk> full(0);
        const auto journal = Archive(home.paths).newJournal();
        full.reset();
        QVERIFY(!journal->write(begun(1).replay()));
        QVERIFY(!Copy(home.paths).saved);
    }

    void aGameThatEndsOnAFullDiskIsFiledAtTheNextStart()
    {
        const Home home;
        const Playthrough game = finished();
        {
            Copy copy(home.paths);
            const auto journal = copy.archive.newJournal();
            QVERIFY(!journal->write(game.replay()));
            std::optional<FullDisk> full(0);
            copy.archive.file(game, *journal, "Ann");
            full.reset();
            QCOMPARE(copy.problems.size(), 1);
            QVERIFY(copy.said().contains(FullDisk::cause));
            QCOMPARE(copy.records().size(), 1);
        }
        Copy next(home.paths);
        QCOMPARE(next.said(), "");
        QCOMPARE(next.records().size(), 1);
        QCOMPARE(next.archive.resultsWithReplays(), next.records());
    }

    void aReadOnlyHomeIsPlayedInAndNamesTheCause()
    {
        const Home home;
        const ReadOnly readOnly(home.folder.path());
        Copy copy(home.paths);
        QCOMPARE(copy.said(), "");
        QVERIFY(copy.archive.newJournal()->write(begun(1).replay()).value().message.contains(ReadOnly::cause));
        copy.file(finished());
        QVERIFY(copy.said().contains(ReadOnly::cause));
        QCOMPARE(copy.records().size(), 1);
    }
#endif
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == u"--child")
        return runChild(QCoreApplication::arguments());
    ArchiveTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "ArchiveTest.moc"
