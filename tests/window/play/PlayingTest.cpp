#include "support/Printing.h"
#include "support/State.h"
#include "support/Suite.h"
#include "support/TextGame.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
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
    return countTiles(scene, [look](Tile tile) { return tile.cell != Cell::Empty && (!look || tile.look == *look); });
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

/// Returns the class names of the interface thread's objects whose timers fire within \a duration.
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

    // Some of Qt's own timers can fire at any time. Its pixmap cache is swept every 30 s while it holds anything, and
    // each combo box lays out its list once, soon after it is filled.
    for (const char* own : {"QPMCache", "QComboBoxListView", "QComboBoxPrivateContainer"})
        listener.classes.removeAll(own);
    return listener.classes;
}

} // namespace

/// Tests playing by key events, from the home page to game over.
class PlayingTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyThatTheGameLacksIsAnsweredInWords()
    {
        WindowDriver driver(GameKind::Basic);
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.scene().caption, "This game has no drop. Hold ↓ to fall faster.");
        WindowDriver::tap(Qt::Key_C);
        QVERIFY(driver.scene().caption.contains("put aside"));
        driver.play(GameKind::Marathon);
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.scene().caption, "");
        driver.clickAt(driver.board().mapTo(&driver.window(), driver.board().cellRect({4, 10}).center()));
        QCOMPARE(driver.scene().caption, "Play with the keys here:\n← → to move, ↑ to turn.");
    }

    void everyPieceIsWholeAsItAppears()
    {
        for (const Rules* rules : allRules()) {
            for (std::uint64_t seed = 0; seed < 200; ++seed) {
                const Game game(*rules, {.seed = seed});
                if (game.piece())
                    QCOMPARE_LT(highestRow(rules->cells(*game.piece())), Scene::of(game, false).shape.rows);
            }
        }
        QCOMPARE(Scene::of(modernRules(), {}).shape.rows, Scene::usualRows);
        QCOMPARE(Scene::of(classicRules(), {}).shape.rows, Scene::mostRows);
    }

    void classicIsOneKeyFromTheFirstStepAndEnterLaterStartsTheLastGame()
    {
        WindowDriver driver;
        WindowDriver::tap(Qt::Key_Down);
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.scene().title, "Classic");
        QCOMPARE(driver.state(), State::Running);

        driver.trigger("homeAction");
        driver.click("Games");
        WindowDriver::tap(Qt::Key_Right);
        WindowDriver::tap(Qt::Key_Right);
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.scene().title, "Marathon");
        driver.relaunch();
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.scene().title, "Marathon");
    }

    void aSlowLaunchDoesNotLeaveTheGamePaused()
    {
        const Home home;
        ManualClock clock;
        Services services(home.paths, clock);
        MainWindow window(services);
        window.navigator().games().playAtOnce(GameKind::Classic);
        clock.jump(2s);
        window.show();
        QTRY_COMPARE(services.context().session.engine().state(), State::Countdown);
    }

    void theLegendHasJustTheKeysOfTheGame()
    {
        WindowDriver driver(GameKind::Basic);
        QVERIFY(!legendOf(driver.scene()).contains("Drop"));
        driver.play(GameKind::Classic);
        QVERIFY(legendOf(driver.scene()).contains("Drop"));
        QVERIFY(!legendOf(driver.scene()).contains("Hold"));
        driver.play(GameKind::Marathon);
        QVERIFY(legendOf(driver.scene()).contains("Hold"));
        QCOMPARE(driver.scene().previews.size(), 5U);
    }

    void theLegendComesBackForGamesWithOtherKeys()
    {
        WindowDriver driver;
        const auto finishThree = [&](GameKind kind) {
            driver.context().preferences.change([kind](Options& options) {
                for (int game = 0; game < 3; ++game)
                    options.countGame(kind);
            });
        };
        for (const GameKind kind : {GameKind::Classic, GameKind::Marathon, GameKind::Console}) {
            driver.play(kind);
            QVERIFY(!driver.scene().legend.empty());
            finishThree(kind);
            driver.relaunch();
            QVERIFY(!driver.options().showsLegend(kind));
        }
    }

    void theGhostCanBeTurnedOff()
    {
        const WindowDriver driver(GameKind::Marathon);
        QCOMPARE(filledTiles(driver.scene(), Tile::Look::Ghost), 4);
        WindowDriver::tap(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(filledTiles(driver.scene(), Tile::Look::Ghost), 0);
    }

    void losingTheFocusPausesAndLeavesNoKeyStuck()
    {
        WindowDriver driver(GameKind::Classic);
        WindowDriver::hold(Qt::Key_Down);
        visitAnotherWindow();
        QCOMPARE(driver.state(), State::Paused);
        WindowDriver::tap(Qt::Key_P);
        driver.waitForCountdown();
        QCOMPARE(driver.state(), State::Running);
        QVERIFY(!driver.game().isHeld(Action::Down));
    }

    void losingTheFocusChangesNothingOutsidePlay()
    {
        WindowDriver driver;
        const QString start = driver.words();
        visitAnotherWindow();
        QCOMPARE(driver.words(), start);

        driver.play(GameKind::Marathon);
        driver.topOut();
        const QString result = driver.words();
        visitAnotherWindow();
        QCOMPARE(driver.words(), result);
        QCOMPARE(driver.state(), State::Over);
    }

    void aHeldKeyActsOnce()
    {
        WindowDriver driver(GameKind::Marathon);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_P}) {
            WindowDriver::hold(key);
            for (int i = 0; i < 3; ++i)
                WindowDriver::repeat(key);
            WindowDriver::release(key);
        }
        QCOMPARE(driver.game().tally().pieces, 1);
        QCOMPARE(driver.state(), State::Paused);
    }

    void aHeldDirectionOutlastsATurn()
    {
        WindowDriver driver(GameKind::Classic);
        driver.wait(2s);
        WindowDriver::hold(Qt::Key_Left);
        WindowDriver::tap(Qt::Key_Up);
        driver.wait(1s);
        QCOMPARE(leftmostColumn(driver.game()), 0);
    }

    void theBoardTakesNoInputMethodButTheNameFieldDoes()
    {
        WindowDriver driver(GameKind::Marathon);
        QVERIFY(!QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
        driver.topOut();
        driver.waitOutMashGuard();
        QVERIFY(QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
    }

    void escapePausesHidesTheBoardAndResumes()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(2);
        const std::string before = stateOf(driver.engine().match());
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.words().contains("Restart\nSettings\nHome\nQuit"));
        QCOMPARE(filledTiles(driver.scene()), 0);
        QVERIFY(driver.scene().previews.empty());

        for (const Qt::Key key : {Qt::Key_A, Qt::Key_X, Qt::Key_C})
            WindowDriver::tap(key);
        driver.wait(5s);
        QCOMPARE(driver.state(), State::Paused);
        WindowDriver::tap(Qt::Key_Escape);
        QCOMPARE(driver.scene().banner, "3");
        driver.waitForCountdown();
        QCOMPARE(stateOf(driver.engine().match()), before);
    }

    void aPausedOrIdleWindowSetsNoTimer()
    {
        WindowDriver driver;
        QCOMPARE(timersWithin(1100ms), QStringList());
        driver.play(GameKind::Marathon);
        WindowDriver::tap(Qt::Key_Space);
        QVERIFY(!timersWithin(600ms).isEmpty());
        WindowDriver::tap(Qt::Key_P);
        QCOMPARE(timersWithin(1100ms), QStringList());
    }

    void restartingAsksOnlyWhenAnUntimedGameHasAScore()
    {
        WindowDriver driver(GameKind::Sprint);
        driver.playUntilScored();
        WindowDriver::tap(Qt::Key_R);
        QCOMPARE(driver.state(), State::Countdown);

        driver.play(GameKind::Classic);
        driver.playUntilScored();
        WindowDriver::tap(Qt::Key_R);
        WindowDriver::tap(Qt::Key_Space); // This is the hard drop that follows a stray R.
        QVERIFY(!driver.showsDialog());
        QVERIFY(driver.game().tally().score > 0);
        driver.trigger("restartAction");
        driver.click("Restart");
        QCOMPARE(driver.game().tally().score, 0);
        QCOMPARE(driver.state(), State::Running);
    }

    void mashedKeysDoNotDismissTheResult()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape, Qt::Key_R, Qt::Key_A})
            QTest::keyClick(driver.window().windowHandle(), key);
        QCOMPARE(driver.state(), State::Over);
        QCOMPARE(driver.find<QLineEdit>("name")->text(), "");
    }

    void typingDoesNotKeepTheNameFieldWaiting()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        QVERIFY(QTest::qWaitFor([&] {
            QTest::keyClick(driver.window().windowHandle(), 'n');
            return !driver.find<QLineEdit>("name")->text().isEmpty();
        }));
    }

    void theScoreIsKeptBeforeItHasANameAndTheNameAsTyped()
    {
        const QString name = "<b>A,\"B\"=</b> 小明🙂";
        WindowDriver driver(GameKind::Classic);
        driver.playUntilScored();
        driver.topOut();
        QVERIFY(driver.words().contains("Your first record!"));
        QCOMPARE(storedHighScores(driver.home.paths).top({}).value(0).score, driver.game().tally().score);

        driver.waitOutMashGuard();
        WindowDriver::type(name);
        WindowDriver::tap(Qt::Key_Return);
        driver.relaunch();
        QCOMPARE(driver.records().value(0).name, name);

        driver.play(GameKind::Marathon);
        driver.topOut();
        driver.waitOutMashGuard();
        QVERIFY(driver.words().contains(name.first(8)));
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.state(), State::Running);
    }

    void aShortcutThatMatchesNothingIsNoMove()
    {
        const WindowDriver driver(GameKind::Marathon);
        WindowDriver::tap(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(!driver.game().heldPiece());
    }

    void aFailedSprintSaysHowFarItGotAndIsNotRanked()
    {
        WindowDriver driver(GameKind::Sprint);
        driver.placeTidily(10);
        driver.topOut();
        QVERIFY2(driver.words().contains(QStringLiteral("%1 of 40 lines").arg(driver.game().tally().lines)),
                 qPrintable(driver.words()));
        QVERIFY(driver.records({GameKind::Sprint, 40}).isEmpty());
    }

    void aSprintIsComparedWithTheBestEveryTenLines()
    {
        WindowDriver driver(GameKind::Sprint);
        driver.placeTidily(200);
        QCOMPARE(driver.records({GameKind::Sprint, 40}).size(), 1);
        QCOMPARE(driver.scene().goalPercent, 100);

        driver.click("Play again");
        driver.waitForCountdown();
        driver.wait(5s);
        QCOMPARE(driver.figure("Against best"), "–");
        while (driver.game().tally().lines < 10 && driver.state() == State::Running)
            driver.placeTidily(1);
        QVERIFY(driver.figure("Against best").startsWith('+'));
    }

    void aSpecialClearIsNamedAndReducedMotionLeavesOnlyThat()
    {
        for (const bool reduced : {false, true}) {
            const WindowDriver driver(GameKind::Practice);
            driver.context().preferences.set(&Options::reducedMotion, reduced);
            driver.context().practiceMode.practice.setBoard(boardFrom({"XXX....XXX"}));
            driver.context().practiceMode.practice.setQueue("I");
            WindowDriver::hold(Qt::Key_Space);
            const std::vector<Effect>& effects = driver.board().effects();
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
        WindowDriver driver;
        driver.clickThrough({"Match", "Two players"});
        driver.click("Start the match");
        driver.waitForCountdown();
        WindowDriver::tap(Qt::Key_Space);
        WindowDriver::tap(Qt::Key_Return);
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.game(Seat::First).tally().pieces, 1);
        QCOMPARE(driver.game(Seat::Second).tally().pieces, 2);
    }

    void aFolderThatCannotBeWrittenIsNamedAndPlayGoesOn()
    {
        WindowDriver driver;
        put(driver.home.paths.savedGames(), "a file where the folder should be");
        driver.play(GameKind::Marathon);
        driver.placeTidily(3);
        QVERIFY2(driver.words().contains("Cannot save to"), qPrintable(driver.words()));
        QCOMPARE(driver.game().tally().pieces, 3);

        WindowDriver::tap(Qt::Key_P);
        QVERIFY(QFile::remove(driver.home.paths.savedGames()));
        driver.click("Home");
        QVERIFY(!driver.words().contains("Cannot save to"));
        QCOMPARE(filesIn(driver.home.paths.savedGames(), "*.fkreplay").size(), 1);
        driver.relaunch();
        QCOMPARE(driver.context().session.savedGame()->match().game().tally().pieces, 3);
    }

    void aSeedOutlastsContinueAndRestart()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(2);
        driver.relaunch();
        driver.context().session.setSeed(7);
        WindowDriver::tap(Qt::Key_Return);
        driver.click("Restart");
        driver.click("Restart");
        QCOMPARE(driver.engine().match().setup().seed, 7U);
        QVERIFY(!driver.engine().match().isRanked());
    }

    void aGamepadWorksThePagesAndPausesWhenUnplugged()
    {
#ifdef FANGKUAI_VIRTUAL_PAD
        WindowDriver driver;
        VirtualPad pad;
        QTRY_COMPARE(driver.context().gamepads.count(), 1);
        const auto push = [&](PadButton button) { QVERIFY(pad.push(button, driver.context().gamepads)); };
        using enum PadButton;
        for (const PadButton button : {Down, Down, Right, South, Right, Right, South})
            push(button);
        QCOMPARE(driver.scene().title, "Marathon");
        push(PadButton::Up);
        QCOMPARE(driver.game().tally().pieces, 1);
        push(PadButton::Start);
        QVERIFY(driver.find<PauseCard>());
        push(PadButton::South);
        driver.waitForCountdown();

        driver.topOut();
        driver.waitOutMashGuard();
        push(PadButton::South); // This confirms an empty name.
        push(PadButton::South);
        QCOMPARE(driver.state(), State::Running);
        pad.unplug();
        QTRY_VERIFY(driver.words().contains("A gamepad was disconnected."));
#else
        QSKIP("This build has no SDL2 with virtual gamepads.");
#endif
    }
};

FANGKUAI_TEST(PlayingTest, QApplication)
#include "PlayingTest.moc"
