#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/kit/MatchView.h"

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

Playthrough begun(const Setup& setup)
{
    Playthrough playthrough(setup);
    playTidily(playthrough, 1, Millis(20), setup.seating.viewpoint);
    return playthrough;
}

} // namespace

/// The window follows a game's setup: who sits where, and under which rules.
class SeatsTest : public QObject {
    Q_OBJECT

private slots:
    void theViewpointsBoardLeadsAndTakesTheKeys()
    {
        Setup setup = Setup::of(GameKind::Versus, 3);
        setup.goal = goals::WinRounds{1};
        setup.seating = {{Occupant{.kind = Occupant::Kind::Remote, .name = "<b>Mei</b> %1"}, {Occupant::Kind::Local}},
                         Seat::Second};
        WindowDriver driver;
        driver.continueWith(begun(setup));
        const MatchView* view = driver.find<MatchView>();
        QCOMPARE(view->ownBoard().scene().title, "You");
        QCOMPARE(view->rivalBoard().scene().title, "<b>Mei</b> %1");

        driver.topOut();
        QCOMPARE(driver.game(Seat::First).tally().pieces, 0);
        QVERIFY(driver.words().contains("<b>Mei</b> %1 wins"));
        QVERIFY(driver.words().contains("0 : 1"));
    }

    void theLevelShowsWhereverItRises()
    {
        WindowDriver driver;
        for (const GameInfo& info : allGames()) {
            driver.play(info.kind);
            const QString shown = driver.figure("Level") + driver.figure("Speed level");
            QVERIFY2(shown.isEmpty() != driver.engine().match().setup().levelRises(), info.name.data());
        }
    }

    void anOldDigGoesOnGettingFasterAndItsRestartDoesNot()
    {
        Setup setup = Setup::of(GameKind::Dig, 3);
        setup.revision = 1;
        WindowDriver driver;
        driver.continueWith(begun(setup));
        QCOMPARE(driver.figure("Speed level"), "1");
        driver.trigger("restartAction");
        QCOMPARE(driver.engine().match().setup().revision, latestRevision);
        QCOMPARE(driver.figure("Speed level"), "");
    }
};

FANGKUAI_TEST(SeatsTest, QApplication)
#include "SeatsTest.moc"
