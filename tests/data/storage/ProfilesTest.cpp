#include "data/storage/Profiles.h"
#include "data/formats/ReplayFile.h"
#include "support/BadDisk.h"
#include "support/Home.h"
#include "support/RandomPlayer.h"
#include "support/Stored.h"
#include "support/Suite.h"

#include <QDirIterator>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// A copy of the game, just started, that has read its files.
struct Launched : Profiles {
    explicit Launched(const Home& home) : Profiles(home.paths)
    {
        awaitRoster();
        finishSaving();
    }

    PlayerId become(const QString& name)
    {
        if (const std::optional<Failure> refusal = switchToNamed(name))
            qFatal("%s", qPrintable(refusal->message));
        finishSaving();
        return roster().currentId();
    }
    [[nodiscard]] const Options& options() const { return current().preferences.options(); }
    [[nodiscard]] QStringList names() const
    {
        QStringList all;
        for (const Player& player : roster().present())
            all.append(roster().shownName(player));
        return all;
    }
    [[nodiscard]] Setup matchOfTwo() const
    {
        Options chosen = options();
        chosen.opponent = Opponent::Friend;
        return chosen.setupFor(GameKind::Versus, roster());
    }
    void seat(std::size_t side, const Sitter& sitter) const
    {
        current().preferences.change([&](Options& options) { options.chooseSitter(side, sitter); });
    }
    void file(const Playthrough& game)
    {
        current().archive.file(FinishedGame::of(game, ReplayStore::newId(), {}, roster().current()));
        noteMatch(game.match());
        finishSaving();
    }
};

Playthrough lostBy(Seat loser, const Setup& setup)
{
    Playthrough game(setup);
    while (!game.match().isOver()) {
        game.advanceTo(std::chrono::ceil<Millis>(game.match().now()) + 100ms);
        game.apply(loser, KeyChange{KeyChange::Kind::Press, Action::Drop});
        game.apply(loser, KeyChange{KeyChange::Kind::Release, Action::Drop});
    }
    return game;
}

QMap<QString, QByteArray> everyFileIn(const Home& home)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator all(home.folder.path(), QDir::Files, QDirIterator::Subdirectories); all.hasNext();) {
        const QString path = all.next();
        files[path] = contentsOf(path);
    }
    return files;
}

void putFilesOfRelease(const Home& home, const QString& version)
{
    const auto sample = [](const QString& name) { return contentsOf(testFilePath("samples/" + name)); };
    put(home.paths.settings(), sample(version + "/settings.ini"));
    put(home.paths.history(), sample(version + "/history.ini"));
    for (const QString& path : {home.paths.scores(), scoresBackupIn(home.paths)})
        put(path, sample(version + "/scores.ini"));
    for (const QString& path : {home.paths.progress(), home.paths.progressBackup()})
        put(path, sample("version-1/progress.ini"));
}

} // namespace

class ProfilesTest : public QObject {
    Q_OBJECT

private slots:
    void anEarlierReleasesFilesAreTheFirstPlayersWithNoWriteAtAll_data()
    {
        QTest::addColumn<QString>("version");
        QTest::newRow("1.0") << "version-1";
        QTest::newRow("1.1") << "version-2";
    }

    /// What is never written cannot be left half written by a crash or a full disk.
    void anEarlierReleasesFilesAreTheFirstPlayersWithNoWriteAtAll()
    {
        QFETCH(const QString, version);
        const Home home;
        putFilesOfRelease(home, version);
        const QMap<QString, QByteArray> before = everyFileIn(home);
        {
            Launched game(home);
            QCOMPARE(game.roster().present().size(), 1);
            QCOMPARE(game.roster().current().name, game.options().name.value_or(""));
            QVERIFY(game.current().archive.bests() != HighScores());
            QVERIFY(game.current().archive.bests() == game.current().archive.highScores());
            QVERIFY(!game.current().progressStore.learning().stars.isEmpty());
        }
        QCOMPARE(everyFileIn(home), before);
    }

