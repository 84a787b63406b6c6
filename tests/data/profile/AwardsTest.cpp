#include "data/profile/Awards.h"
#include "support/Home.h"
#include "support/Stored.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

constexpr std::optional<Medal> noMedal;

Table versusAt(int level)
{
    return {GameKind::Versus, level};
}

/// \a figure is the result's score, grade or time, whichever ranks its table.
Result resultIn(Table table, qint64 figure = 1)
{
    Result result{.id = QString::number(figure), .table = table, .ranked = true};
    if (table.ranking() == Ranking::Score) {
        result.score = figure;
    } else if (table.ranking() == Ranking::Grade) {
        result.score = 1;
        result.grade = static_cast<Grade>(figure);
    } else {
        result.completed = true;
        result.time = Millis(figure);
    }
    return result;
}

} // namespace

class AwardsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTableHasThreeMarksThatGetHarder()
    {
        for (const Table table : Table::all()) {
            const QList<MedalMark> marks = medalMarks(table);
            QVERIFY(std::ranges::equal(marks, allMedals, {}, &MedalMark::medal));
            QVERIFY(std::ranges::all_of(marks, [](MedalMark mark) { return mark.figure > 0; }));
            const int harder = table.ranking() == Ranking::Time ? -1 : 1;
            QCOMPARE_GT(harder * marks[1].figure, harder * marks[0].figure);
            QCOMPARE_GT(harder * marks[2].figure, harder * marks[1].figure);
        }
        QVERIFY(infoOf(GameKind::Versus).variant(static_cast<int>(medalMarks(versusAt(1)).last().figure)) != nullptr);
    }

    void whatIsNeverRankedHasNoMedals()
    {
        HighScores scores;
        scores.add(resultIn(versusAt(5)));
        for (const Table table : {Table{GameKind::Practice, 0}, versusAt(Variant::twoPeople)}) {
            QVERIFY(medalMarks(table).isEmpty());
            QVERIFY(!nextMark(table, noMedal));
            QCOMPARE(medalOf(resultIn(table)), noMedal);
            QCOMPARE(bestMedal(scores, table), noMedal);
        }
    }

    void aMarkIsMetExactlyAndMissedByOne()
    {
        for (const Table table : Table::all()) {
            std::optional<Medal> below;
            for (const auto [medal, figure] : medalMarks(table)) {
                const auto withFigure = [table](qint64 value) {
                    return table.ranking() == Ranking::Wins ? resultIn(versusAt(static_cast<int>(value)))
                                                            : resultIn(table, value);
                };
                QCOMPARE(medalOf(withFigure(figure)), medal);
                QCOMPARE(medalOf(withFigure(table.ranking() == Ranking::Time ? figure + 1 : figure - 1)), below);
                below = medal;
            }
        }
    }

    void aResultThatDoesNotCountHasNoMedal()
    {
        constexpr Table sprint{GameKind::Sprint, 40};
        for (const Table table : {Table{GameKind::Classic, 0}, Table{GameKind::Master, 0}, sprint, versusAt(5)}) {
            const Result golden = resultIn(table, medalMarks(table).last().figure);
            QCOMPARE(medalOf(golden), Medal::Gold);
            Result unranked = golden;
            unranked.ranked = false;
            QCOMPARE(medalOf(unranked), noMedal);
            Result lost = golden;
            lost.completed = false;
            QCOMPARE(medalOf(lost).has_value(), table != sprint && table != versusAt(5));
        }
    }

    void theBestMedalIsThatOfTheTablesOwnRecord()
    {
        constexpr Table shortDig{GameKind::Dig, 5};
        HighScores scores;
        QCOMPARE(bestMedal(scores, shortDig), noMedal);
        scores.add(resultIn(shortDig, medalMarks(shortDig)[1].figure));
        scores.add(resultIn(shortDig, medalMarks(shortDig)[0].figure));
        QCOMPARE(bestMedal(scores, shortDig), Medal::Silver);
        QCOMPARE(bestMedal(scores, {GameKind::Dig, 10}), noMedal);
    }

    void theLevelsOfVersusShareTheirBestMedal()
    {
        HighScores scores;
        scores.add(resultIn(versusAt(1)));
        QCOMPARE(bestMedal(scores, versusAt(3)), Medal::Bronze);
        scores.add(resultIn(versusAt(5)));
        QCOMPARE(bestMedal(scores, versusAt(1)), Medal::Gold);
    }

    void theNextMarkIsTheOneAboveWhatIsHeld()
    {
        constexpr Table ultra{GameKind::Ultra, 120};
        const QList<MedalMark> marks = medalMarks(ultra);
        QCOMPARE(nextMark(ultra, noMedal), marks[0]);
        QCOMPARE(nextMark(ultra, Medal::Bronze), marks[1]);
        QCOMPARE(nextMark(ultra, Medal::Silver), marks[2]);
        QVERIFY(!nextMark(ultra, Medal::Gold));
    }

    void resultsThatTheFirstReleaseStoredHaveTheirMedals()
    {
        const Home home;
        put(home.paths.scores(), contentsOf(testFilePath("samples/version-1/scores.ini")));
        const HighScores scores = storedHighScores(home.paths);
        QCOMPARE(bestMedal(scores, {GameKind::Classic, 0}), Medal::Bronze);
        QCOMPARE(bestMedal(scores, {GameKind::Sprint, 40}), Medal::Gold);
        QCOMPARE(bestMedal(scores, versusAt(1)), Medal::Gold);
        QCOMPARE(bestMedal(scores, {GameKind::Basic, 0}), noMedal);
    }
};

FANGKUAI_TEST(AwardsTest, QCoreApplication)
#include "AwardsTest.moc"
