#include "data/storage/FileLock.h"
#include "data/storage/ResultText.h"
#include "support/BadDisk.h"
#include "support/Home.h"
#include "support/RandomPlayer.h"
#include "support/Stored.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <QSettings>
#include <QStringEncoder>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

constexpr Table classic{GameKind::Classic, 0};
constexpr Table sprint{GameKind::Sprint, 40};
constexpr Table master{GameKind::Master, 0};
using Scores = QList<qint64>;

Result scoring(qint64 score)
{
    return {.id = QString("game-%1").arg(score),
            .table = classic,
            .ranked = true,
            .score = score,
            .date = std::chrono::sys_seconds(std::chrono::seconds(score))};
}

Result graded(Grade grade, int level, Millis time, qint64 score)
{
    Result result = scoring(score);
    result.table = master;
    result.grade = grade;
    result.level = level;
    result.time = time;
    return result;
}

Scores scoresOf(const QList<Result>& results)
{
    Scores scores;
    for (const Result& result : results)
        scores.append(result.score);
    return scores;
}

/// A copy of the game, just started.
struct ScoreKeeper {
    explicit ScoreKeeper(const Home& home, const Scores& toAdd = {}) : file(home.paths)
    {
        sync();
        for (const qint64 score : toAdd)
            add(scoring(score));
    }

    bool sync()
    {
        const WriteFailure failure = file.sync();
        messages += file.takeNotices();
        if (failure)
            messages += failure->message;
        return !failure;
    }
    bool add(const Result& result)
    {
        file.add(result);
        return sync();
    }
    void rename(const QString& id, const QString& name)
    {
        file.rename(id, name);
        sync();
    }
    void clear()
    {
        file.clear();
        sync();
    }

    [[nodiscard]] const HighScores& scores() const { return file.highScores(); }
    [[nodiscard]] Scores top() const { return scoresOf(scores().top(classic)); }
    QString said() { return std::exchange(messages, {}).join('\n'); }

    Standings file;
    QStringList messages;
};

/// A line as a later version might write it, with a check that holds.
QByteArray lineOf(const QByteArray& id, const QByteArray& fields)
{
    return id + '=' + fields + " check:" + QByteArray::number(qChecksum(id + fields), 16).rightJustified(4, '0') + '\n';
}

QByteArray threeScores()
{
    QByteArray text = "[format]\nversion=2\n\n[results]\n";
    for (const Result& result : {scoring(100), scoring(200), scoring(300)})
        text += (result.id + '=' + resultToText(result) + '\n').toUtf8();
    return text;
}

QByteArray threeScoresWith(const char* before, const char* after)
{
    return threeScores().replace(before, after);
}

