#include "data/profile/Studies.h"
#include "data/storage/ProgressText.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace std::chrono_literals;

namespace {

/// Day 2 is a leap day.
learn::Day day(int number)
{
    return learn::Day(2028y / 2 / 27) + std::chrono::days(number);
}

Studies activeOn(std::initializer_list<int> days)
{
    Studies studies;
    for (const int number : days)
        studies.noteDailyPuzzle(day(number), 0);
    return studies;
}

CheckedFile::Lines linesOf(const Studies& studies)
{
    CheckedFile::Lines lines;
    ProgressText::update(lines, {}, {studies, {}});
    return lines;
}

} // namespace

class StudiesTest : public QObject {
    Q_OBJECT

private slots:
    void aDayKeepsItsPuzzlesAndItsBestRace()
    {
        Studies studies;
        QCOMPARE(studies.on(day(0)), Studies::Today{.day = day(0)});
        studies.noteDailyRace(day(0), 50s);
        studies.noteDailyPuzzle(day(0), 4);
        studies.noteDailyRace(day(0), 40s);
        studies.noteDailyPuzzle(day(0), 1);
        studies.noteDailyRace(day(0), 45s);
        QCOMPARE(studies.on(day(0)), (Studies::Today{day(0), 0b10010, 40s}));
        QCOMPARE(studies.on(day(1)), Studies::Today{.day = day(1)});
        QCOMPARE(studies.daysInARow(day(0)), 1);
    }

    void aRunStandsUntilAWholeDayIsMissed()
    {
        QCOMPARE(Studies().daysInARow(day(0)), 0);
        QCOMPARE(Studies().mostDaysInARow(), 0);
        Studies studies = activeOn({0, 1, 2});
        studies.noteDailyRace(day(3), 50s);
        QCOMPARE(studies.daysInARow(day(3)), 4);
        QCOMPARE(studies.daysInARow(day(4)), 4);
        QCOMPARE(studies.daysInARow(day(5)), 0);
        studies.noteDailyPuzzle(day(5), 0);
        QCOMPARE(studies.daysInARow(day(5)), 1);
        QCOMPARE(studies.mostDaysInARow(), 4);
    }

    void aDayThatComesAgainCountsOnce()
    {
        QCOMPARE(activeOn({0, 1, 2}).daysInARow(day(1)), 3);
        QCOMPARE(activeOn({2}).daysInARow(day(1)), 1);
        const Studies studies = activeOn({0, 1, 2, 1, 2, 3});
        QCOMPARE(studies.daysInARow(day(3)), 4);
        QCOMPARE(studies.mostDaysInARow(), 4);
    }

    void yesterdaysRaceMayEndAfterTodaysPuzzle()
    {
        Studies studies = activeOn({0, 1, 3});
        QCOMPARE(studies.daysInARow(day(3)), 1);
        studies.noteDailyRace(day(2), 50s);
        QCOMPARE(studies.daysInARow(day(3)), 4);
        QCOMPARE(studies.on(day(2)), (Studies::Today{day(2), 0, 50s}));
        QCOMPARE(studies.on(day(3)), (Studies::Today{day(3), 1, {}}));
    }

    void aWrongClockNeitherWipesNorFreezesARun()
    {
        for (const int wrong : {-20'000, -3, 6, 30'000}) {
            Studies studies = activeOn({0, 1, 2, wrong});
            QCOMPARE(studies.daysInARow(day(2)), 3);
            QVERIFY(studies.on(day(2)).solved[0]);
            studies.noteDailyPuzzle(day(3), 2);
            QCOMPARE(studies.daysInARow(day(3)), 4);
            QCOMPARE(studies.on(day(3)).solved, 0b100);
        }
    }

    void futureDaysDoNotCrowdOutTheRealOnes()
    {
        Studies studies;
        for (int number = 0; number < 30; ++number)
            studies.noteDailyPuzzle(day(10'000 + 2 * number), 0);
        studies.noteDailyPuzzle(day(0), 0);
        studies.noteDailyPuzzle(day(1), 0);
        QCOMPARE(studies.daysInARow(day(1)), 2);
        QVERIFY(studies.on(day(0)).solved[0]);
    }

    void tenYearsTakeNoMoreRoomThanOneAndReadBack()
    {
        Studies studies;
        qsizetype afterAYear = 0;
        for (int number = 0; number < 3650; ++number) {
            if (number % 7 != 0)
                studies.noteDailyRace(day(number), 50s);
            if (number == 365)
                afterAYear = linesOf(studies).first().size();
        }
        const CheckedFile::Lines lines = linesOf(studies);
        QCOMPARE(lines.size(), 1);
        QCOMPARE(lines.first().size(), afterAYear);
        QCOMPARE(studies.mostDaysInARow(), 6);
        QCOMPARE(ProgressText::read(lines).studies, studies);
    }
};

FANGKUAI_TEST(StudiesTest, QCoreApplication)
#include "StudiesTest.moc"
