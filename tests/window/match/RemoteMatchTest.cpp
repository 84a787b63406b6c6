#include "platform/net/Relay.h"
#include "platform/net/Stranger.h"
#include "play/session/RemotePlayer.h"
#include "support/Suite.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
#include "window/kit/Comparison.h"
#include "window/kit/MatchView.h"

#include <QLineEdit>
#include <QListWidget>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// The other computer, with no window.
struct Friend {
    Friend(const Clock& clock, const net::Reach& reach) : session(preferences, archive, clock), lobby(reach)
    {
        QObject::connect(&lobby, &net::Lobby::met, [this](net::Meeting& met) { session.playRemote(std::move(met)); });
    }

    [[nodiscard]] GameEngine& engine() const { return *session.findChild<GameEngine*>(); }

    Home home;
    Preferences preferences{home.paths};
    Archive archive{home.paths};
    Session session;
    net::Lobby lobby;
};

/// The window hosts a match of one round, and a friend has joined it through a relay.
class Hosted {
public:
    Hosted()
    {
        desk.context().preferences.change([](Options& options) {
            options.sides[0].name = "Ann";
            options.terms[indexOf(Opponent::Remote)].rounds = 1;
        });
        mei.preferences.change([](Options& options) { options.handling = fastHandling; });
        desk.click("Network");
        desk.click("Host a match");
        port = desk.context().lobby.reception()->port();
        relay.emplace(port, Relay::Weather());
        mei.lobby.join("<i>Mei</i>", relay->destination());
    }

    [[nodiscard]] bool shows(const QString& words) const
    {
        return QTest::qWaitFor([&] { return desk.words().contains(words); });
    }

    [[nodiscard]] bool areBoth(State state) const
    {
        return QTest::qWaitFor([&] { return desk.state() == state && mei.engine().state() == state; });
    }

    /// Game time passes, and with each step enough real time for the two to hear each other.
    void pass(Millis time, Millis step = 100ms)
    {
        for (; time > 0ms; time -= step) {
            desk.clock.jump(step);
            desk.engine().OnDown();
            mei.engine().OnDown();
            QTest::qWait(step > 100ms ? 200 : 30);
        }
    }

    [[nodiscard]] bool start()
    {
        if (!shows("<i>Mei</i> asks to play"))
            return false;
        Desk::tap(Qt::Key_Return);
        return runsAfterCountdown();
    }

    [[nodiscard]] bool runsAfterCountdown()
    {
        const bool counts = areBoth(State::Countdown);
        for (int step = 0; step < 50 && (desk.state() != State::Running || mei.engine().state() != State::Running);
             ++step)
            pass(100ms);
        return counts && areBoth(State::Running);
    }

    void topOut(Seat seat)
    {
        GameEngine& engine = seat == Seat::First ? desk.engine() : mei.engine();
        while (!engine.match().game().isOver()) {
            engine.press(Action::Drop, seat);
            engine.release(Action::Drop, seat);
        }
        pass(200ms);
    }

    Desk desk;
    Friend mei{desk.clock, desk.reach};
    net::Port port = 0;
    std::optional<Relay> relay;
};

net::Port hostOn(const Desk& desk)
{
    desk.window().navigator().host({});
    return desk.context().lobby.reception()->port();
}

bool isAccepted(const Stranger& guest, const Desk& desk)
{
    guest.send(net::Hello{"Eve"});
    if (!QTest::qWaitFor([&] { return desk.words().contains("Eve asks"); }))
        return false;
    desk.click("Accept and start");
    return guest.waitForStart();
}

} // namespace

/// The window against a second session, on the loopback.
class RemoteMatchTest : public QObject {
    Q_OBJECT

private slots:
    void aMatchAndItsRematch()
    {
        Hosted match;
        auto& [desk, mei, port, relay] = match;
        QVERIFY(match.start());
        QCOMPARE(desk.find<MatchView>()->rivalBoard().scene().title, "<i>Mei</i>");
        match.pass(200ms);
        QTRY_VERIFY(desk.game(Seat::Second).handling() == fastHandling);
        QVERIFY(desk.game(Seat::First).handling() == Options().handling);

        const std::uint64_t seed = desk.engine().match().setup().seed;
        match.topOut(Seat::Second);
        QVERIFY(match.areBoth(State::Over));
        QVERIFY(match.shows("You win"));
        QVERIFY(desk.find<Comparison>()->accessibleName().endsWith("Matches won 1 : 0"));
        QVERIFY(desk.engine().playthrough().replay().log == mei.engine().playthrough().replay().log);

        mei.session.restart();
        QVERIFY(match.shows("<i>Mei</i> wants a rematch!"));
        desk.waitOutMashGuard();
        desk.click("Replay");
        QVERIFY(match.shows("<i>Mei</i> wants a rematch. Go back"));
        Desk::tap(Qt::Key_Escape);
        QVERIFY(!desk.words().contains("Go back"));
        Desk::tap(Qt::Key_R);
        QVERIFY(match.runsAfterCountdown());
        QVERIFY(desk.engine().match().setup().seed != seed);
        QCOMPARE(mei.engine().match().setup().seed, desk.engine().match().setup().seed);
    }

