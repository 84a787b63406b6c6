#include "platform/net/Relay.h"
#include "platform/net/Stranger.h"
#include "play/session/RemotePlayer.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/kit/MatchView.h"

#include <QLineEdit>
#include <QListWidget>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// The other computer, with no window.
struct Friend {
    Friend(const Clock& clock, const net::Config& network) : session(preferences, archive, clock), lobby(network)
    {
        QObject::connect(&lobby, &net::Lobby::paired,
                         [this](net::Pairing& met) { session.playRemote(std::move(met)); });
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
    explicit Hosted(RuleSet rules = rulesets::modern)
    {
        driver.context().preferences.change([rules](Options& options) {
            options.name = "Ann";
            options.terms[indexOf(Opponent::Remote)].rules = rules;
            options.terms[indexOf(Opponent::Remote)].rounds = 1;
        });
        mei.preferences.change([](Options& options) { options.handling = fastHandling; });
        driver.clickThrough({"Match", "Network"});
        driver.click("Host a match");
        port = driver.context().lobby.hostHandshake()->port();
        relay.emplace(port, Relay::Conditions());
        mei.lobby.join("<i>Mei</i>", relay->destination());
    }

    [[nodiscard]] bool shows(const QString& words) const
    {
        return QTest::qWaitFor([&] { return driver.words().contains(words); });
    }

    [[nodiscard]] bool areBoth(State state) const
    {
        return QTest::qWaitFor([&] { return driver.state() == state && mei.engine().state() == state; });
    }

    /// Game time passes, and with each step enough real time for the two to hear each other.
    void pass(Millis time, Millis step = 100ms)
    {
        for (; time > 0ms; time -= step) {
            driver.clock.jump(step);
            driver.engine().OnDown();
            mei.engine().OnDown();
            QTest::qWait(step > 100ms ? 200 : 30);
        }
    }

    [[nodiscard]] bool start()
    {
        if (!shows("<i>Mei</i> asks to play"))
            return false;
        WindowDriver::tap(Qt::Key_Return);
        return runsAfterCountdown();
    }

    [[nodiscard]] bool runsAfterCountdown()
    {
        const bool counts = areBoth(State::Countdown);
        for (int step = 0; step < 50 && (driver.state() != State::Running || mei.engine().state() != State::Running);
             ++step)
            pass(100ms);
        return counts && areBoth(State::Running);
    }

    void topOut(Seat seat)
    {
        GameEngine& engine = seat == Seat::First ? driver.engine() : mei.engine();
        while (!engine.match().game().isOver()) {
            engine.press(Action::Drop, seat);
            engine.release(Action::Drop, seat);
        }
        pass(200ms);
    }

    WindowDriver driver;
    Friend mei{driver.clock, driver.network};
    net::Port port = 0;
    std::optional<Relay> relay;
};

net::Port hostOn(const WindowDriver& driver)
{
    driver.window().navigator().host({});
    return driver.context().lobby.hostHandshake()->port();
}

bool isAccepted(const Stranger& guest, const WindowDriver& driver)
{
    guest.send(net::Hello{"Eve"});
    if (!QTest::qWaitFor([&] { return driver.words().contains("Eve asks"); }))
        return false;
    driver.click("Accept and start");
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
        auto& [driver, mei, port, relay] = match;
        QVERIFY(match.start());
        QCOMPARE(driver.find<MatchView>()->rivalBoard().scene().title, "<i>Mei</i>");
        match.pass(200ms);
        QTRY_VERIFY(driver.game(Seat::Second).handling() == fastHandling);
        QVERIFY(driver.game(Seat::First).handling() == Options().handling);

        const std::uint64_t seed = driver.engine().match().setup().seed;
        match.topOut(Seat::Second);
        QVERIFY(match.areBoth(State::Over));
        QVERIFY(match.shows("You win"));
        QVERIFY(match.shows("Matches won: ") && match.shows("(1), <i>Mei</i> (0)"));
        QVERIFY(driver.engine().playthrough().replay().log == mei.engine().playthrough().replay().log);

        mei.session.restart();
        QVERIFY(match.shows("<i>Mei</i> wants a rematch!"));
        driver.waitOutMashGuard();
        driver.chooseMore("Replay");
        QVERIFY(match.shows("<i>Mei</i> wants a rematch. Go back"));
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(!driver.words().contains("Go back"));
        WindowDriver::tap(Qt::Key_R);
        QVERIFY(match.runsAfterCountdown());
        QVERIFY(driver.engine().match().setup().seed != seed);
        QCOMPARE(mei.engine().match().setup().seed, driver.engine().match().setup().seed);
    }