    void aNewPlayerStartsAfreshButKeepsTheLanguageAndWhatIsTheComputers()
    {
        const Home home;
        putFilesOfRelease(home, "version-1");
        Launched game(home);
        game.current().preferences.set(&Options::volume, 15);
        const Options first = game.options();
        game.become("乐乐");

        Options expected;
        static_cast<SharedOptions&>(expected) = first;
        expected.lastPlayer = game.roster().currentId();
        expected.language = first.language;
        expected.name = "乐乐";
        expected.sealColour = 1;
        expected.chooseSitter(1, PlayerId());
        QVERIFY(game.options() == expected);
        QVERIFY(Launched(home).options() == expected);
        QVERIFY(game.current().archive.bests() == HighScores());
        QVERIFY(game.current().archive.highScores() != HighScores());
        QVERIFY(game.current().progressStore.learning() == LearningProgress());

        game.current().preferences.change([](Options& options) {
            options.volume = 90;
            options.handling = fastHandling;
        });
        game.become(*first.name);
        for (const Options& options : {game.options(), Launched(home).options()})
            QVERIFY(options.volume == 90 && options.handling == first.handling && options.name == first.name);
    }

    void theSampleOfAnotherPlayersFilesOpens()
    {
        const Home home;
        const Paths paths = home.paths.of(PlayerId::parse("002-0a1b2c3d").value());
        const auto sample = [](const QString& name) { return contentsOf(testFilePath("samples/version-3/" + name)); };
        put(home.paths.settings(), sample("settings.ini"));
        put(paths.settings(), sample("settings-of-another-player.ini"));
        put(paths.bests(), sample("bests.ini"));
        Launched game(home);
        QCOMPARE(game.current().preferences.takeNotice(), "");
        QCOMPARE(game.names(), (QStringList{"Ann", "乐乐"}));
        QCOMPARE(game.roster().currentId(), paths.player);
        QCOMPARE(game.options().volume, 35);
        QCOMPARE(game.current().archive.bests().best({GameKind::Classic, 0}).value().score, 60);
        QCOMPARE(game.matchOfTwo().seating[Seat::Second].name, "Ann");
    }

    void aLongNameFromAnEarlierReleaseStaysWhole()
    {
        const Home home;
        const QString name = "Alexandra Maria Fernandez Lopez";
        put(home.paths.settings(), "[player]\nname=" + name.toUtf8());
        const Launched game(home);
        QCOMPARE(game.names(), QStringList{name});
        QVERIFY(game.matchOfTwo().isValid());
    }

    void namesStayPlainTextAndNeverBecomePaths()
    {
        const Home home;
        const QStringList names{"../../x",   "CON", "<b>A,\"B\"=</b>", "a/b\\c:d", "👨\u200d👩\u200d👧",
                                "100% ; #1", "..",  "[keys]"};
        Launched game(home);
        game.become("Ann");
        for (const QString& name : names)
            game.become(name);
        QCOMPARE(Launched(home).names(), QStringList{"Ann"} + names);
        const QRegularExpression ours(R"(/(config/fangkuai|data/fangkuai/players/\d{3}-[0-9a-f]{8})/settings\.ini$)");
        for (const QString& path : everyFileIn(home).keys())
            QVERIFY2(ours.match(path).hasMatch(), qPrintable(path));
        for (const char* id : {"", "..", "1/..", "guest", "1 2", "1A"})
            QVERIFY2(!PlayerId::parse(id), id);
    }

    void aNameFindsItsPlayerInAnyCaseOrWidthAndIsNeverTakenTwice()
    {
        const Home home;
        Launched game(home);
        const PlayerId ann = game.become("Ann");
        QVERIFY(ann.isFirst());
        game.become("Bo");
        QVERIFY(game.rename(" ann ").value().message.contains("Ann"));
        QVERIFY(!game.rename("BO"));
        QCOMPARE(game.become("Ａｎｎ"), ann);
        QCOMPARE(game.names(), (QStringList{"Ann", "BO"}));
    }

