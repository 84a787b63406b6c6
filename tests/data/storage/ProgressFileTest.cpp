#include "data/storage/ProgressFile.h"
#include "data/formats/Fields.h"
#include "game/core/Notation.h"
#include "support/BadDisk.h"
#include "support/Home.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

QByteArray progressSample()
{
    return contentsOf(testFilePath("samples/version-1/progress.ini"));
}

PlayerProgress progressOfSample()
{
    LearningProgress learning;
    learning.stars = {{"first-row", 3}, {"t-spin-triple", 1}};
    learning.wasOfferedFirstLesson = true;
    learning.ratings = {{{1040, 21, 15}, {905, 9, 6}, {760, 4, 1}}};
    learning.openerFluency = {{"tki-3", 4}};
    for (const unsigned day : {1, 2, 3})
        learning.noteDailyPuzzle(2026y / 3 / std::chrono::day(day), 1);
    learning.noteDailyRace(2026y / 3 / 5, 61'500ms);
    learning.noteDailyRace(2026y / 3 / 6, 48'250ms);
    learning.noteDailyPuzzle(2026y / 3 / 6, 0);
    learning.noteDailyPuzzle(2026y / 3 / 6, 4);
    const std::vector<std::string> rows{"LL........", "XXXXXXXXX."};
    return {learning, {{"My well", {boardOf(rows).value(), piecesOf("IOSZ").value(), PieceType::T}}, {"空场", {}}}};
}

QByteArray checkedLine(const QString& key, const QString& fields)
{
    return (key + '=' + withCheck(key, fields) + '\n').toUtf8();
}

ProgressFile::Report launch(const Home& home, const PlayerProgress::Edit& edit = {})
{
    ProgressFile file(home.paths);
    if (edit)
        file.add(edit);
    return file.sync();
}

void passALesson(PlayerProgress& progress)
{
    progress.learning.stars["t-spin-triple"] = 2;
}

void removeTheFirstPosition(PlayerProgress& progress)
{
    progress.positions.removeFirst();
}

QStringList keptAside(const Home& home)
{
    return filesIn(home.paths.dataFolder, "progress.damaged-*.ini");
}

} // namespace

class ProgressFileTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleOpensWholeAndIsWhatWeWrite()
    {
        const Home home;
        put(home.paths.progress(), progressSample());
        const ProgressFile::Report report = launch(home);
        QCOMPARE(report.progress, progressOfSample());
        QCOMPARE(report.notices, QStringList());

        const Home fresh;
        QVERIFY(!launch(fresh, [](PlayerProgress& progress) { progress = progressOfSample(); }).failure);
        QCOMPARE(contentsOf(fresh.paths.progress()), progressSample());
        QCOMPARE(contentsOf(fresh.paths.progressBackup()), progressSample());
    }

    void theSampleWithTechniquesOpensAndIsWhatWeWrite()
    {
        const exercises::Techniques all(exercises::allTechniques.begin(), exercises::allTechniques.end());
        const QByteArray sample = contentsOf(testFilePath("samples/version-3/progress-with-techniques.ini"));
        const Home fresh;
        QVERIFY(!launch(fresh, [&](PlayerProgress& progress) { progress.learning.shown = all; }).failure);
        QCOMPARE(QString(contentsOf(fresh.paths.progress())), QString(sample));

        const Home home;
        put(home.paths.progress(), sample);
        QVERIFY(launch(home).progress.learning.shown == all);
    }

    void itReadsTheSameOnceAnEditorHasSavedIt()
    {
        const Home home;
        put(home.paths.progress(), "\xEF\xBB\xBF" + progressSample().replace("=", " = ").replace("\n", " \r\n\r\n"));
        const ProgressFile::Report report = launch(home);
        QCOMPARE(report.progress, progressOfSample());
        QCOMPARE(report.notices, QStringList());
    }

    void damageIsRepairedFromTheBackup_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        QTest::newRow("empty") << QByteArray("");
        QTest::newRow("zeros") << QByteArray(progressSample().size(), '\0');
        QTest::newRow("cut in a line") << progressSample().first(progressSample().indexOf("XXX"));
        QTest::newRow("cut after a line") << progressSample().first(progressSample().indexOf("rating.dig"));
        QTest::newRow("a figure") << progressSample().replace("stars:1", "stars:3");
        QTest::newRow("a key") << progressSample().replace("opener.tki-3", "opener.tkj");
        QTest::newRow("a heading") << progressSample().replace("[progress]", "[progress");
        QTest::newRow("the version") << progressSample().replace("version=1", "version=one");

        // These lines have a valid checksum. Each takes the place of the earlier line with its key.
        const auto nonsense = [](const QString& key, const QString& fields) {
            QTest::newRow(qPrintable(key + '=' + fields)) << progressSample() + checkedLine(key, fields);
        };
        for (const char* stars : {"stars:4", "stars:-1", "stars:", "stars:2.5", "stars:4294967297", "moons:1"})
            nonsense("lesson.first-row", stars);
        nonsense("opener.tki-3", "fluency:2147483647");
        nonsense("welcome", "offered:2");
        nonsense("rating.dig", "points:399 solved:1 tried:4");
        nonsense("rating.dig", "points:2801 solved:1 tried:4");
        nonsense("rating.dig", "points:760 solved:5 tried:4");
        for (const char* days : {"9/1000/", "9/10002/", "9/10000/-1", "9/10000", "2147483647/10000/", ""})
            nonsense("daily", QString("days:%1 longest:2 runs:8/9").arg(days));
        for (const char* runs : {"9/8", "7/9", "9", "-2147483648/2147483647"})
            nonsense("daily", QString("days:9/10000/ longest:2 runs:%1").arg(runs));
        for (const QString& fields : QStringList{"board:XXX", "board:Q.........", "board: hold:TT", "board: queue:IQ",
                                                 "queue:I", "board: queue:" + QString(141, 'I'),
                                                 "board:" + QString("X........./").repeated(Board::height + 1)})
            nonsense("position._4dy_20well", fields);
        nonsense("position." + QString(41, 'a'), "board:");
    }

    void damageIsRepairedFromTheBackup()
    {
        QFETCH(const QByteArray, damaged);
        const Home home;
        put(home.paths.progress(), damaged);
        put(home.paths.progressBackup(), progressSample());
        const ProgressFile::Report report = launch(home);
        QCOMPARE(report.progress, progressOfSample());
        QCOMPARE(keptAside(home).size(), 1);
        QCOMPARE(report.notices.size(), 1);
        QVERIFY(report.notices.first().contains(keptAside(home).first()));
        QCOMPARE(contentsOf(home.paths.dataFolder + '/' + keptAside(home).first()), damaged);
        QCOMPARE(contentsOf(home.paths.progress()), progressSample());
    }

    void withNoBackupOnlyTheDamagedLineIsLost()
    {
        const Home home;
        put(home.paths.progress(), progressSample().replace("fluency:4", "fluency:5"));
        PlayerProgress expected = progressOfSample();
        expected.learning.openerFluency.clear();
        const ProgressFile::Report report = launch(home);
        QCOMPARE(report.progress, expected);
        QCOMPARE(report.notices.size(), 1);
    }

    void eitherCopyRestoresTheOther()
    {
        const Home home;
        put(home.paths.progressBackup(), progressSample());
        QVERIFY(launch(home).notices.join('\n').contains("was missing"));
        QCOMPARE(contentsOf(home.paths.progress()), progressSample());
        put(home.paths.progressBackup(), "junk");
        QCOMPARE(launch(home).notices, QStringList());
        QCOMPARE(contentsOf(home.paths.progressBackup()), progressSample());
    }

    void aNewerVersionsFileIsLeftUntouched()
    {
        const Home home;
        const QByteArray newer = progressSample().replace("version=1", "version=2") + "what=we cannot read\n";
        put(home.paths.progress(), newer);
        ProgressFile file(home.paths);
        QVERIFY(file.sync().notices.join('\n').contains("newer version"));
        QCOMPARE(file.sync().notices, QStringList());
        file.add(passALesson);
        const ProgressFile::Report report = file.sync();
        QVERIFY(report.failure.value().message.contains("newer version"));
        QCOMPARE(report.progress.learning.stars["t-spin-triple"], 2);
        QCOMPARE(contentsOf(home.paths.progress()), newer);
        QCOMPARE(filesIn(home.paths.dataFolder), QStringList("progress.ini"));
    }

    void whatThisVersionDoesNotKnowIsKept()
    {
        const Home home;
        const QByteArrayList unknown{checkedLine("badge.gold", "won:1,2 x"), checkedLine("lesson.later", "stars:2"),
                                     checkedLine("rating.combo", "points:70000")};
        put(home.paths.progress(),
            progressSample() + unknown.join() + checkedLine("lesson.t-spin-triple", "stars:1 ms:900"));
        QCOMPARE(launch(home, passALesson).notices, QStringList());
        const QByteArray written = contentsOf(home.paths.progress());
        for (const QByteArray& line : unknown)
            QVERIFY2(written.contains(line), line);
        QVERIFY(written.contains(checkedLine("lesson.t-spin-triple", "ms:900 stars:2")));
    }

    void whatWeWriteIsNeverDamage()
    {
        const Home home;
        launch(home, [](PlayerProgress& progress) {
            progress.learning.stars["Odd id/="] = 7;
            progress.learning.ratings[0] = {-5, 2, 3};
        });
        const ProgressFile::Report report = launch(home);
        QCOMPARE(report.notices, QStringList());
        QCOMPARE(report.progress.learning.stars["Odd id/="], LearningProgress::mostStars);
        QCOMPARE(report.progress.learning.ratings[0], (exercises::Rating{exercises::Rating::range.least, 2, 2}));
    }

    void aRemovedPositionDoesNotComeBackFromTheBackup()
    {
        const Home home;
        launch(home, [](PlayerProgress& progress) { progress.positions = progressOfSample().positions; });
        for (const qsizetype left : {1, 0}) {
            launch(home, removeTheFirstPosition);
            QCOMPARE(launch(home).notices, QStringList());
            put(home.paths.progress(), "junk");
            QCOMPARE(launch(home).progress.positions, progressOfSample().positions.last(left));
        }
    }

