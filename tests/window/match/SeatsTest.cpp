#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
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
        Desk desk;
        desk.continueWith(begun(setup));
        const MatchView* view = desk.find<MatchView>();
        QCOMPARE(view->ownBoard().scene().title, "You");
        QCOMPARE(view->rivalBoard().scene().title, "<b>Mei</b> %1");

        desk.topOut();
        QCOMPARE(desk.game(Seat::First).tally().pieces, 0);
        QVERIFY(desk.words().contains("<b>Mei</b> %1 wins"));
        QVERIFY(desk.words().contains("0 : 1"));
    }

    void theLevelShowsWhereverItRises()
    {
        Desk desk;
        for (const GameInfo& info : allGames()) {
            desk.play(info.kind);
            const QString shown = desk.figure("Level") + desk.figure("Speed level");
            QVERIFY2(shown.isEmpty() != desk.engine().match().setup().levelRises(), info.name.data());
        }
    }

    void anOldDigGoesOnGettingFasterAndItsRestartDoesNot()
    {
        Setup setup = Setup::of(GameKind::Dig, 3);
        setup.revision = 1;
        Desk desk;
        desk.continueWith(begun(setup));
        QCOMPARE(desk.figure("Speed level"), "1");
        desk.trigger("restartAction");
        QCOMPARE(desk.engine().match().setup().revision, latestRevision);
        QCOMPARE(desk.figure("Speed level"), "");
    }
};

FANGKUAI_TEST(SeatsTest, QApplication)
#include "SeatsTest.moc"