    void someoneWhoHasPlayedWithoutANameIsNotTakenOverByOne()
    {
        const Home home;
        Launched(home).file(lostBy(Seat::First, Setup::of(GameKind::Marathon)));
        Launched game(home);
        game.become("Bo");
        QCOMPARE(game.names(), (QStringList{"Player 1", "Bo"}));
        QVERIFY(game.become("player 1").isFirst());
    }

    void renamingFollowsOnOwnRecordsButOldOnesAndOthersKeepTheirNames()
    {
        const Home home;
        putFilesOfRelease(home, "version-1");
        const HighScores old = storedHighScores(home.paths);
        Launched game(home);
        const QString first = game.roster().current().name;
        game.file(lostBy(Seat::First, Setup::ofVariant(GameKind::Marathon, 0)));
        game.become("Bo");
        game.file(lostBy(Seat::First, Setup::ofVariant(GameKind::Marathon, 0)));
        game.become(first);
        QVERIFY(!game.rename("Grandma"));
        game.finishSaving();

        const HighScores now = storedHighScores(home.paths);
        for (const Table table : Table::all()) {
            for (const Result& result : old.top(table))
                QVERIFY(now.top(table).contains(result));
        }
        QSet<QString> names;
        for (const Result& result : now.top({GameKind::Marathon, 0}))
            names << result.name;
        QCOMPARE(names, (QSet<QString>{"Grandma", "Bo"}));
    }

    void aRemovedPlayerComesBackWhole()
    {
        const Home home;
        putFilesOfRelease(home, "version-1");
        {
            Launched game(home);
            game.removeCurrent();
            QCOMPARE(game.roster().removed().size(), 0);
            const QString first = game.roster().current().name;
            game.become("Bo");
            game.become(first);
            game.removeCurrent();
            QCOMPARE(game.roster().current().name, "Bo");
            QVERIFY(!game.rename(first));
        }
        Launched game(home);
        const QString name = game.roster().current().name;
        QCOMPARE(game.names(), QStringList{name});
        QVERIFY(!game.bringBack(game.roster().removed().value(0).id));
        game.finishSaving();
        QCOMPARE(Launched(home).names(), (QStringList{name + " 2", name}));
        QVERIFY(game.current().archive.bests() != HighScores());
        QVERIFY(!game.current().progressStore.learning().stars.isEmpty());
    }

    void askingForARemovedPlayerByNameBringsThemBack()
    {
        const Home home;
        Launched game(home);
        game.become("Ann");
        const PlayerId bo = game.become("Bo");
        game.removeCurrent();
        QCOMPARE(game.become("bo"), bo);
        QCOMPARE(game.names(), (QStringList{"Ann", "Bo"}));
    }

    void aLaunchFindsSomeoneIfTheLastPlayerIsGone_data()
    {
        QTest::addColumn<QByteArray>("firsts");
        QTest::addColumn<QByteArray>("seconds");
        QTest::addColumn<QString>("expected");
        QTest::newRow("no such folder") << QByteArray("[launch]\nplayer=003-c") << QByteArray() << "Ann";
        QTest::newRow("a path") << QByteArray("[launch]\nplayer=../..") << QByteArray() << "Ann";
        QTest::newRow("removed") << QByteArray("[launch]\nplayer=002-b") << QByteArray("removed=true") << "Ann";
        QTest::newRow("the first is removed") << QByteArray("removed=true") << QByteArray() << "Bo";
        QTest::newRow("all are removed") << QByteArray("removed=true") << QByteArray("removed=true") << "Ann";
    }

    void aLaunchFindsSomeoneIfTheLastPlayerIsGone()
    {
        QFETCH(const QByteArray, firsts);
        QFETCH(const QByteArray, seconds);
        QFETCH(const QString, expected);
        const Home home;
        put(home.paths.settings(), "[player]\nname=Ann\n" + firsts);
        put(home.paths.players() + "/002-b/settings.ini", "[player]\nname=Bo\n" + seconds);
        const Launched game(home);
        QCOMPARE(game.roster().current().name, expected);
        QVERIFY(!game.roster().current().isRemoved);
    }