    void theComputerAgreesToARematch()
    {
        Hosted match;
        match.mei.session.setStandIn(1);
        QVERIFY(match.start());
        match.topOut(Seat::First);
        QVERIFY(match.areBoth(State::Over));
        match.desk.waitOutMashGuard();
        QVERIFY(!match.desk.words().contains("wants a rematch"));
        Desk::tap(Qt::Key_R);
        QVERIFY(match.runsAfterCountdown());
    }

    void theResultTellsOfALostConnection()
    {
        Hosted match;
        QVERIFY(match.start());
        match.topOut(Seat::Second);
        QVERIFY(match.areBoth(State::Over));
        match.desk.waitOutMashGuard();
        Desk::tap(Qt::Key_R);
        QVERIFY(match.shows("to agree"));
        match.relay->setCut(true);
        match.pass(3s, 1s);
        QVERIFY(match.shows("The connection to <i>Mei</i> is lost."));
        match.relay->setCut(false);
        QVERIFY(match.shows("to agree"));
    }

    void aRematchAgreedDuringACutStartsWhenTheLinkReturns()
    {
        Hosted match;
        QVERIFY(match.start());
        match.topOut(Seat::Second);
        QVERIFY(match.areBoth(State::Over));
        match.desk.waitOutMashGuard();
        match.mei.session.restart();
        QVERIFY(match.shows("wants a rematch"));
        match.relay->setCut(true);
        match.pass(3s, 1s);
        QVERIFY(match.shows("The connection to <i>Mei</i> is lost."));
        Desk::tap(Qt::Key_R);
        match.pass(27s, 27s);
        QCOMPARE(match.desk.state(), State::Over);
        match.relay->setCut(false);
        QVERIFY(match.runsAfterCountdown());
    }

    void aKeyActsAtOnceWhileNothingGetsThrough()
    {
        Hosted match;
        QVERIFY(match.start());
        match.relay->setCut(true);
        match.pass(500ms);
        Desk::tap(Action::Drop);
        QCOMPARE(std::ranges::count(match.desk.scene().tiles[0], Cell::Empty, &Tile::cell) < Board::width, true);
        QCOMPARE(match.desk.game().tally().pieces, 1);
    }