QByteArray threeInHistory()
{
    return threeScoresWith("version=2", "version=1");
}

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private slots:
    void theBestTenAreShownAndTheEarlierWinsATie()
    {
        const Home home;
        ScoreKeeper copy(home, {5, 11, 2, 9, 3, 12, 7, 4, 10, 8, 6, 1});
        Result tie = scoring(12);
        tie.id = "a-later-tie";
        tie.date += 1s;
        QVERIFY(copy.add(tie));
        QCOMPARE(copy.said(), "");

        const ScoreKeeper next(home);
        QCOMPARE(next.top(), (Scores{12, 12, 11, 10, 9, 8, 7, 6, 5, 4}));
        QCOMPARE(next.scores().best(classic), scoring(12));
        QCOMPARE(next.scores().placeOf(tie.id), 2);
        QVERIFY(!next.scores().placeOf("game-3"));
        QCOMPARE(filesIn(home.paths.dataFolder), (QStringList{"scores.backup.ini", "scores.ini"}));
    }

    void racesRankByTimeAndAllWinsAreCounted()
    {
        const Home home;
        ScoreKeeper copy(home);
        const auto finish = [&](Table table, int n) {
            copy.add({.id = QString("%1-%2").arg(table.variant).arg(n),
                      .table = table,
                      .ranked = true,
                      .completed = true,
                      .score = n,
                      .time = Millis(60'000 + n)});
        };
        for (const int n : {2, 1, 3})
            finish(sprint, n);
        for (int n = 0; n < 11; ++n)
            finish({GameKind::Versus, 2}, n);
        QCOMPARE(scoresOf(ScoreKeeper(home).scores().top(sprint)), (Scores{1, 2, 3}));
        QCOMPARE(storedBests(home.paths).wins({GameKind::Versus, 2}), 11);
        QCOMPARE(storedBests(home.paths).wins({GameKind::Versus, 1}), 0);
    }

    void masterRanksByGradeThenLevelThenTimeAndNeverByScore()
    {
        const QList best{graded(Grade::GM, 999, 13min, 3), graded(Grade::S9, 999, 11min, 1),
                         graded(Grade::S9, 999, 12min, 6), graded(Grade::S9, 998, 10min, 2),
                         graded(Grade::One, 300, 5min, 5), graded(Grade::Nine, 400, 1min, 4)};
        const Home home;
        ScoreKeeper copy(home);
        for (const int place : {3, 5, 0, 2, 4, 1})
            QVERIFY(copy.add(best[place]));
        QCOMPARE(ScoreKeeper(home).scores().top(master), best);
    }

    void aMasterGameIsFiledWithItsGradeAndLevelAndCountsOnlyFromLevelZero()
    {
        for (const int start : {0, 1}) {
            Setup setup = Setup::of(GameKind::Master, 1);
            setup.level = start;
            Playthrough game(setup);
            playTidily(game, 40);
            game.apply(Seat::First, Resign{});
            const Result result = Result::of(game.match(), "a", {});
            QVERIFY(result.grade > Grade::Nine);
            QCOMPARE(result.grade, game.match().game().grading()->grade());
            QCOMPARE(result.level, game.match().game().level());
            QCOMPARE(resultFromText("a", resultToText(result)), result);
            QCOMPARE(HighScores().add(result), start == 0);
        }
    }

    void aResultIsTheViewpoints()
    {
        Setup setup = Setup::of(GameKind::Versus);
        setup.seating = {{Occupant{Occupant::Kind::Computer, Animal::Rat}, Occupant{Occupant::Kind::Local}},
                         Seat::Second};
        for (const Seat loser : allSeats) {
            Match match(setup);
            for (int round = 0; round < 3; ++round) {
                topOut(match, loser);
                match.advanceTo(match.now() + 5s);
            }
            const Result result = Result::of(match, "a", {});
            QCOMPARE(result.table, (Table{GameKind::Versus, 2}));
            QCOMPARE(result.counts(), loser == Seat::First);
            QCOMPARE(result.pieces > 0, loser == Seat::Second);
        }
    }

    void zeroUnrankedAndFailedGamesAreNoRecords()
    {
        const Home home;
        ScoreKeeper copy(home, {0});
        QVERIFY(copy.add({.id = "unranked", .table = classic, .score = 900}));
        QVERIFY(copy.add({.id = "failed", .table = sprint, .ranked = true, .score = 900, .time = 5s}));
        QCOMPARE(copy.top(), Scores());
        QVERIFY(!copy.scores().best(sprint));
    }

    void namesAreStoredAsTyped()
    {
        const Home home;
        ScoreKeeper copy(home, {100});
        for (const QString name : {R"(<b>A,"B"=</b>)", "小明", "👩‍👩‍👧", "  a  b ", "@Invalid()",
                                   R"(a\n;b #c)", "100%25 %1", "x check:0000", "two\nlines", ""}) {
            copy.rename("game-100", name);
            ScoreKeeper next(home);
            QCOMPARE(next.scores().best(classic).value().name, name);
            QCOMPARE(copy.said() + next.said(), "");
        }
    }

    void aDamagedFileIsSetAsideAndRepaired_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        QTest::addColumn<Scores>("valid");
        const QByteArray whole = threeScores();
        QTest::newRow("junk line") << threeScoresWith("game-200", "junk\ngame-200") << Scores{300, 200, 100};
        QTest::newRow("cut line") << whole.chopped(20) << Scores{200, 100};
        QTest::newRow("stray quote") << threeScoresWith("game-100=", "game-100=\"") << Scores{300, 200};
        QTest::newRow("no number") << threeScoresWith("score:200", "score:abc") << Scores{300, 100};
        QTest::newRow("other digit") << threeScoresWith("score:200", "score:900") << Scores{300, 100};
        QTest::newRow("other id") << threeScoresWith("game-200", "game-201") << Scores{300, 100};
        QTest::newRow("joined lines") << threeScoresWith("\ngame-200", "game-200") << Scores{300};
        QTest::newRow("heading") << threeScoresWith("[results]", "[res") << Scores{300, 200, 100};
        QTest::newRow("version") << threeScoresWith("version=2", "version=abc") << Scores{300, 200, 100};
        QTest::newRow("empty") << QByteArray() << Scores();
        QTest::newRow("zeros") << QByteArray(whole.size(), '\0') << Scores();
        QTest::newRow("binary") << QByteArray("\xFF\xFE\x01\xD8\x89PNG\r\n=\x80") << Scores();
    }

    void aDamagedFileIsSetAsideAndRepaired()
    {
        QFETCH(QByteArray, damaged);
        QFETCH(Scores, valid);
        for (const bool withBackup : {false, true}) {
            const Home home;
            put(home.paths.scores(), damaged);
            if (withBackup)
                put(scoresBackupIn(home.paths), threeScores());
            const Scores expected = withBackup ? Scores{300, 200, 100} : valid;

            ScoreKeeper copy(home);
            QCOMPARE(copy.top(), expected);
            const QStringList aside = filesIn(home.paths.dataFolder, "scores.damaged-*");
            QCOMPARE(aside.size(), 1);
            QCOMPARE(contentsOf(home.paths.dataFolder + '/' + aside.first()), damaged);
            QCOMPARE(copy.messages.size(), 1);
            QVERIFY(copy.said().contains(aside.first()));

            QFile::remove(scoresBackupIn(home.paths));
            ScoreKeeper next(home);
            QCOMPARE(next.top(), expected);
            QCOMPARE(next.said(), "");
        }
    }

    void eitherFileRestoresTheOther()
    {
        const Home home;
        const ScoreKeeper first(home, {100, 200, 300});
        put(home.paths.scores(), threeScores().first(threeScores().indexOf("game-300")));
        QVERIFY(ScoreKeeper(home).said().contains("damaged"));
        put(scoresBackupIn(home.paths), "junk");
        QCOMPARE(ScoreKeeper(home).said(), "");
        QVERIFY(QFile::remove(home.paths.scores()));
        ScoreKeeper last(home);
        QVERIFY(last.said().contains("missing"));
        QCOMPARE(last.top(), (Scores{300, 200, 100}));
    }

    void clearingClearsTheBackupAndNoCopyBringsItBack()
    {
        const Home home;
        ScoreKeeper one(home, {100, 200});
        ScoreKeeper other(home);
        one.clear();
        QCOMPARE(one.top(), Scores());
        for (const QString& name : filesIn(home.paths.dataFolder))
            QCOMPARE(contentsOf(home.paths.dataFolder + '/' + name).contains("game-"), name == "scores.cleared.ini");

        other.add(scoring(50));
        QCOMPARE(ScoreKeeper(home).top(), Scores{50});
        QCOMPARE(one.said() + other.said(), "");
    }

    void twoCopiesKeepEachOthersRecords()
    {
        const Home home;
        ScoreKeeper one(home);
        ScoreKeeper other(home);
        one.add(scoring(100));
        other.add(scoring(200));
        one.rename("game-100", "Ann");
        other.add(scoring(100));
        QCOMPARE(ScoreKeeper(home).top(), (Scores{200, 100}));
        QCOMPARE(ScoreKeeper(home).scores().top(classic).last().name, "Ann");
    }

    void aCopyThatHangsInAWriteIsNotWrittenOver()
    {
        const Home home;
        ScoreKeeper copy(home, {100});
        {
            const FileLock hanging(home.paths.scores());
            QVERIFY(!copy.add(scoring(200)));
            QVERIFY(copy.said().contains("another copy"));
            QVERIFY(!contentsOf(home.paths.scores()).contains("game-200"));
        }
        copy.sync();
        QCOMPARE(ScoreKeeper(home).top(), (Scores{200, 100}));
    }

    void whatACrashLeavesBlocksNothing()
    {
        const Home home;
        for (const char* suffix : {".guard", ".lock"})
            put(home.paths.scores() + suffix, "");
        setAge(home.paths.scores() + ".guard", 5s);
        QCOMPARE(ScoreKeeper(home, {100}).said(), "");
        QCOMPARE(filesIn(home.paths.dataFolder), (QStringList{"scores.backup.ini", "scores.ini"}));
    }

    void scoresOfANewerVersionAreLeftAlone_data()
    {
        QTest::addColumn<QStringList>("names");
        QTest::newRow("both") << QStringList{"scores.backup.ini", "scores.ini"};
        QTest::newRow("file") << QStringList{"scores.ini"};
        QTest::newRow("backup") << QStringList{"scores.backup.ini"};
    }

    void scoresOfANewerVersionAreLeftAlone()
    {
        QFETCH(QStringList, names);
        const Home home;
        const QByteArray newer = threeScoresWith("version=2", "version=3") + "future=unknown to us\n";
        for (const QString& name : names)
            put(home.paths.dataFolder + '/' + name, newer);

        ScoreKeeper copy(home);
        copy.sync();
        QCOMPARE(copy.messages.size(), 1);
        QVERIFY(copy.said().contains("newer version"));
        QVERIFY(!copy.add(scoring(400)));
        QVERIFY(copy.said().contains("newer version"));
        copy.clear();
        QVERIFY(copy.said().contains("newer version"));
        QCOMPARE(copy.top(), (Scores{400, 300, 200, 100}));
        QCOMPARE(filesIn(home.paths.dataFolder), names);
        for (const QString& name : names)
            QCOMPARE(contentsOf(home.paths.dataFolder + '/' + name), newer);
    }

    void digsTablesAreListedByRisingRows()
    {
        QList<int> rows;
        for (const Table table : Table::all()) {
            if (table.kind == GameKind::Dig)
                rows.append(table.variant);
        }
        QCOMPARE(rows, (QList{5, 10, 18, 100}));
    }

    void theShortDigKeepsItsOwnRecords()
    {
        const Home home;
        const Result dug{.id = "dug", .table = {GameKind::Dig, 5}, .ranked = true, .completed = true, .time = 30s};
        QVERIFY(ScoreKeeper(home).add(dug));
        const HighScores scores = storedHighScores(home.paths);
        QCOMPARE(scores.top(dug.table), QList{dug});
        QVERIFY(!scores.best({GameKind::Dig, 10}));
    }

    void recordsOfAnUnknownGameAreKeptAsTheyAre()
    {
        const Home home;
        const QByteArrayList later{
            lineOf("a", "game:chess variant:0 ranked:1 score:9 elo:900 name:Ann"),
            lineOf("b", "game:sprint variant:1000 ranked:1 completed:1 ms:9000 name:"),
        };
        const QByteArray withNewField = lineOf("c", "game:classic variant:0 ranked:1 score:250 medal:gold name:");
        put(home.paths.scores(), threeScores() + later.join() + withNewField);
        ScoreKeeper copy(home, {400});
        QCOMPARE(copy.said(), "");
        QCOMPARE(copy.top(), (Scores{400, 300, 250, 200, 100}));
        QVERIFY(contentsOf(home.paths.scores()).contains(withNewField));
        QVERIFY(copy.file.mayBeRecord("a"));
        QVERIFY(!copy.file.mayBeRecord("z"));

        copy.clear();
        QCOMPARE(copy.top(), Scores());
        for (const QString& path : {home.paths.scores(), scoresBackupIn(home.paths)})
            QVERIFY(contentsOf(path).endsWith("[results]\n" + later.join()));
    }

    void qtsOwnIniReaderReadsTheRecords()
    {
        const Home home;
        const ScoreKeeper copy(home, {100});
        put(home.folder.filePath("copy.ini"), contentsOf(home.paths.scores()));
        const QSettings settings(home.folder.filePath("copy.ini"), QSettings::IniFormat);
        QCOMPARE(settings.value("results/game-100").toString(), resultToText(scoring(100)));
    }

    void aFileInPlaceOfTheFolderIsReported()
    {
        const Home home;
        put(home.paths.dataFolder, "in the way");
        ScoreKeeper copy(home, {100});
        QCOMPARE(copy.top(), Scores{100});
        QVERIFY(copy.said().startsWith("Cannot save to " + QDir::toNativeSeparators(home.paths.dataFolder)));
        QCOMPARE(contentsOf(home.paths.dataFolder), "in the way");
    }

    void historyIsOldestFirstAndCountsAGameOnce()
    {
        const Home home;
        History history(home.paths.history());
        for (const qint64 score : {30, 4, 30, 0})
            QVERIFY(!history.add(scoring(score)));
        QCOMPARE(storedHistory(home.paths), (QList{scoring(0), scoring(4), scoring(30)}));
    }

    void historyGoesOnAfterACut()
    {
        const Home home;
        History history(home.paths.history());
        const QByteArray whole = threeInHistory();
        for (qsizetype size = 0; size <= whole.size(); size += 11) {
            put(home.paths.history(), whole.first(size));
            Scores expected{100, 200, 300};
            expected.removeIf(
                [&](qint64 score) { return !whole.first(size).contains(resultToText(scoring(score)).toUtf8()); });
            expected.append(400);
            QVERIFY(!history.add(scoring(400)));
            QCOMPARE(scoresOf(storedHistory(home.paths)), expected);
        }
    }

    void historyOfANewerVersionIsLeftAlone()
    {
        const Home home;
        const QByteArray newer = threeInHistory().replace("version=1", "version=2");
        put(home.paths.history(), newer);
        QVERIFY(History(home.paths.history()).add(scoring(400)).value().message.contains("newer version"));
        QCOMPARE(contentsOf(home.paths.history()), newer);
    }

#ifdef Q_OS_LINUX
    void aFullDiskLosesNoRecord_data()
    {
        QTest::addColumn<int>("room");
        QTest::newRow("no byte") << 0;
        QTest::newRow("a lock but no file") << 250;
        QTest::newRow("all but the last line") << int(threeScores().size());
        QTest::newRow("most of the last line") << int(threeScores().size() + 100);
    }

    void aFullDiskLosesNoRecord()
    {
        QFETCH(int, room);
        const Home home;
        ScoreKeeper copy(home, {100, 200, 300});
        {
            const FullDisk full(room);
            copy.add(scoring(400));
        }
        QVERIFY(copy.said().contains(FullDisk::cause));
        QCOMPARE(contentsOf(home.paths.scores()), threeScores());
        QCOMPARE(contentsOf(scoresBackupIn(home.paths)), threeScores());
        QCOMPARE(filesIn(home.paths.dataFolder).size(), 2);
        QCOMPARE(copy.top(), (Scores{400, 300, 200, 100}));

        copy.add(scoring(500));
        QCOMPARE(ScoreKeeper(home).top(), (Scores{500, 400, 300, 200, 100}));
    }

    void aDamagedFileStaysUntilItCanBeSetAside()
    {
        const Home home;
        const QByteArray damaged = threeScores() + QByteArray(1000, '?');
        put(home.paths.scores(), damaged);
        std::optional<FullDisk> full(1000);
        ScoreKeeper copy(home);
        full.reset();
        QCOMPARE(copy.top(), (Scores{300, 200, 100}));
        QVERIFY(copy.said().contains(FullDisk::cause));
        QCOMPARE(filesIn(home.paths.dataFolder), QStringList{"scores.ini"});
        QCOMPARE(contentsOf(home.paths.scores()), damaged);
    }

    void aReadOnlyFolderShowsItsRecordsAndNamesTheCause()
    {
        const Home home;
        const ScoreKeeper first(home, {100});
        const ReadOnly readOnly(home.folder.path());
        ScoreKeeper copy(home);
        QCOMPARE(copy.said(), "");
        QVERIFY(!copy.add(scoring(200)));
        QVERIFY(copy.said().contains(ReadOnly::cause));
        copy.clear();
        QVERIFY(copy.said().contains(ReadOnly::cause));
        QCOMPARE(copy.top(), (Scores{200, 100}));
    }

    void aReadOnlyFileInAWritableFolderIsNamedAsTheCause()
    {
        const Home home;
        ScoreKeeper copy(home, {100});
        for (const QString& folder : {home.folder.path(), home.paths.dataFolder}) // Root keeps its group as nobody.
            QFile::setPermissions(folder, QFile::permissions(folder) | QFile::WriteGroup | QFile::ExeGroup);
        const ReadOnly readOnly(home.paths.scores());
        QVERIFY(!copy.add(scoring(200)));
        QVERIFY(copy.said().contains("the file is read-only"));
    }

    void aFullDiskLosesNoHistoryThatAnEditorSaved()
    {
        const Home home;
        History history(home.paths.history());
        put(home.paths.history(),
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(threeInHistory())));
        std::optional<FullDisk> full(250);
        const WriteFailure failure = history.add(scoring(400));
        full.reset();
        QVERIFY(failure.value().message.contains(FullDisk::cause));
        QCOMPARE(scoresOf(storedHistory(home.paths)), (Scores{100, 200, 300}));
    }
#endif
};

FANGKUAI_TEST(ResultsTest, QCoreApplication)
#include "ResultsTest.moc"