    void theRosterHasALimitAndSaysSo()
    {
        const Home home;
        Launched game(home);
        while (!game.roster().isFull())
            QVERIFY(!game.add(game.roster().nextName()));
        QCOMPARE(game.names().last(), "Player 50");
        QVERIFY(game.add("One more").value().message.contains("50"));
        game.removeCurrent();
        QVERIFY(!game.add("One more"));
        QVERIFY(game.bringBack(game.roster().removed().value(0).id));
    }

    void twoRunningCopiesKeepEachOthersNewPlayers()
    {
        const Home home;
        Launched one(home);
        Launched other(home);
        QVERIFY(!one.add("Ann") && !other.add("Bo"));
        one.finishSaving();
        other.finishSaving();
        one.reloadRoster();
        one.awaitRoster();
        QStringList names = one.names();
        names.sort();
        QCOMPARE(names, (QStringList{"Ann", "Bo", "Player 1"}));
    }

    void eachSeatedPlayerGetsTheirOwnResultHandlingAndTally()
    {
        const Home home;
        Launched game(home);
        game.become("Mum");
        const PlayerId child = game.become("乐乐");
        game.current().preferences.set(&Options::handling, relaxedHandling);
        game.become("Mum");
        game.seat(1, child);
        const Setup setup = game.matchOfTwo();
        QVERIFY(setup.seating[Seat::Second].handling == relaxedHandling);
        game.file(lostBy(Seat::First, setup));

        const Result mothers = storedHistory(home.paths).value(0);
        const Result childs = storedHistory(home.paths.of(child)).value(0);
        QVERIFY(!mothers.completed && childs.completed && mothers.id == childs.id);
        QVERIFY(childs.headToHead == Result::HeadToHead({{"乐乐", "Mum"}, {3, 0}}));
        QVERIFY(mothers.ownTotals().pieces > childs.ownTotals().pieces);
        QCOMPARE(ReplayStore(home.paths.of(child).replays()).finishedGame(childs.id).value().match().viewpoint(),
                 Seat::Second);

        QVERIFY(!game.rename("妈妈"));
        game.become("乐乐");
        game.seat(1, PlayerId());
        const Seating again = game.matchOfTwo().seating;
        QCOMPARE(game.rivalriesOf(again).wins(again, Seat::First), 1);
        QCOMPARE(game.rivalriesOf(again).wins(again, Seat::Second), 0);
    }

    void aMatchBetweenTwoOthersIsNoneOfTheHostsPlay()
    {
        const Home home;
        Launched game(home);
        game.become("Mum");
        const PlayerId child = game.become("乐乐");
        game.become("Mum");
        game.seat(1, sitters::Guest());
        game.seat(0, child);
        game.file(lostBy(Seat::Second, game.matchOfTwo()));
        QCOMPARE(Statistics::of(storedHistory(home.paths)).games, 0);
        QCOMPARE(Statistics::of(storedHistory(home.paths.of(child))).games, 1);
    }

    void aMatchThatEndedJustBeforeACrashReachesBothPlayers()
    {
        const Home home;
        Launched game(home);
        game.become("Mum");
        const PlayerId child = game.become("乐乐");
        game.become("Mum");
        game.seat(1, child);
        put(home.paths.savedGames() + "/crashed.fkreplay", replayText(lostBy(Seat::First, game.matchOfTwo()).replay()));
        game.current().archive.findSavedGames({}, &game, [](const QList<SavedGame>&) {});
        game.finishSaving();
        QCOMPARE(storedHistory(home.paths).size(), 1);
        QVERIFY(storedHistory(home.paths.of(child)).value(0).completed);
    }

