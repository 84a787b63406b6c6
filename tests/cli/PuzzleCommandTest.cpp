#include "Run.h"
#include "support/Suite.h"

#include <QJsonArray>
#include <QTest>

using namespace fangkuai::test;

namespace {

QStringList rowsIn(const QJsonObject& object)
{
    return object["board"].toVariant().toStringList();
}

} // namespace

class PuzzleCommandTest : public QObject {
    Q_OBJECT

private slots:
    void simSolvesIt_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("level");
        for (const QString kind : {"perfect-clear", "t-spin", "dig"}) {
            for (int level = 1; level <= 5; ++level)
                QTest::newRow(qPrintable(kind + " " + QString::number(level))) << kind << level;
        }
    }

    void simSolvesIt()
    {
        QFETCH(const QString, kind);
        QFETCH(const int, level);
        const Result made = run({"puzzle", kind, "--seed", "7", "--level", QString::number(level)});
        QCOMPARE(made.status, 0);
        QCOMPARE(made.output.count('\n'), 1);
        const Result played = run({"sim"}, made.output);
        QCOMPARE(played.status, 0);

        const QJsonObject puzzle = objectsIn(made.output).front();
        const QJsonObject end = objectsIn(played.output).front();
        const int rows = puzzle["rows"].toInt();
        QVERIFY(rows > 0);
        QCOMPARE(end["lines"].toInt(), rows);
        const int taken = end["pieces"].toInt() + (end["hold"].isNull() ? 0 : 1);
        QVERIFY(taken <= puzzle["queue"].toString().split(' ').size());
        if (kind == "perfect-clear") {
            QCOMPARE(rowsIn(end), QStringList());
        } else if (kind == "t-spin") {
            QCOMPARE(end["attack"].toInt(), 2 * rows);
        } else {
            QCOMPARE(rowsIn(puzzle).filter("X").size(), rows);
            QCOMPARE(rowsIn(end).filter("X"), QStringList());
        }
    }

    void optionsComeInAnyOrderAndEitherForm()
    {
        const QByteArray expected = run({"puzzle", "dig", "--seed", "5", "--level", "2"}).output;
        QCOMPARE(run({"puzzle", "--level=2", "dig", "--seed=5"}).output, expected);
        QVERIFY(run({"puzzle", "dig", "--seed", "6", "--level", "2"}).output != expected);
    }

    void aRandomSeedIsPrintedAndTheLevelIsTheFirst()
    {
        const QByteArray first = run({"puzzle", "t-spin"}).output;
        const QString seed = QString::number(objectsIn(first).front()["seed"].toInteger(-1));
        QCOMPARE(run({"puzzle", "t-spin", "--seed", seed, "--level", "1"}).output, first);
        QVERIFY(run({"puzzle", "t-spin"}).output != first);
    }

    void aThemedPuzzleIsThatOfThePrintedSeed()
    {
        const QByteArray themed =
            run({"puzzle", "perfect-clear", "--seed", "1", "--level", "3", "--theme", "tuck"}).output;
        const QJsonObject puzzle = objectsIn(themed).front();
        QCOMPARE(puzzle["name"], "tuck");
        const QString seed = QString::number(puzzle["seed"].toInteger(-1));
        QCOMPARE(run({"puzzle", "perfect-clear", "--seed", seed, "--level", "3"}).output, themed);
    }

    void simTakesThePuzzleOfTheLargestSeed()
    {
        const Result made = run({"puzzle", "dig", "--seed", "18446744073709551615"});
        QCOMPARE(made.status, 0);
        QCOMPARE(objectsIn(run({"sim"}, made.output).output).front()["lines"], objectsIn(made.output).front()["rows"]);
    }

    void badUsageNamesItsCause_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("kind") << "quad"
                              << "not \"quad\"";
        QTest::newRow("no kind") << "--seed 1"
                                 << "perfect-clear, t-spin or dig";
        QTest::newRow("two kinds") << "dig t-spin"
                                   << "not \"dig t-spin\"";
        QTest::newRow("low level") << "dig --level 0"
                                   << "from 1 to 5, not \"0\"";
        QTest::newRow("high level") << "dig --level=6"
                                    << "from 1 to 5, not \"6\"";
        QTest::newRow("negative seed") << "dig --seed -1"
                                       << "--seed must be";
        QTest::newRow("huge seed") << "dig --seed 18446744073709551616"
                                   << "--seed must be";
        QTest::newRow("empty seed") << "dig --seed="
                                    << "--seed must be";
        QTest::newRow("no value") << "dig --seed"
                                  << "--seed";
        QTest::newRow("twice") << "dig --seed 1 --seed 2"
                               << "--seed is given twice";
        QTest::newRow("another kind's theme") << "dig --theme tuck" << "double (1-4), park (5)";
        QTest::newRow("another level's theme") << "dig --theme park" << "no theme \"park\" at this level";
        QTest::newRow("unknown option") << "dig --rows 2"
                                        << "--rows";
    }

    void badUsageNamesItsCause()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, cause);
        const Result result = run(("puzzle " + arguments).split(' '));
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
        QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
    }
};

FANGKUAI_TEST(PuzzleCommandTest, QCoreApplication)
#include "PuzzleCommandTest.moc"
