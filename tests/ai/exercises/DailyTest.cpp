#include "ai/exercises/Daily.h"
#include "support/Suite.h"

#include <QTest>

#include <algorithm>
#include <set>

using namespace fangkuai;
using namespace fangkuai::exercises;
using namespace std::chrono_literals;

class DailyTest : public QObject {
    Q_OBJECT

    static constexpr Day newYear = 2027y / 1 / 1;

private slots:
    void aDateGivesTheSameEverywhere()
    {
        QCOMPARE(puzzlesOf(newYear).front(), (PuzzleId{PuzzleKind::Dig, 1, 714'011'540}));
        QCOMPARE(raceOf(newYear).seed, 2027'01'01U);
    }

    void everyDayHasEveryKindFromEasyToHard()
    {
        for (Day day = newYear; day < newYear + std::chrono::weeks(1); day += std::chrono::days(1)) {
            const std::array puzzles = puzzlesOf(day);
            QVERIFY(std::ranges::is_sorted(puzzles, {}, &PuzzleId::level));
            QCOMPARE(puzzles.front().level, puzzleLevels.least);
            QVERIFY(puzzles.back().level > 2 && puzzleLevels.contains(puzzles.back().level));
            for (const PuzzleKind kind : allPuzzleKinds)
                QVERIFY(std::ranges::count(puzzles, kind, &PuzzleId::kind) > 0);
        }
    }

    void noSeedComesTwiceInAYear()
    {
        std::set<std::uint64_t> seeds;
        for (Day day = newYear; day < Day(2028y / 1 / 1); day += std::chrono::days(1)) {
            for (const PuzzleId& puzzle : puzzlesOf(day))
                seeds.insert(puzzle.seed);
            seeds.insert(raceOf(day).seed);
        }
        QCOMPARE(seeds.size(), 365 * (puzzlesADay + 1));
    }

    void theRaceIsASprintThatSetsNoRecord()
    {
        const Setup race = raceOf(newYear);
        QVERIFY(race.isValid());
        QCOMPARE(race.kind, GameKind::Sprint);
        QVERIFY(!race.isRanked());
    }
};

FANGKUAI_TEST(DailyTest, QCoreApplication)
#include "DailyTest.moc"
