#include "support/Files.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/home/HomePage.h"
#include "window/viewer/ViewerPage.h"

#include <QApplication>
#include <QMenu>
#include <QMenuBar>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// Clicks through the native window, so that Qt knows where the pointer is. A menu ignores a click unless the pointer
/// has moved since it opened.
void clickThroughWindow(const QWidget& widget, QPoint place)
{
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {}, widget.mapTo(widget.window(), place));
}

QMenu* openGameMenu(const WindowDriver& driver)
{
    auto* menu = driver.window().findChild<QMenu*>("gameMenu");
    QMenuBar* bar = driver.window().menuBar();
    clickThroughWindow(*bar, bar->actionGeometry(menu->menuAction()).center());
    QCoreApplication::processEvents();
    return menu;
}

/// Opens a replay, and has \a ask put a question before the replay has loaded.
void askWhileAReplayLoads(WindowDriver& driver, const std::function<void()>& ask)
{
    WindowDriver::tap(Qt::Key_P);
    driver.window().navigator().openFile(testFilePath("golden/classic.fkreplay"));
    ask();
    QVERIFY(driver.showsDialog());
    driver.wait(0ms);
    QVERIFY(driver.window().findChild<ViewerPage*>()->isVisible());
}

void chooseByMouse(const WindowDriver& driver, const char* action)
{
    QMenu* menu = openGameMenu(driver);
    const QPoint place = menu->actionGeometry(driver.window().findChild<QAction*>(action)).center();
    clickThroughWindow(*menu, place);
    QVERIFY(menu->isHidden());
}

void chooseByMnemonic(const WindowDriver& driver, Qt::Key key)
{
    QMenu* menu = openGameMenu(driver);
    QTest::keyClick(menu, key);
    QVERIFY(menu->isHidden());
}

void stall(WindowDriver& driver, Millis duration)
{
    driver.clock.jump(duration);
    driver.wait(1ms);
}

} // namespace