    void theHostsRulesHoldForBothAndForTheRematch()
    {
        Hosted match(rulesets::league);
        QVERIFY(match.start());
        QCOMPARE(match.mei.engine().match().game().rules().set, rulesets::league);
        match.topOut(Seat::Second);
        QVERIFY(match.areBoth(State::Over));
        match.mei.session.restart();
        match.driver.waitOutMashGuard();
        WindowDriver::tap(Qt::Key_R);
        QVERIFY(match.runsAfterCountdown());
        QCOMPARE(match.driver.game().rules().set, rulesets::league);
        QCOMPARE(match.mei.engine().match().game().rules().set, rulesets::league);
    }

    void theComputerAgreesToARematch()
    {
        Hosted match;
        match.mei.session.setStandIn(Animal::Goat);
        QVERIFY(match.start());
        match.topOut(Seat::First);
        QVERIFY(match.areBoth(State::Over));
        match.driver.waitOutMashGuard();
        QVERIFY(!match.driver.words().contains("wants a rematch"));
        WindowDriver::tap(Qt::Key_R);
        QVERIFY(match.runsAfterCountdown());
    }

    void theResultTellsOfALostConnection()
    {
        Hosted match;
        QVERIFY(match.start());
        match.topOut(Seat::Second);
        QVERIFY(match.areBoth(State::Over));
        match.driver.waitOutMashGuard();
        WindowDriver::tap(Qt::Key_R);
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
        match.driver.waitOutMashGuard();
        match.mei.session.restart();
        QVERIFY(match.shows("wants a rematch"));
        match.relay->setCut(true);
        match.pass(3s, 1s);
        QVERIFY(match.shows("The connection to <i>Mei</i> is lost."));
        WindowDriver::tap(Qt::Key_R);
        match.pass(27s, 27s);
        QCOMPARE(match.driver.state(), State::Over);
        match.relay->setCut(false);
        QVERIFY(match.runsAfterCountdown());
    }

    void aKeyActsAtOnceWhileNothingGetsThrough()
    {
        Hosted match;
        QVERIFY(match.start());
        match.relay->setCut(true);
        match.pass(500ms);
        WindowDriver::tap(Action::Drop);
        QCOMPARE(std::ranges::count(match.driver.scene().tiles[0], Cell::Empty, &Tile::cell) < Board::width, true);
        QCOMPARE(match.driver.game().tally().pieces, 1);
    }

