#include "support/Printing.h"
#include "support/State.h"
#include "support/Suite.h"
#include "support/TextGame.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
#include "window/home/HomePage.h"
#include "window/play/PauseCard.h"
#include "window/play/ResultCard.h"

#ifdef FANGKUAI_VIRTUAL_PAD
#include "support/VirtualPad.h"
#endif

#include <QApplication>
#include <QLineEdit>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

int filledTiles(const Scene& scene, std::optional<Tile::Look> look = {})
{
    int count = 0;
    for (const auto& row : scene.tiles) {
        for (const Tile tile : row)
            count += tile.cell != Cell::Empty && tile.look == look.value_or(tile.look) ? 1 : 0;
    }
    return count;
}

QStringList legendOf(const Scene& scene)
{
    QStringList meanings;
    for (const LegendRow& row : scene.legend)
        meanings.append(row.meaning);
    return meanings;
}

void visitAnotherWindow()
{
    QWidget other;
    other.show();
    other.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&other));
}

/// The classes of the objects whose timers fire, over the whole interface thread.
QStringList timersWithin(Millis duration)
{
    struct Listener : QObject {
        QStringList classes;
        bool eventFilter(QObject* watched, QEvent* event) override
        {
            if (event->type() == QEvent::Timer)
                classes.append(watched->metaObject()->className());
            return false;
        }
    } listener;
    qApp->installEventFilter(&listener);
    QTest::qWait(static_cast<int>(duration.count()));

    // Some of Qt's own can fall into any second: its pixmap cache is swept every 30 s while it holds anything, and
    // each combo box lays out its list once, soon after it is filled.
    for (const char* own : {"QPMCache", "QComboBoxListView", "QComboBoxPrivateContainer"})
        listener.classes.removeAll(own);
    return listener.classes;
}

} // namespace

/// From the home page to game over, by key events.
class PlayingTest : public QObject {
    Q_OBJECT

private slots:
    void enterStartsClassicAndLaterTheLastGame()
    {
        Desk desk;
        Desk::tap(Qt::Key_Return);
        QCOMPARE(desk.scene().title, "Classic");
        QCOMPARE(desk.state(), State::Running);

        desk.trigger("homeAction");
        Desk::tap(Qt::Key_Right);
        Desk::tap(Qt::Key_Right);
        Desk::tap(Qt::Key_Return);
        QCOMPARE(desk.scene().title, "Marathon");
        desk.relaunch();
        Desk::tap(Qt::Key_Return);
        QCOMPARE(desk.scene().title, "Marathon");
    }

    void aSlowLaunchDoesNotLeaveTheGamePaused()
    {
        const Home home;
        ManualClock clock;
        Services services(home.paths, clock);
        MainWindow window(services.context());
        window.navigator().playAtOnce(GameKind::Classic);
        clock.jump(2s);
        window.show();
        QTRY_COMPARE(services.context().session.engine().state(), State::Countdown);
    }

    void theLegendHasJustTheKeysOfTheGame()
    {
        Desk desk(GameKind::Basic);
        QVERIFY(!legendOf(desk.scene()).contains("Drop"));
        desk.play(GameKind::Classic);
        QVERIFY(legendOf(desk.scene()).contains("Drop"));
        QVERIFY(!legendOf(desk.scene()).contains("Hold"));
        desk.play(GameKind::Marathon);
        QVERIFY(legendOf(desk.scene()).contains("Hold"));
        QCOMPARE(desk.scene().previews.size(), 5U);
    }

    void theLegendComesBackForGamesWithOtherKeys()
    {
        Desk desk;
        const auto finishThree = [&](GameKind kind) {
            desk.context().preferences.change([kind](Options& options) {
                for (int game = 0; game < 3; ++game)
                    options.countGame(kind);
            });
        };
        for (const GameKind kind : {GameKind::Classic, GameKind::Marathon, GameKind::Console}) {
            desk.play(kind);
            QVERIFY(!desk.scene().legend.empty());
            finishThree(kind);
            desk.relaunch();
            QVERIFY(!desk.options().showsLegend(kind));
        }
    }