    void aPauseStopsBothAndOnlyItsOwnerEndsIt()
    {
        Hosted match;
        QVERIFY(match.start());
        match.mei.session.pause();
        QVERIFY(match.areBoth(State::Paused) && match.shows("<i>Mei</i> paused"));
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_P, Qt::Key_Escape})
            Desk::tap(key);
        QCOMPARE(match.desk.context().session.pauseReason(), PauseReason::Rival);
        match.mei.session.resume();
        QVERIFY(match.runsAfterCountdown());

        Desk::tap(Qt::Key_Escape);
        QVERIFY(match.areBoth(State::Paused) && match.shows("You paused"));
        QCOMPARE(match.mei.session.pauseReason(), PauseReason::Rival);
        Desk::tap(Qt::Key_Escape);
        QVERIFY(match.runsAfterCountdown());
    }

    /// Or two copies on one screen could never both run again.
    void eitherMayEndAPauseThatAnotherWindowCaused()
    {
        Hosted match;
        QVERIFY(match.start());
        match.mei.session.interrupt(PauseReason::FocusLost);
        QVERIFY(match.areBoth(State::Paused) && match.shows("<i>Mei</i> is in another window"));
        Desk::tap(Qt::Key_P);
        QVERIFY(match.runsAfterCountdown());

        match.mei.session.pause();
        match.mei.session.interrupt(PauseReason::FocusLost);
        QVERIFY(match.shows("<i>Mei</i> paused"));
    }

    void aRivalCannotResumeBehindADialogThatWasOpenedAfterComingBack()
    {
        Hosted match;
        QVERIFY(match.start());
        match.desk.context().session.interrupt(PauseReason::FocusLost);
        QTRY_COMPARE(match.mei.session.pauseReason(), PauseReason::RivalAway);
        match.desk.trigger("settingsAction");
        QTRY_COMPARE(match.mei.session.pauseReason(), PauseReason::Rival);
        match.mei.session.resume();
        match.pass(500ms);
        QCOMPARE(match.desk.state(), State::Paused);
    }

    void theSideThatRanOnWaitsForTheOther()
    {
        Hosted match;
        QVERIFY(match.start());
        match.relay->setCut(true);
        match.mei.session.pause();
        match.pass(1s);
        match.mei.session.resume();
        match.relay->setCut(false);
        QVERIFY(match.runsAfterCountdown());
        QVERIFY(std::chrono::abs(match.desk.engine().match().now() - match.mei.engine().match().now()) < 500ms);
    }

    void aLostConnectionWaitsHalfAMinute()
    {
        Hosted match;
        QVERIFY(match.start());
        match.relay->setCut(true);
        match.pass(2500ms);
        QVERIFY(match.areBoth(State::Paused) && match.shows("Connection lost"));
        match.pass(28s, 14s);
        match.relay->setCut(false);
        QVERIFY(match.runsAfterCountdown());

        match.relay->setCut(true);
        match.pass(2500ms);
        match.pass(30s, 15s);
        QVERIFY(match.areBoth(State::Over));
        QVERIFY(match.shows("Broken off") && match.shows("did not come back. The replay is kept."));
        match.desk.context().archive.finish();
        QCOMPARE(filesIn(match.desk.home.paths.replays()).size(), 1);
        QVERIFY(!match.desk.find<Comparison>()->accessibleName().contains("Matches won"));
    }

    void movesThatAreNeverConfirmedStopTheGame()
    {
        Desk desk;
        const Stranger guest(hostOn(desk));
        QVERIFY(isAccepted(guest, desk));
        desk.waitForCountdown();
        for (std::size_t taps = 0; taps < Duet::Report::mostMoves; ++taps)
            Desk::tap(Action::Rotate);
        for (Millis time{}; time <= RemotePlayer::silenceToHold; time += 200ms) {
            guest.send(net::Status{.report = {.horizon = time}});
            QTest::qWait(30);
            desk.wait(200ms);
        }
        QTRY_COMPARE(desk.context().session.pauseReason(), PauseReason::Silence);
    }

    void leavingAsksFirstAndTellsTheOther()
    {
        Hosted match;
        QVERIFY(match.start());
        match.desk.trigger("quitAction");
        QVERIFY(match.shows("Leave the match?"));
        Desk::tap(Qt::Key_Escape);
        match.desk.trigger("homeAction");
        QVERIFY(match.shows("Leave the match?") && match.areBoth(State::Paused));
        match.desk.click("Leave");
        QTRY_COMPARE(match.mei.engine().state(), State::Over);
        QCOMPARE(match.mei.session.remote()->trouble()->kind, net::Trouble::Kind::Left);
        QVERIFY(!match.desk.words().contains("Continue"));
    }

    void theTitleBarAsksBeforeItClosesAMatch()
    {
        Hosted match;
        QVERIFY(match.start());
        QCloseEvent closing;
        QSpontaneKeyEvent::setSpontaneous(&closing);
        qApp->notify(&match.desk.window(), &closing);
        QVERIFY(!closing.isAccepted());
        QVERIFY(match.shows("Leave the match?") && match.areBoth(State::Paused));
        match.desk.click("Leave");
        QVERIFY(!match.desk.window().isVisible());
    }

    void aFoulEndsTheMatchWithItsCause()
    {
        Desk desk;
        const Stranger guest(hostOn(desk));
        QVERIFY(isAccepted(guest, desk));
        guest.send(net::Status{.report = {.moves = {{2s, KeyChange()}}, .horizon = 1s}});
        QCOMPARE(guest.dismissal(), net::Trouble::Kind::Accused);
        QVERIFY(desk.words().contains("sent an impossible move"));
        desk.waitOutMashGuard();
        desk.click("Back to Network");
        QCOMPARE(desk.context().lobby.state(), net::Lobby::State::Looking);
    }

    void theGuestJoinsFromTheListAndKeepsItsSavedGame()
    {
        Desk desk(GameKind::Marathon);
        desk.playUntilScored();
        desk.reach.discoveryPort = freePort();
        desk.relaunch();
        Friend mei(desk.clock, desk.reach);
        mei.lobby.host("Mei");
        desk.click("Network");
        QTRY_COMPARE(desk.find<QListWidget>()->count(), 1);
        Desk::tap(Qt::Key_Return);
        QTRY_VERIFY(desk.words().contains("Waiting for Mei"));
        mei.lobby.accept({.rounds = 5, .handicap = Handicap{Seat::Second, 3}});
        QTRY_COMPARE(desk.state(), State::Countdown);
        QCOMPARE(desk.scene().subtitle, "Handicap +3");
        QCOMPARE(desk.figure("Rounds won"), "0 of 5");

        mei.session.leave();
        QTRY_VERIFY(desk.words().contains("The other player has left."));
        desk.trigger("homeAction");
        QCOMPARE(desk.context().session.savedGame()->match().setup().kind, GameKind::Marathon);
    }

    void troublesSayWhatToDo()
    {
        Desk desk;
        Friend mei(desk.clock, desk.reach);
        mei.lobby.host("Mei");
        desk.window().navigator().host(mei.lobby.reception()->port());
        QVERIFY(desk.words().contains(QString("Port %1 is in use").arg(mei.lobby.reception()->port())));
        desk.click("Host on another port");
        QVERIFY(desk.words().contains("Waiting for a friend"));
        desk.click("Stop hosting");

        desk.find<QLineEdit>("address")->setText("192.168.1");
        desk.click("Join");
        QVERIFY(desk.words().contains("Type an address such as"));
        Desk::tap(Qt::Key_Escape);
        QCOMPARE(desk.context().lobby.state(), net::Lobby::State::Closed);
    }
};

FANGKUAI_TEST(RemoteMatchTest, QApplication)
#include "RemoteMatchTest.moc"
