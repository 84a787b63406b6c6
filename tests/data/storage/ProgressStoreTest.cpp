#include "data/storage/ProgressStore.h"
#include "data/storage/FileLock.h"
#include "game/core/Command.h"
#include "support/BadDisk.h"
#include "support/Home.h"
#include "support/Suite.h"

#include <QProcess>
#include <QTest>

#include <cstdio>
#include <thread>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

void tryAPuzzle(LearningProgress& learning)
{
    ++learning.ratings[0].tried;
}

SavedPosition positionNamed(const QString& name, PieceType held = PieceType::T)
{
    return {name, {.heldPiece = held}};
}

/// A copy of the game that has read its files.
struct Reader : ProgressStore {
    explicit Reader(const Paths& paths) : ProgressStore(paths) { finish(); }

    void tryAndWait()
    {
        change(tryAPuzzle);
        finish();
    }
    void saveAndWait()
    {
        save();
        finish();
    }
    [[nodiscard]] int tried() const { return learning().ratings[0].tried; }
    [[nodiscard]] QStringList names() const
    {
        QStringList names;
        for (const SavedPosition& position : positions())
            names << position.name;
        return names;
    }

    QSignalSpy notices{this, &ProgressStore::notice};
};

/// Tries puzzles and saves and removes a position, and prints a dot as each round is on disk.
int runProgressChild(const QString& dataFolder, int rounds)
{
    Reader copy({{}, dataFolder});
    for (int round = 0; round < rounds; ++round) {
        copy.savePosition(positionNamed("brief"));
        copy.tryAndWait();
        std::putchar('.');
        std::fflush(stdout);
        copy.removePosition("brief");
        copy.finish();
    }
    return copy.notices.isEmpty() && copy.warning().message().isEmpty() ? 0 : 1;
}

void startChild(QProcess& process, const Home& home, int rounds)
{
    process.start(QCoreApplication::applicationFilePath(),
                  {"ProgressStoreTest", "--child", home.paths.dataFolder, QString::number(rounds)});
}

} // namespace

class ProgressStoreTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAChangeMakesTheFile()
    {
        const Home home;
        {
            Reader copy(home.paths);
            QVERIFY(copy.isRead());
            copy.change([](LearningProgress&) {});
            copy.removePosition("none");
        }
        QCOMPARE(filesIn(home.paths.dataFolder), QStringList());
        ProgressStore(home.paths).change(tryAPuzzle);
        QCOMPARE(filesIn(home.paths.dataFolder), (QStringList{"progress.backup.ini", "progress.ini"}));
        QCOMPARE(Reader(home.paths).tried(), 1);
    }

    void changedTellsOfTheReadingAndOfEachChange()
    {
        const Home home;
        ProgressStore progressStore(home.paths);
        const QSignalSpy changes(&progressStore, &ProgressStore::changed);
        progressStore.finish();
        QCOMPARE(changes.size(), 1);
        progressStore.change(tryAPuzzle);
        QCOMPARE(changes.size(), 2);
        progressStore.change([](LearningProgress&) {});
        progressStore.finish();
        QCOMPARE(changes.size(), 2);
    }

    void aChangeWaitsForNoLockAndIsMadeAgainOnWhatIsRead()
    {
        const Home home;
        Reader(home.paths).tryAndWait();
        std::optional<FileLock> otherCopy(home.paths.progress());
        ProgressStore progressStore(home.paths);
        progressStore.change(tryAPuzzle);
        QVERIFY(!progressStore.isRead());
        QCOMPARE(progressStore.learning().ratings[0].tried, 1);

        otherCopy.reset(); // Had either call waited for the lock, it would have given up by now.
        progressStore.finish();
        QCOMPARE(progressStore.warning().message(), "");
        QCOMPARE(progressStore.learning().ratings[0].tried, 2);
        QCOMPARE(Reader(home.paths).tried(), 2);
    }

    void aNameIsPlainText()
    {
        const Home home;
        QStringList names{"well",
                          "Well",
                          "_57ell",
                          " well ",
                          "a=b ; #c",
                          "[format]",
                          "\"100%41\"",
                          "a/b\\c",
                          "<b>x</b>",
                          "x check:0000",
                          "two\nlines",
                          "开局：全消",
                          "بئر",
                          "\uFEFFmarked",
                          QString("😀").repeated(40),
                          QString(QChar(0)) + 'x'};
        Reader copy(home.paths);
        for (const QString& name : std::as_const(names))
            QVERIFY2(copy.savePosition(positionNamed(name)), qPrintable(name));
        copy.finish();
        const Reader later(home.paths);
        QCOMPARE(later.positions(), copy.positions());
        QStringList read = later.names();
        read.sort();
        names.sort();
        QCOMPARE(read, names);
    }

    void positionsAreSortedAndReplacedByName()
    {
        const Home home;
        Reader copy(home.paths);
        for (const char* name : {"c", "b", "a", "B"})
            copy.savePosition(positionNamed(name));
        copy.savePosition(positionNamed("b", PieceType::I));
        copy.removePosition("c");
        const QList expected{positionNamed("a"), positionNamed("B"), positionNamed("b", PieceType::I)};
        QCOMPARE(copy.positions(), expected);
        copy.finish();
        QCOMPARE(Reader(home.paths).positions(), expected);
    }

    void aPositionPastTheLimitsIsRefused()
    {
        const Home home;
        Reader copy(home.paths);
        QVERIFY(!copy.savePosition(positionNamed("")));
        QVERIFY(!copy.savePosition(positionNamed(QString(SavedPosition::longestName + 1, 'a'))));
        QVERIFY(!copy.savePosition({"long", {.queue = std::vector(SetQueue::longest + 1, PieceType::I)}}));
        std::optional<FileLock> writeThemAtOnce(home.paths.progress());
        for (int number = 0; number < ProgressStore::mostPositions; ++number)
            QVERIFY(copy.savePosition(positionNamed(QString::number(number))));
        writeThemAtOnce.reset();
        QVERIFY(!copy.savePosition(positionNamed("one more")));
        QVERIFY(copy.savePosition(positionNamed("7", PieceType::I)));
        copy.finish();
        QCOMPARE(Reader(home.paths).positions().size(), ProgressStore::mostPositions);
    }

    void damageIsToldOnceEvenIfAChangeFollows()
    {
        const Home home;
        Reader copy(home.paths);
        copy.tryAndWait();
        put(home.paths.progress(), "junk");
        copy.save();
        copy.tryAndWait();
        copy.saveAndWait();
        QCOMPARE(takeMessages(copy.notices).count("was damaged"), 1);
        QCOMPARE(copy.tried(), 2);
    }

    void damageToALineThatWasReadBeforeIsFound()
    {
        const Home home;
        Reader copy(home.paths);
        copy.tryAndWait();
        copy.saveAndWait();
        const QByteArray whole = contentsOf(home.paths.progress());
        QVERIFY(whole.contains("tried:1"));
        put(home.paths.progress(), QByteArray(whole).replace("tried:1", "tried:7"));
        copy.saveAndWait();
        QVERIFY(takeMessages(copy.notices).contains("was damaged"));
        QCOMPARE(copy.tried(), 1);
        QCOMPARE(contentsOf(home.paths.progress()), whole);
    }

    void aDeletedFolderIsWrittenAgainOnQuitting()
    {
        const Home home;
        {
            Reader copy(home.paths);
            copy.savePosition(positionNamed("well"));
            copy.tryAndWait();
            QVERIFY(QDir(home.paths.dataFolder).removeRecursively());
        }
        const Reader later(home.paths);
        QCOMPARE(later.tried(), 1);
        QCOMPARE(later.names(), QStringList("well"));
    }

    void twoCopiesKeepEachOthersChanges()
    {
        const Home home;
        Reader(home.paths).savePosition(positionNamed("old"));
        Reader one(home.paths);
        Reader other(home.paths);
        one.removePosition("old");
        one.savePosition(positionNamed("one"));
        one.tryAndWait();
        other.savePosition(positionNamed("other"));
        other.tryAndWait();
        one.saveAndWait();
        for (const Reader* copy : {&one, &other}) {
            QCOMPARE(copy->tried(), 2);
            QCOMPARE(copy->names(), (QStringList{"one", "other"}));
        }
    }

    void twoCopiesThatUseOneNameKeepBothPositions_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("second");
        QTest::newRow("numbered") << "Position 9" << "Position 10";
        QTest::newRow("plain") << "井" << "井 2";
        QTest::newRow("longest") << QString(40, 'a') << QString(38, 'a') + " 2";
    }

    void twoCopiesThatUseOneNameKeepBothPositions()
    {
        QFETCH(QString, name);
        QFETCH(QString, second);
        const Home home;
        Reader one(home.paths);
        Reader other(home.paths);
        one.savePosition(positionNamed(name, PieceType::I));
        one.finish();
        other.savePosition(positionNamed(name, PieceType::O));
        other.finish();
        QVERIFY(takeMessages(other.notices).contains("saved as \"" + second));
        QCOMPARE(takeMessages(one.notices), "");

        const Reader later(home.paths);
        QCOMPARE(later.positions().size(), 2);
        QVERIFY(later.positions().contains(positionNamed(name, PieceType::I)));
        QVERIFY(later.positions().contains(positionNamed(second, PieceType::O)));
    }

    void aCopyNeverRemovesAPositionThatItHasNotSeen()
    {
        const Home home;
        Reader(home.paths).savePosition(positionNamed("well"));
        Reader stale(home.paths);
        Reader(home.paths).savePosition(positionNamed("well", PieceType::I));
        stale.removePosition("well");
        stale.finish();
        QCOMPARE(stale.positions(), QList{positionNamed("well", PieceType::I)});
    }

    void twoProgramsAtOnceLoseNothing()
    {
        constexpr int rounds = 25;
        const Home home;
        std::array<QProcess, 2> programs;
        for (QProcess& program : programs)
            startChild(program, home, rounds);
        for (QProcess& program : programs) {
            QVERIFY(program.waitForFinished(-1));
            QCOMPARE(program.exitCode(), 0);
        }
        QCOMPARE(Reader(home.paths).tried(), 2 * rounds);
    }

    void aKillLosesAtMostTheLastChange()
    {
        const Home home;
        int before = 0;
        for (auto delay = 0us; delay < 3ms; delay += 300us) {
            QProcess program;
            startChild(program, home, std::numeric_limits<int>::max());
            QVERIFY(program.waitForReadyRead(-1));
            std::this_thread::sleep_for(delay);
            program.kill();
            QVERIFY(program.waitForFinished(-1));
            const int confirmed = before + static_cast<int>(program.readAll().size());

            const ProgressFile::Report report = ProgressFile(home.paths).sync();
            before = report.progress.learning.ratings[0].tried;
            QVERIFY(before == confirmed || before == confirmed + 1);
            QCOMPARE(report.notices, QStringList());
            QVERIFY(!report.failure);
        }
    }