    void aPauseStopsBothAndOnlyItsOwnerEndsIt()
    {
        Hosted match;
        QVERIFY(match.start());
        match.mei.session.pauseControl().pause();
        QVERIFY(match.areBoth(State::Paused) && match.shows("<i>Mei</i> paused"));
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_P, Qt::Key_Escape})
            WindowDriver::tap(key);
        QCOMPARE(match.driver.context().session.pauseControl().reason(), PauseReason::Rival);
        match.mei.session.pauseControl().resume();
        QVERIFY(match.runsAfterCountdown());

        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(match.areBoth(State::Paused) && match.shows("You paused"));
        QCOMPARE(match.mei.session.pauseControl().reason(), PauseReason::Rival);
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(match.runsAfterCountdown());
    }

    /// Or two copies on one screen could never both run again.
    void eitherMayEndAPauseThatAnotherWindowCaused()
    {
        Hosted match;
        QVERIFY(match.start());
        match.mei.session.interrupt(PauseReason::FocusLost);
        QVERIFY(match.areBoth(State::Paused) && match.shows("<i>Mei</i> is in another window"));
        WindowDriver::tap(Qt::Key_P);
        QVERIFY(match.runsAfterCountdown());

        match.mei.session.pauseControl().pause();
        match.mei.session.interrupt(PauseReason::FocusLost);
        QVERIFY(match.shows("<i>Mei</i> paused"));
    }

    void aRivalCannotResumeBehindADialogThatWasOpenedAfterComingBack()
    {
        Hosted match;
        QVERIFY(match.start());
        match.driver.context().session.interrupt(PauseReason::FocusLost);
        QTRY_COMPARE(match.mei.session.pauseControl().reason(), PauseReason::RivalAway);
        match.driver.trigger("settingsAction");
        QTRY_COMPARE(match.mei.session.pauseControl().reason(), PauseReason::Rival);
        match.mei.session.pauseControl().resume();
        match.pass(500ms);
        QCOMPARE(match.driver.state(), State::Paused);
    }

    void theSideThatRanOnWaitsForTheOther()
    {
        Hosted match;
        QVERIFY(match.start());
        match.relay->setCut(true);
        match.mei.session.pauseControl().pause();
        match.pass(1s);
        match.mei.session.pauseControl().resume();
        match.relay->setCut(false);
        QVERIFY(match.runsAfterCountdown());
        QVERIFY(std::chrono::abs(match.driver.engine().match().now() - match.mei.engine().match().now()) < 500ms);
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
        match.driver.context().archive.finish();
        QCOMPARE(filesIn(match.driver.home.paths.replays()).size(), 1);
        QVERIFY(!match.driver.words().contains("Matches won"));
    }

    void movesThatAreNeverConfirmedStopTheGame()
    {
        WindowDriver driver;
        const Stranger guest(hostOn(driver));
        QVERIFY(isAccepted(guest, driver));
        driver.waitForCountdown();
        for (std::size_t taps = 0; taps < NetworkMatch::Report::mostMoves; ++taps)
            WindowDriver::tap(Action::Rotate);
        for (Millis time{}; time <= RemotePlayer::silenceToPause; time += 200ms) {
            guest.send(net::Status{.report = {.horizon = time}});
            QTest::qWait(30);
            driver.wait(200ms);
        }
        QTRY_COMPARE(driver.context().session.pauseControl().reason(), PauseReason::Silence);
    }

    void leavingAsksFirstAndTellsTheOther()
    {
        Hosted match;
        QVERIFY(match.start());
        match.driver.trigger("quitAction");
        QVERIFY(match.shows("Leave the match?"));
        WindowDriver::tap(Qt::Key_Escape);
        match.driver.trigger("homeAction");
        QVERIFY(match.shows("Leave the match?") && match.areBoth(State::Paused));
        match.driver.click("Leave");
        QTRY_COMPARE(match.mei.engine().state(), State::Over);
        QCOMPARE(match.mei.session.remote()->error()->kind, net::NetworkError::Kind::Left);
        QVERIFY(!match.driver.words().contains("Continue"));
    }

    void theTitleBarAsksBeforeItClosesAMatch()
    {
        Hosted match;
        QVERIFY(match.start());
        QCloseEvent closing;
        QSpontaneKeyEvent::setSpontaneous(&closing);
        qApp->notify(&match.driver.window(), &closing);
        QVERIFY(!closing.isAccepted());
        QVERIFY(match.shows("Leave the match?") && match.areBoth(State::Paused));
        match.driver.click("Leave");
        QVERIFY(!match.driver.window().isVisible());
    }

    void aViolationEndsTheMatchWithItsCause()
    {
        WindowDriver driver;
        const Stranger guest(hostOn(driver));
        QVERIFY(isAccepted(guest, driver));
        guest.send(net::Status{.report = {.moves = {{2s, KeyChange()}}, .horizon = 1s}});
        QCOMPARE(guest.dismissal(), net::NetworkError::Kind::Accused);
        QVERIFY(driver.words().contains("sent an impossible move"));
        driver.waitOutMashGuard();
        driver.click("Back to Network");
        QCOMPARE(driver.context().lobby.state(), net::Lobby::State::Looking);
    }

    void theGuestJoinsFromTheListAndKeepsItsSavedGame()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.playUntilScored();
        driver.network.discoveryPort = freePort();
        driver.relaunch();
        Friend mei(driver.clock, driver.network);
        mei.lobby.host("Mei");
        driver.clickThrough({"Match", "Network"});
        QTRY_COMPARE(driver.find<QListWidget>()->count(), 1);
        WindowDriver::tap(Qt::Key_Return);
        QTRY_VERIFY(driver.words().contains("Waiting for Mei"));
        mei.lobby.accept({.rounds = 5, .handicap = Handicap{Seat::Second, 3}});
        QTRY_COMPARE(driver.state(), State::Countdown);
        QCOMPARE(driver.scene().subtitle, "Handicap +3");
        QCOMPARE(driver.figure("Rounds won"), "0 of 5");

        mei.session.leave();
        QTRY_VERIFY(driver.words().contains("The other player has left."));
        driver.trigger("homeAction");
        QCOMPARE(driver.context().session.savedGame()->match().setup().kind, GameKind::Marathon);
    }

    void troublesSayWhatToDo()
    {
        WindowDriver driver;
        Friend mei(driver.clock, driver.network);
        mei.lobby.host("Mei");
        driver.window().navigator().host(mei.lobby.hostHandshake()->port());
        QVERIFY(driver.words().contains(QString("Port %1 is in use").arg(mei.lobby.hostHandshake()->port())));
        driver.click("Host on another port");
        QVERIFY(driver.words().contains("Waiting for a friend"));
        driver.click("Stop hosting");

        driver.find<QLineEdit>("address")->setText("192.168.1");
        driver.click("Join");
        QVERIFY(driver.words().contains("Type an address such as"));
        WindowDriver::tap(Qt::Key_Escape);
        QCOMPARE(driver.context().lobby.state(), net::Lobby::State::Closed);
    }
};

FANGKUAI_TEST(RemoteMatchTest, QApplication)
#include "RemoteMatchTest.moc"
