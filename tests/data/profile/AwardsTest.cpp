#include "data/profile/Target.h"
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
    void everyTableHasMarksThatGetHarder()
    {
        for (const Table table : Table::all()) {
            const QList<MedalMark> marks = medalMarks(table);
            const std::size_t count = table.kind == GameKind::Master ? 4 : 5;
            QVERIFY(std::ranges::equal(marks, std::span(allMedals).first(count), {}, &MedalMark::medal));
            QVERIFY(std::ranges::all_of(marks, [](MedalMark mark) { return mark.figure > 0; }));
            const int harder = table.ranking() == Ranking::Time ? -1 : 1;
            for (qsizetype index = 1; index < marks.size(); ++index)
                QCOMPARE_GT(harder * marks[index].figure, harder * marks[index - 1].figure);
        }
        QVERIFY(infoOf(GameKind::Versus).variant(static_cast<int>(medalMarks(versusAt(1)).last().figure)) != nullptr);
    }

    void whatIsNeverRankedHasNoMedals()
    {
        HighScores scores;
        scores.add(resultIn(versusAt(5)));
        for (const Table table : {Table{GameKind::Practice, 0}, versusAt(Variant::twoPeople)}) {
            QVERIFY(medalMarks(table).isEmpty());
            QVERIFY(!Target::after(table, scores));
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
        for (const Table table : {Table{GameKind::Classic, 0}, Table{GameKind::Master, 0}, sprint, versusAt(3)}) {
            const Result golden = resultIn(table, medalMarks(table)[2].figure);
            QCOMPARE(medalOf(golden), Medal::Gold);
            Result unranked = golden;
            unranked.ranked = false;
            QCOMPARE(medalOf(unranked), noMedal);
            Result lost = golden;
            lost.completed = false;
            QCOMPARE(medalOf(lost).has_value(), table != sprint && table != versusAt(3));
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
        QCOMPARE(bestMedal(scores, versusAt(1)), Medal::Diamond);
    }

    /// Medals are not stored, so a harder mark would take one away from someone.
    void theReleasedMarksStand()
    {
        const QList<std::array<qint64, 3>> released{{100, 1'500, 5'000},
                                                    {100, 1'600, 2'300},
                                                    {10'000, 100'000, 200'000},
                                                    {10'000, 100'000, 500'000},
                                                    {210'000, 70'000, 40'000},
                                                    {360'000, 120'000, 70'000},
                                                    {780'000, 300'000, 180'000},
                                                    {2'500, 15'000, 50'000},
                                                    {360'000, 20'000, 8'000},
                                                    {420'000, 60'000, 20'000},
                                                    {480'000, 90'000, 40'000},
                                                    {1'800'000, 600'000, 300'000},
                                                    {1'000, 60'000, 200'000},
                                                    {1, 9, 17},
                                                    {1, 2, 3}};
        for (qsizetype index = 0; index < released.size(); ++index)
            QVERIFY(
                std::ranges::equal(medalMarks(Table::all()[index]).first(3), released[index], {}, &MedalMark::figure));
    }

    void theTargetIsNearAndSkipsNoMedal()
    {
        for (const Table table : Table::all()) {
            const bool isRace = table.ranking() == Ranking::Time;
            if (!isRace && table.ranking() != Ranking::Score)
                continue;
            for (qint64 best = isRace ? 2'000 : 30; best < 4'000'000; best += best / 50 + 1) {
                const Target target = Target::after(table, best).value();
                const auto [less, more] = isRace ? std::pair(target.figure, best) : std::pair(best, target.figure);
                QCOMPARE_GT(more, less);
                QCOMPARE_LE(2 * more, 3 * less + 20);
                const std::optional<Medal> held = medalOf(resultIn(table, best));
                QCOMPARE(medalOf(resultIn(table, target.figure)), target.medal ? target.medal : held);
                QVERIFY(!target.medal || indexOf(*target.medal) == (held ? indexOf(*held) + 1 : 0));
            }
        }
    }

    void aChildAndAnExpertEachHaveAGoal()
    {
        constexpr Table classic{GameKind::Classic, 0};
        QCOMPARE(Target::after(classic, HighScores()), Target{10});
        QCOMPARE(Target::after(classic, 60), Target{80});
        QCOMPARE(Target::after(classic, 80), (Target{100, Medal::Bronze}));
        QCOMPARE(Target::after(classic, 100), Target{120});
        QCOMPARE(Target::ahead(classic, 60, 79), Target{80});
        QCOMPARE(Target::ahead(classic, 60, 80).medal, Medal::Bronze);

        constexpr Table sprint{GameKind::Sprint, 40};
        QCOMPARE(Target::after(sprint, 53'000), (Target{50'000, Medal::Jade}));
        QCOMPARE(Target::after(sprint, 24'515), Target{22'000});

        HighScores scores;
        scores.add(resultIn(versusAt(3)));
        QCOMPARE(Target::after(versusAt(1), scores), Target{numberOf(Animal::Horse)});
        scores.add(resultIn(versusAt(numberOf(Animal::Snake))));
        QCOMPARE(Target::after(versusAt(1), scores), (Target{4, Medal::Jade}));
        scores.add(resultIn(versusAt(5)));
        QVERIFY(!Target::after(versusAt(1), scores));
        QVERIFY(!Target::after({GameKind::Master, 0}, static_cast<int>(Grade::GM)));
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