    void theGhostCanBeTurnedOff()
    {
        const Desk desk(GameKind::Marathon);
        QCOMPARE(filledTiles(desk.scene(), Tile::Look::Ghost), 4);
        Desk::tap(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(filledTiles(desk.scene(), Tile::Look::Ghost), 0);
    }

    void losingTheFocusPausesAndLeavesNoKeyStuck()
    {
        Desk desk(GameKind::Classic);
        Desk::hold(Qt::Key_Down);
        visitAnotherWindow();
        QCOMPARE(desk.state(), State::Paused);
        Desk::tap(Qt::Key_P);
        desk.waitForCountdown();
        QCOMPARE(desk.state(), State::Running);
        QVERIFY(!desk.game().isHeld(Action::Down));
    }

    void losingTheFocusChangesNothingOutsidePlay()
    {
        Desk desk;
        const QString start = desk.words();
        visitAnotherWindow();
        QCOMPARE(desk.words(), start);

        desk.play(GameKind::Marathon);
        desk.topOut();
        const QString result = desk.words();
        visitAnotherWindow();
        QCOMPARE(desk.words(), result);
        QCOMPARE(desk.state(), State::Over);
    }

    void aHeldKeyActsOnce()
    {
        Desk desk(GameKind::Marathon);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_P}) {
            Desk::hold(key);
            for (int i = 0; i < 3; ++i)
                Desk::repeat(key);
            Desk::release(key);
        }
        QCOMPARE(desk.game().tally().pieces, 1);
        QCOMPARE(desk.state(), State::Paused);
    }

    void aHeldDirectionOutlastsATurn()
    {
        Desk desk(GameKind::Classic);
        desk.wait(2s);
        Desk::hold(Qt::Key_Left);
        Desk::tap(Qt::Key_Up);
        desk.wait(1s);
        QCOMPARE(leftmostColumn(desk.game()), 0);
    }

    void theBoardTakesNoInputMethodButTheNameFieldDoes()
    {
        Desk desk(GameKind::Marathon);
        QVERIFY(!QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
        desk.topOut();
        desk.waitOutMashGuard();
        QVERIFY(QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
    }

    void escapePausesHidesTheBoardAndResumes()
    {
        Desk desk(GameKind::Marathon);
        desk.placeTidily(2);
        const std::string before = stateOf(desk.engine().match());
        Desk::tap(Qt::Key_Escape);
        QVERIFY(desk.words().contains("Restart\nSettings\nHome\nQuit"));
        QCOMPARE(filledTiles(desk.scene()), 0);
        QVERIFY(desk.scene().previews.empty());

        for (const Qt::Key key : {Qt::Key_A, Qt::Key_X, Qt::Key_C})
            Desk::tap(key);
        desk.wait(5s);
        QCOMPARE(desk.state(), State::Paused);
        Desk::tap(Qt::Key_Escape);
        QCOMPARE(desk.scene().banner, "3");
        desk.waitForCountdown();
        QCOMPARE(stateOf(desk.engine().match()), before);
    }

    void aPausedOrIdleWindowSetsNoTimer()
    {
        Desk desk;
        QCOMPARE(timersWithin(1100ms), QStringList());
        desk.play(GameKind::Marathon);
        Desk::tap(Qt::Key_Space);
        QVERIFY(!timersWithin(600ms).isEmpty());
        Desk::tap(Qt::Key_P);
        QCOMPARE(timersWithin(1100ms), QStringList());
    }

    void restartingAsksOnlyWhenAnUntimedGameHasAScore()
    {
        Desk desk(GameKind::Sprint);
        desk.playUntilScored();
        Desk::tap(Qt::Key_R);
        QCOMPARE(desk.state(), State::Countdown);

        desk.play(GameKind::Classic);
        desk.playUntilScored();
        Desk::tap(Qt::Key_R);
        Desk::tap(Qt::Key_Space); // The drop that follows a stray R.
        QVERIFY(!desk.showsDialog());
        QVERIFY(desk.game().tally().score > 0);
        desk.trigger("restartAction");
        desk.click("Restart");
        QCOMPARE(desk.game().tally().score, 0);
        QCOMPARE(desk.state(), State::Running);
    }

    void mashedKeysDoNotDismissTheResult()
    {
        Desk desk(GameKind::Marathon);
        desk.topOut();
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape, Qt::Key_R, Qt::Key_A})
            QTest::keyClick(desk.window().windowHandle(), key);
        QCOMPARE(desk.state(), State::Over);
        QCOMPARE(desk.find<QLineEdit>("name")->text(), "");
    }

    void typingDoesNotKeepTheNameFieldWaiting()
    {
        Desk desk(GameKind::Marathon);
        desk.topOut();
        QVERIFY(QTest::qWaitFor([&] {
            QTest::keyClick(desk.window().windowHandle(), 'n');
            return !desk.find<QLineEdit>("name")->text().isEmpty();
        }));
    }

    void theScoreIsKeptBeforeItHasANameAndTheNameAsTyped()
    {
        const QString name = "<b>A,\"B\"=</b> 小明🙂";
        Desk desk(GameKind::Classic);
        desk.playUntilScored();
        desk.topOut();
        QVERIFY(desk.words().contains("Your first record!"));
        QCOMPARE(storedHighScores(desk.home.paths).top({}).value(0).score, desk.game().tally().score);

        desk.waitOutMashGuard();
        Desk::type(name);
        Desk::tap(Qt::Key_Return);
        desk.relaunch();
        QCOMPARE(desk.records().value(0).name, name);

        desk.play(GameKind::Marathon);
        desk.topOut();
        desk.waitOutMashGuard();
        QVERIFY(desk.words().contains(name.first(8)));
        Desk::tap(Qt::Key_Return);
        QCOMPARE(desk.state(), State::Running);
    }

    void aShortcutThatMatchesNothingIsNoMove()
    {
        const Desk desk(GameKind::Marathon);
        Desk::tap(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(!desk.game().heldPiece());
    }

    void aFailedSprintSaysHowFarItGotAndIsNotRanked()
    {
        Desk desk(GameKind::Sprint);
        desk.placeTidily(10);
        desk.topOut();
        QVERIFY2(desk.words().contains(QStringLiteral("%1 of 40 lines").arg(desk.game().tally().lines)),
                 qPrintable(desk.words()));
        QVERIFY(desk.records({GameKind::Sprint, 40}).isEmpty());
    }

    void aSprintIsComparedWithTheBestEveryTenLines()
    {
        Desk desk(GameKind::Sprint);
        desk.placeTidily(200);
        QCOMPARE(desk.records({GameKind::Sprint, 40}).size(), 1);
        QCOMPARE(desk.scene().goalPercent, 100);

        desk.click("Play again");
        desk.waitForCountdown();
        desk.wait(5s);
        QCOMPARE(desk.figure("Against best"), "–");
        while (desk.game().tally().lines < 10 && desk.state() == State::Running)
            desk.placeTidily(1);
        QVERIFY(desk.figure("Against best").startsWith('+'));
    }

    void aSpecialClearIsNamedAndReducedMotionLeavesOnlyThat()
    {
        for (const bool reduced : {false, true}) {
            const Desk desk(GameKind::Practice);
            desk.context().preferences.set(&Options::reducedMotion, reduced);
            desk.context().session.practice().setBoard(boardFrom({"XXX....XXX"}));
            desk.context().session.practice().setQueue("I");
            Desk::hold(Qt::Key_Space);
            const std::vector<Effect>& effects = desk.board().effects();
            const auto callout = std::ranges::find(effects, Effect::Kind::Callout, &Effect::kind);
            QVERIFY(callout != effects.end());
            QVERIFY(callout->words.contains("Perfect clear"));
            QCOMPARE(callout->still, reduced);
            QCOMPARE(effects.size() == 1, reduced);
            const auto points = std::ranges::find(effects, Effect::Kind::Points, &Effect::kind);
            QVERIFY(reduced || (points != effects.end() && points->words == QStringList("+900")));
        }
    }

    void twoPeopleShareTheKeyboard()
    {
        Desk desk;
        desk.click("Two players");
        desk.click("Start the match");
        desk.waitForCountdown();
        Desk::tap(Qt::Key_Space);
        Desk::tap(Qt::Key_Return);
        Desk::tap(Qt::Key_Return);
        QCOMPARE(desk.game(Seat::First).tally().pieces, 1);
        QCOMPARE(desk.game(Seat::Second).tally().pieces, 2);
    }

    void aFolderThatCannotBeWrittenIsNamedAndPlayGoesOn()
    {
        Desk desk;
        put(desk.home.paths.savedGames(), "a file where the folder should be");
        desk.play(GameKind::Marathon);
        desk.placeTidily(3);
        QVERIFY2(desk.words().contains("Cannot save to"), qPrintable(desk.words()));
        QCOMPARE(desk.game().tally().pieces, 3);

        Desk::tap(Qt::Key_P);
        QVERIFY(QFile::remove(desk.home.paths.savedGames()));
        desk.click("Home");
        QVERIFY(!desk.words().contains("Cannot save to"));
        QCOMPARE(filesIn(desk.home.paths.savedGames(), "*.fkreplay").size(), 1);
        desk.relaunch();
        QCOMPARE(desk.context().session.savedGame()->match().game().tally().pieces, 3);
    }

    void aSeedOutlastsContinueAndRestart()
    {
        Desk desk(GameKind::Marathon);
        desk.placeTidily(2);
        desk.relaunch();
        desk.context().session.setSeed(7);
        Desk::tap(Qt::Key_Return);
        desk.click("Restart");
        desk.click("Restart");
        QCOMPARE(desk.engine().match().setup().seed, 7U);
        QVERIFY(!desk.engine().match().isRanked());
    }

    void aGamepadWorksThePagesAndPausesWhenUnplugged()
    {
#ifdef FANGKUAI_VIRTUAL_PAD
        Desk desk;
        VirtualPad pad;
        QTRY_COMPARE(desk.context().gamepads.count(), 1);
        const auto push = [&](PadButton button) { QVERIFY(pad.push(button, desk.context().gamepads)); };
        push(PadButton::Right);
        push(PadButton::Right);
        push(PadButton::South);
        QCOMPARE(desk.scene().title, "Marathon");
        push(PadButton::Up);
        QCOMPARE(desk.game().tally().pieces, 1);
        push(PadButton::Start);
        QVERIFY(desk.find<PauseCard>());
        push(PadButton::South);
        desk.waitForCountdown();

        desk.topOut();
        desk.waitOutMashGuard();
        push(PadButton::South); // No name.
        push(PadButton::South);
        QCOMPARE(desk.state(), State::Running);
        pad.unplug();
        QTRY_VERIFY(desk.words().contains("A gamepad was disconnected."));
#else
        QSKIP("This build has no SDL2 with virtual gamepads.");
#endif
    }
};

FANGKUAI_TEST(PlayingTest, QApplication)
#include "PlayingTest.moc"