    void nobodyEverPlaysAgainstThemselves()
    {
        const Home home;
        Launched game(home);
        game.become("Mum");
        const PlayerId child = game.become("乐乐");
        game.become("Mum");
        const auto names = [&game] {
            const Seating seating = game.matchOfTwo().seating;
            return QString::fromStdString(seating[Seat::First].name + '|' + seating[Seat::Second].name);
        };
        game.seat(1, sitters::Guest());
        game.current().preferences.change([](Options& options) { options.sides[1].guestName = "MUM"; });
        QCOMPARE(names(), "Mum|");
        game.seat(1, child);
        QCOMPARE(names(), "Mum|乐乐");
        game.seat(0, child);
        QCOMPARE(names(), "乐乐|Mum");
        game.become("乐乐");
        game.removeCurrent();
        QCOMPARE(game.matchOfTwo().seating[Seat::First].player, Occupant::guest);
    }

    void theNamesThatWereTypedForSeatsAreKeptAndStayChanged()
    {
        const Home home;
        put(home.paths.settings(), contentsOf(testFilePath("samples/version-2/settings-with-seats.ini")));
        {
            const Launched game(home);
            QCOMPARE(game.names(), QStringList{"Ann Lee"});
            QCOMPARE(game.options().sides[1].guestName, "小梅");
            game.current().preferences.change([](Options& options) { options.sides[1].guestName.clear(); });
        }
        const Launched game(home);
        QCOMPARE(game.names(), QStringList{"Ann Lee"});
        QCOMPARE(game.options().sides[1].guestName, "");
    }

#ifdef Q_OS_LINUX
    void aFullDiskLosesNothingOfAPlayerWhoHasHandedOver_data()
    {
        QTest::addColumn<bool>("needsRescue");
        QTest::newRow("room is made") << false;
        QTest::newRow("a rescue file") << true;
    }

    void aFullDiskLosesNothingOfAPlayerWhoHasHandedOver()
    {
        QFETCH(const bool, needsRescue);
        const Home home;
        const QString rescuePath = home.folder.filePath("all.fkrescue");
        std::optional<Launched> game(std::in_place, home);
        game->become("Mum");
        Playthrough unfinished(Setup::of(GameKind::Classic));
        playTidily(unfinished, 5);

        std::optional<FullDisk> full(0);
        const PlayerId child = game->become("乐乐");
        game->file(lostBy(Seat::First, Setup::of(GameKind::Marathon)));
        game->current().archive.writeJournal("left", replayText(unfinished.replay()));
        game->current().archive.releaseSavedGames();
        const exercises::tasks::Build shape{{{PieceType::T, {{{1, 1}, {2, 0}, {2, 1}, {3, 1}}}, Spin::Full, 2}}};
        const OwnOpener own{{.variants = {{.bags = {{shape}, {shape}}}, {.bags = {{shape}}}}}, 7};
        game->current().progressStore.change(
            [own](LearningProgress& learning) { learning.keepOpener("我的 TKI", own); });
        game->become("Mum");
        QVERIFY(game->finishSaving().value().message.contains(FullDisk::cause));
        if (needsRescue) {
            const QByteArray rescue = game->rescue().toJson();
            game.reset();
            full.reset();
            put(rescuePath, rescue);
            game.emplace(home).restore(std::get<Rescue>(Rescue::read(rescuePath)));
        }
        full.reset();
        QVERIFY(!game->finishSaving());
        game.reset();

        QCOMPARE(Launched(home).names(), (QStringList{"Mum", "乐乐"}));
        QCOMPARE(storedBests(home.paths.of(child)).best({GameKind::Marathon, 150}).value().name, "乐乐");
        QCOMPARE(storedSavedGame(home.paths.of(child)).value().playthrough.replay(), unfinished.replay());
        QVERIFY(storedBests(home.paths) == HighScores() && !storedSavedGame(home.paths));
        QVERIFY(ProgressFile(home.paths.of(child)).sync().progress.learning.ownOpeners.value("我的 TKI") == own);
        QVERIFY(ProgressFile(home.paths).sync().progress.learning.ownOpeners.isEmpty());
    }
#endif
};

FANGKUAI_TEST(ProfilesTest, QCoreApplication)
#include "ProfilesTest.moc"
