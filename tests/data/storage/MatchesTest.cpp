#include "data/storage/Preferences.h"
#include "data/storage/ProgressStore.h"
#include "data/storage/ResultText.h"
#include "support/Home.h"
#include "support/Stored.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

Seating between(const std::string& left, const std::string& right)
{
    return {{Occupant{.kind = Occupant::Kind::Local, .name = left}, {.kind = Occupant::Kind::Local, .name = right}}};
}

} // namespace

/// What is stored of matches: their seats and terms, their results, and the tallies.
class MatchesTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleSettingsReachTheMatch()
    {
        const Home home;
        put(home.paths.settings(), contentsOf(testFilePath("samples/version-2/settings-with-seats.ini")));
        Preferences preferences(home.paths);
        QCOMPARE(preferences.takeNotice(), "");
        const Options& options = preferences.options();
        const Setup setup = options.setupFor(GameKind::Versus);
        QVERIFY(setup.goal == Goal(goals::WinRounds{5}));
        QVERIFY(setup.handicap == Handicap({Seat::Second, 6}));
        QCOMPARE(setup.seating[Seat::Second].name, "小梅");
        QVERIFY(setup.seating[Seat::First].handling == Handling({90ms, 10ms, Handling::instantSoftDrop, true}));
        QCOMPARE(setup.seating[Seat::Second].handling.arr, relaxedHandling.arr);
        QCOMPARE(options.sides[1].device, Device::Gamepad);
        QVERIFY(options.terms[indexOf(Opponent::Computer)] == MatchTerms({1, Handicap{Seat::First, 2}}));
        QCOMPARE(options.hostAddress, "192.168.1.20:5000");
        QVERIFY(options.setupFor(GameKind::Sprint).seating[Seat::First].handling == Options().handling);
    }

    void theSampleTalliesAndResultOpen()
    {
        const Home home;
        put(home.paths.progress(), contentsOf(testFilePath("samples/version-2/progress-with-tallies.ini")));
        put(home.paths.history(), contentsOf(testFilePath("samples/version-2/history-with-a-match.ini")));
        ProgressStore progressStore(home.paths);
        progressStore.finish();
        QCOMPARE(progressStore.rivalries().wins(between("Ann", "小梅"), Seat::First), 0);
        QCOMPARE(progressStore.rivalries().wins(between("Ann", "小梅"), Seat::Second), 1);
        QVERIFY(storedHistory(home.paths).front().headToHead == Result::HeadToHead({{"Ann", "小梅"}, {0, 1}}));
    }

    void namesThatLookLikeFieldsSurvive()
    {
        const Result result{.id = "a", .table = {GameKind::Versus, 0}, .headToHead = {{{"won:9 x", ""}, {3, 1}}}};
        QVERIFY(resultFromText("a", resultToText(result)) == result);
    }

    void twoOfOneNameAreToldApart()
    {
        for (const std::string name : {"", "Ann"}) {
            Rivalries rivalries;
            rivalries.noteWin(between(name, name), Seat::Second);
            QCOMPARE(rivalries.wins(between(name, name), Seat::First), 0);
            QCOMPARE(rivalries.wins(between(name, name), Seat::Second), 1);
        }
    }

    void strangersMakeRoomBeforeAnOldRival()
    {
        Rivalries rivalries;
        rivalries.noteWin(between("Ann", "Bo"), Seat::First);
        rivalries.noteWin(between("Bo", "Ann"), Seat::Second);
        int kept = 0;
        for (int stranger = 0; stranger < 2 * Rivalries::mostPairs; ++stranger)
            rivalries.noteWin(between("Ann", std::to_string(stranger)), Seat::First);
        for (int stranger = 0; stranger < 2 * Rivalries::mostPairs; ++stranger)
            kept += rivalries.wins(between("Ann", std::to_string(stranger)), Seat::First);
        QCOMPARE(kept, Rivalries::mostPairs - 1);
        QCOMPARE(rivalries.wins(between("Ann", "Bo"), Seat::First), 2);
    }
};

FANGKUAI_TEST(MatchesTest, QCoreApplication)
#include "MatchesTest.moc"