#ifdef Q_OS_LINUX
    void aPositionLeavesTheBackupBeforeTheFile()
    {
        const Home home;
        put(home.paths.progress(), progressSample());
        put(home.paths.progressBackup(), progressSample());
        {
            // Room for the backup without the position, but not for the new file: saving stops between the two.
            const FullDisk full(progressSample().size());
            const auto replace = [](PlayerProgress& progress) {
                removeTheFirstPosition(progress);
                progress.add({QString(SavedPosition::longestName, u'方'), {}});
            };
            QVERIFY(launch(home, replace).failure);
        }
        QVERIFY(!contentsOf(home.paths.progressBackup()).contains("well"));
        const ProgressFile::Report report = launch(home);
        QCOMPARE(report.progress, progressOfSample());
        QCOMPARE(report.notices, QStringList());
    }

    void damageThatCannotBeRepairedIsToldAndLeftAsItIs()
    {
        const Home home;
        put(home.paths.progress(), "junk");
        put(home.paths.progressBackup(), progressSample());
        const ReadOnly readOnly(home.folder.path());
        const ProgressFile::Report report = launch(home);
        QCOMPARE(report.progress, progressOfSample());
        QVERIFY(report.notices.join('\n').contains("is damaged"));
        QVERIFY(report.failure.value().message.contains(ReadOnly::cause));
        QCOMPARE(contentsOf(home.paths.progress()), "junk");
    }
#endif
};

FANGKUAI_TEST(ProgressFileTest, QCoreApplication)
#include "ProgressFileTest.moc"