#ifdef Q_OS_LINUX
    void aFullDiskWarnsAndItsRetriesCountNothingTwice()
    {
        const Home home;
        Reader copy(home.paths);
        copy.savePosition(positionNamed(QString(SavedPosition::longestName, u'方')));
        copy.tryAndWait();
        const QByteArray before = contentsOf(home.paths.progress());
        for (const qsizetype room : {qsizetype(0), before.size() - 1}) {
            const FullDisk full(room);
            copy.tryAndWait();
            copy.saveAndWait();
            QVERIFY(copy.warning().message().contains(FullDisk::cause));
            QCOMPARE(contentsOf(home.paths.progress()), before);
        }
        QCOMPARE(copy.tried(), 3);
        QTRY_COMPARE_WITH_TIMEOUT(copy.warning().message(), "", 60'000);
        QCOMPARE(Reader(home.paths).tried(), 3);
    }

    void aFirstChangeInAReadOnlyFolderWaitsAndCountsOnce()
    {
        const Home home;
        Reader copy(home.paths);
        {
            const ReadOnly readOnly(home.folder.path());
            copy.tryAndWait();
            copy.saveAndWait();
            QVERIFY(copy.warning().message().contains(ReadOnly::cause));
            QCOMPARE(copy.tried(), 1);
        }
        copy.saveAndWait();
        QCOMPARE(copy.warning().message(), "");
        QCOMPARE(Reader(home.paths).tried(), 1);
    }

    void aChangeThatMissedOnlyTheBackupCountsOnce()
    {
        const Home home;
        Reader copy(home.paths);
        // A link into a folder that is not there: it reads as missing, and cannot be written.
        QVERIFY(QFile::link(home.folder.filePath("gone/backup.ini"), home.paths.progressBackup()));
        copy.tryAndWait();
        QVERIFY(!copy.warning().message().isEmpty());
        QVERIFY(QFile::remove(home.paths.progressBackup()));
        copy.saveAndWait();
        QCOMPARE(copy.warning().message(), "");
        QCOMPARE(copy.tried(), 1);
        QCOMPARE(contentsOf(home.paths.progressBackup()), contentsOf(home.paths.progress()));
    }
#endif
};

static int runProgressStoreTest(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == u"--child")
        return runProgressChild(arguments[2], arguments[3].toInt());
    ProgressStoreTest test;
    return QTest::qExec(&test, argc, argv);
}

FANGKUAI_TEST_WITH_MAIN(ProgressStoreTest, runProgressStoreTest)
#include "ProgressStoreTest.moc"
