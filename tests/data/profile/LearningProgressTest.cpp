#include "data/profile/LearningProgress.h"
#include "data/storage/ProgressText.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace std::chrono_literals;

namespace {

/// Day 2 is a leap day.
exercises::Day day(int number)
{
    return exercises::Day(2028y / 2 / 27) + std::chrono::days(number);
}

LearningProgress activeOn(std::initializer_list<int> days)
{
    LearningProgress learning;
    for (const int number : days)
        learning.noteDailyPuzzle(day(number), 0);
    return learning;
}

CheckedFile::Lines linesOf(const LearningProgress& learning)
{
    CheckedFile::Lines lines;
    ProgressText::update(lines, {}, {learning, {}});
    return lines;
}

} // namespace

class LearningProgressTest : public QObject {
    Q_OBJECT

private slots:
    void aDayKeepsItsPuzzlesAndItsBestRace()
    {
        LearningProgress learning;
        QCOMPARE(learning.on(day(0)), LearningProgress::DayRecord{.day = day(0)});
        learning.noteDailyRace(day(0), 50s);
        learning.noteDailyPuzzle(day(0), 4);
        learning.noteDailyRace(day(0), 40s);
        learning.noteDailyPuzzle(day(0), 1);
        learning.noteDailyRace(day(0), 45s);
        QCOMPARE(learning.on(day(0)), (LearningProgress::DayRecord{day(0), 0b10010, 40s}));
        QCOMPARE(learning.on(day(1)), LearningProgress::DayRecord{.day = day(1)});
        QCOMPARE(learning.daysInARow(day(0)), 1);
    }

    void aRunStandsUntilAWholeDayIsMissed()
    {
        QCOMPARE(LearningProgress().daysInARow(day(0)), 0);
        QCOMPARE(LearningProgress().mostDaysInARow(), 0);
        LearningProgress learning = activeOn({0, 1, 2});
        learning.noteDailyRace(day(3), 50s);
        QCOMPARE(learning.daysInARow(day(3)), 4);
        QCOMPARE(learning.daysInARow(day(4)), 4);
        QCOMPARE(learning.daysInARow(day(5)), 0);
        learning.noteDailyPuzzle(day(5), 0);
        QCOMPARE(learning.daysInARow(day(5)), 1);
        QCOMPARE(learning.mostDaysInARow(), 4);
    }

    void aDayThatComesAgainCountsOnce()
    {
        QCOMPARE(activeOn({0, 1, 2}).daysInARow(day(1)), 3);
        QCOMPARE(activeOn({2}).daysInARow(day(1)), 1);
        const LearningProgress learning = activeOn({0, 1, 2, 1, 2, 3});
        QCOMPARE(learning.daysInARow(day(3)), 4);
        QCOMPARE(learning.mostDaysInARow(), 4);
    }

    void yesterdaysRaceMayEndAfterTodaysPuzzle()
    {
        LearningProgress learning = activeOn({0, 1, 3});
        QCOMPARE(learning.daysInARow(day(3)), 1);
        learning.noteDailyRace(day(2), 50s);
        QCOMPARE(learning.daysInARow(day(3)), 4);
        QCOMPARE(learning.on(day(2)), (LearningProgress::DayRecord{day(2), 0, 50s}));
        QCOMPARE(learning.on(day(3)), (LearningProgress::DayRecord{day(3), 1, {}}));
    }

    void aWrongClockNeitherWipesNorFreezesARun()
    {
        for (const int wrong : {-20'000, -3, 6, 30'000}) {
            LearningProgress learning = activeOn({0, 1, 2, wrong});
            QCOMPARE(learning.daysInARow(day(2)), 3);
            QVERIFY(learning.on(day(2)).solved[0]);
            learning.noteDailyPuzzle(day(3), 2);
            QCOMPARE(learning.daysInARow(day(3)), 4);
            QCOMPARE(learning.on(day(3)).solved, 0b100);
        }
    }

    void futureDaysDoNotCrowdOutTheRealOnes()
    {
        LearningProgress learning;
        for (int number = 0; number < 30; ++number)
            learning.noteDailyPuzzle(day(10'000 + 2 * number), 0);
        learning.noteDailyPuzzle(day(0), 0);
        learning.noteDailyPuzzle(day(1), 0);
        QCOMPARE(learning.daysInARow(day(1)), 2);
        QVERIFY(learning.on(day(0)).solved[0]);
    }

    void tenYearsTakeNoMoreRoomThanOneAndReadBack()
    {
        LearningProgress learning;
        qsizetype afterAYear = 0;
        for (int number = 0; number < 3650; ++number) {
            if (number % 7 != 0)
                learning.noteDailyRace(day(number), 50s);
            if (number == 365)
                afterAYear = linesOf(learning).first().size();
        }
        const CheckedFile::Lines lines = linesOf(learning);
        QCOMPARE(lines.size(), 1);
        QCOMPARE(lines.first().size(), afterAYear);
        QCOMPARE(learning.mostDaysInARow(), 6);
        QCOMPARE(ProgressText::read(lines).learning, learning);
    }
};

FANGKUAI_TEST(LearningProgressTest, QCoreApplication)
#include "LearningProgressTest.moc"