/// Tests every way into a pause and out of it.
class PausingTest : public QObject {
    Q_OBJECT

private slots:
    void aReplayThatLoadsLateWithdrawsAQuestionAboutTheGame()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.playUntilScored();
        askWhileAReplayLoads(driver, [&] { driver.window().findChild<QAction*>("restartAction")->trigger(); });
        QVERIFY(!driver.showsDialog());
        QCOMPARE(driver.state(), State::Paused);
    }

    void aQuestionGivesNoFocusBackToAPageThatIsHidden()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.playUntilScored();
        askWhileAReplayLoads(driver, [&] { driver.window().navigator().games().play({GameKind::Marathon, 150}); });
        driver.click("Go back");
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.state(), State::Paused);
    }

    void openingAMenuPauses()
    {
        const WindowDriver driver(GameKind::Classic);
        driver.window().findChild<QMenu*>("languageMenu")->popup({});
        QCOMPARE(driver.state(), State::Paused);
    }

    void pauseAlwaysPausesAndResumeResumes()
    {
        using Way = std::function<void(const WindowDriver&)>;
        const std::vector<std::pair<Way, Way>> ways{
            {[](const WindowDriver& driver) { chooseByMouse(driver, "pauseAction"); },
             [](const WindowDriver& driver) { chooseByMouse(driver, "resumeAction"); }},
            {[](const WindowDriver& driver) { chooseByMnemonic(driver, Qt::Key_P); },
             [](const WindowDriver& driver) { chooseByMnemonic(driver, Qt::Key_E); }},
            {[](const WindowDriver&) { WindowDriver::tap(Qt::Key_P, Qt::ControlModifier); },
             [](const WindowDriver&) { WindowDriver::tap(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier); }},
        };
        for (const auto& [pause, resume] : ways) {
            WindowDriver driver(GameKind::Classic);
            for (int time = 0; time < 2; ++time) {
                pause(driver);
                QCOMPARE(driver.state(), State::Paused);
            }
            for (int time = 0; time < 2; ++time) {
                resume(driver);
                driver.waitForCountdown();
                QCOMPARE(driver.state(), State::Running);
            }
        }
    }

    void noGameKeyEndsAPause_data()
    {
        QTest::addColumn<GameKind>("kind");
        QTest::newRow("unranked") << GameKind::Practice;
        QTest::newRow("restarts with no question") << GameKind::Sprint;
    }

    void noGameKeyEndsAPause()
    {
        QFETCH(GameKind, kind);
        const WindowDriver driver(kind);
        WindowDriver::tap(Qt::Key_Space);
        WindowDriver::tap(Qt::Key_P);
        const Bindings bindings;
        for (const Control control : controlsOf(Scheme::Keyboard)) {
            for (const Key key : bindings.keys({Scheme::Keyboard, control})) {
                if (control != Control::Pause && control != Control::Restart && key.usKey() != Qt::Key_Space)
                    WindowDriver::tap(key.usKey());
                QVERIFY2(driver.state() == State::Paused && !driver.showsDialog(), qPrintable(key.name()));
            }
        }
        QCOMPARE(driver.game().tally().pieces, 1);
    }

    void aHintEndsOnlyThePauseThatItsMenuMade()
    {
        const WindowDriver driver(GameKind::Practice);
        chooseByMouse(driver, "hintAction");
        QCOMPARE(driver.state(), State::Running);
        driver.trigger("pauseAction");
        chooseByMouse(driver, "hintAction");
        QCOMPARE(driver.state(), State::Paused);
    }

    void spacePressesTheHighlightedButtonAndDropsNothing()
    {
        const WindowDriver driver(GameKind::Practice);
        WindowDriver::tap(Qt::Key_P);
        WindowDriver::hold(Qt::Key_Space);
        WindowDriver::repeat(Qt::Key_Space);
        WindowDriver::release(Qt::Key_Space);
        QCOMPARE(driver.state(), State::Running);
        QCOMPARE(driver.game().tally().pieces, 0);

        for (const Qt::Key key : {Qt::Key_P, Qt::Key_Backtab, Qt::Key_Backtab, Qt::Key_Space})
            WindowDriver::tap(key);
        QVERIFY(driver.find<HomePage>());
    }

    void theRestartKeyWorksOnTheCard()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(2);
        WindowDriver::tap(Qt::Key_P);
        WindowDriver::tap(Qt::Key_R);
        driver.click("Restart");
        QVERIFY(driver.state() != State::Paused);
        QCOMPARE(driver.game().tally().pieces, 0);
    }

    void aStrayTurnAndDropNeitherQuitNorConfirm()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(2);
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_Up, Qt::Key_Space})
            WindowDriver::tap(key);
        QCOMPARE(driver.game().tally().pieces, 2);
        QCOMPARE(focusedText(), "Resume");
        WindowDriver::tap(Qt::Key_Up);
        WindowDriver::tap(Qt::Key_Space);
        QVERIFY(driver.window().isVisible());
        QCOMPARE(driver.state(), State::Countdown);
    }

    void aClickBesideTheButtonsLeavesTheCardItsKeys()
    {
        const WindowDriver driver(GameKind::Practice);
        WindowDriver::tap(Qt::Key_P);
        QTest::mouseClick(driver.window().windowHandle(), Qt::LeftButton, {}, {10, 100});
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.state(), State::Running);
    }

    void aPauseThatNobodyAskedForSaysWhy()
    {
        WindowDriver driver(GameKind::Practice);
        stall(driver, 1s);
        QVERIFY(driver.words().contains("Paused\nThe computer was too busy"));
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.state(), State::Running);
        stall(driver, 30s);
        QVERIFY(driver.words().contains("Paused\nThe computer was asleep"));
        WindowDriver::tap(Qt::Key_P);
        WindowDriver::tap(Qt::Key_P);
        QVERIFY(driver.words().contains("Paused\nResume"));
    }

    void keysMeantForTheGameDoNotWorkACardThatCameByItself()
    {
        WindowDriver driver(GameKind::Sprint);
        driver.clock.jump(1s);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Space})
            QTest::keyClick(driver.window().windowHandle(), key);
        QCOMPARE(driver.state(), State::Paused);
        driver.waitOutMashGuard();
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.state(), State::Countdown);
    }
};

FANGKUAI_TEST(PausingTest, QApplication)
#include "PausingTest.moc"
