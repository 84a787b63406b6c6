#include "support/Printing.h"
#include "support/Suite.h"
#include "window/Desk.h"
#include "window/home/HomePage.h"

#include <QApplication>
#include <QMenu>
#include <QMenuBar>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// So that Qt knows where the pointer is: a menu ignores a click unless it has moved since the menu opened.
void clickThroughWindow(const QWidget& widget, QPoint place)
{
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {}, widget.mapTo(widget.window(), place));
}

QMenu* openGameMenu(const Desk& desk)
{
    auto* menu = desk.window().findChild<QMenu*>("gameMenu");
    QMenuBar* bar = desk.window().menuBar();
    clickThroughWindow(*bar, bar->actionGeometry(menu->menuAction()).center());
    QCoreApplication::processEvents();
    return menu;
}

void chooseByMouse(const Desk& desk, const char* action)
{
    QMenu* menu = openGameMenu(desk);
    const QPoint place = menu->actionGeometry(desk.window().findChild<QAction*>(action)).center();
    clickThroughWindow(*menu, place);
    QVERIFY(menu->isHidden());
}

void chooseByMnemonic(const Desk& desk, Qt::Key key)
{
    QMenu* menu = openGameMenu(desk);
    QTest::keyClick(menu, key);
    QVERIFY(menu->isHidden());
}

void stall(Desk& desk, Millis duration)
{
    desk.clock.jump(duration);
    desk.wait(1ms);
}

} // namespace

/// Every way into a pause and out of it.
class PausingTest : public QObject {
    Q_OBJECT

private slots:
    void openingAMenuPauses()
    {
        const Desk desk(GameKind::Classic);
        desk.window().findChild<QMenu*>("languageMenu")->popup({});
        QCOMPARE(desk.state(), State::Paused);
    }

    void pauseAlwaysPausesAndResumeResumes()
    {
        using Way = std::function<void(const Desk&)>;
        const std::vector<std::pair<Way, Way>> ways{
            {[](const Desk& desk) { chooseByMouse(desk, "pauseAction"); },
             [](const Desk& desk) { chooseByMouse(desk, "resumeAction"); }},
            {[](const Desk& desk) { chooseByMnemonic(desk, Qt::Key_P); },
             [](const Desk& desk) { chooseByMnemonic(desk, Qt::Key_E); }},
            {[](const Desk&) { Desk::tap(Qt::Key_P, Qt::ControlModifier); },
             [](const Desk&) { Desk::tap(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier); }},
        };
        for (const auto& [pause, resume] : ways) {
            Desk desk(GameKind::Classic);
            for (int time = 0; time < 2; ++time) {
                pause(desk);
                QCOMPARE(desk.state(), State::Paused);
            }
            for (int time = 0; time < 2; ++time) {
                resume(desk);
                desk.waitForCountdown();
                QCOMPARE(desk.state(), State::Running);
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
        const Desk desk(kind);
        Desk::tap(Qt::Key_Space);
        Desk::tap(Qt::Key_P);
        const Bindings bindings;
        for (const Control control : controlsOf(Scheme::Keyboard)) {
            for (const Key key : bindings.keys({Scheme::Keyboard, control})) {
                if (control != Control::Pause && control != Control::Restart && key.usKey() != Qt::Key_Space)
                    Desk::tap(key.usKey());
                QVERIFY2(desk.state() == State::Paused && !desk.showsDialog(), qPrintable(key.name()));
            }
        }
        QCOMPARE(desk.game().tally().pieces, 1);
    }

    void aHintEndsOnlyThePauseThatItsMenuMade()
    {
        const Desk desk(GameKind::Practice);
        chooseByMouse(desk, "hintAction");
        QCOMPARE(desk.state(), State::Running);
        desk.trigger("pauseAction");
        chooseByMouse(desk, "hintAction");
        QCOMPARE(desk.state(), State::Paused);
    }

    void spacePressesTheHighlightedButtonAndDropsNothing()
    {
        const Desk desk(GameKind::Practice);
        Desk::tap(Qt::Key_P);
        Desk::hold(Qt::Key_Space);
        Desk::repeat(Qt::Key_Space);
        Desk::release(Qt::Key_Space);
        QCOMPARE(desk.state(), State::Running);
        QCOMPARE(desk.game().tally().pieces, 0);

        for (const Qt::Key key : {Qt::Key_P, Qt::Key_Backtab, Qt::Key_Backtab, Qt::Key_Space})
            Desk::tap(key);
        QVERIFY(desk.find<HomePage>());
    }

    void theRestartKeyWorksOnTheCard()
    {
        Desk desk(GameKind::Marathon);
        desk.placeTidily(2);
        Desk::tap(Qt::Key_P);
        Desk::tap(Qt::Key_R);
        desk.click("Restart");
        QVERIFY(desk.state() != State::Paused);
        QCOMPARE(desk.game().tally().pieces, 0);
    }

    void aStrayTurnAndDropNeitherQuitNorConfirm()
    {
        Desk desk(GameKind::Marathon);
        desk.placeTidily(2);
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_Up, Qt::Key_Space})
            Desk::tap(key);
        QCOMPARE(desk.game().tally().pieces, 2);
        QCOMPARE(focusedText(), "Resume");
        Desk::tap(Qt::Key_Up);
        Desk::tap(Qt::Key_Space);
        QVERIFY(desk.window().isVisible());
        QCOMPARE(desk.state(), State::Countdown);
    }

    void aClickBesideTheButtonsLeavesTheCardItsKeys()
    {
        const Desk desk(GameKind::Practice);
        Desk::tap(Qt::Key_P);
        QTest::mouseClick(desk.window().windowHandle(), Qt::LeftButton, {}, {10, 100});
        Desk::tap(Qt::Key_Space);
        QCOMPARE(desk.state(), State::Running);
    }

    void aPauseThatNobodyAskedForSaysWhy()
    {
        Desk desk(GameKind::Practice);
        stall(desk, 1s);
        QVERIFY(desk.words().contains("Paused\nThe computer was too busy"));
        Desk::tap(Qt::Key_Return);
        QCOMPARE(desk.state(), State::Running);
        stall(desk, 30s);
        QVERIFY(desk.words().contains("Paused\nThe computer was asleep"));
        Desk::tap(Qt::Key_P);
        Desk::tap(Qt::Key_P);
        QVERIFY(desk.words().contains("Paused\nResume"));
    }

    void keysMeantForTheGameDoNotWorkACardThatCameByItself()
    {
        Desk desk(GameKind::Sprint);
        desk.clock.jump(1s);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Space})
            QTest::keyClick(desk.window().windowHandle(), key);
        QCOMPARE(desk.state(), State::Paused);
        desk.waitOutMashGuard();
        Desk::tap(Qt::Key_Space);
        QCOMPARE(desk.state(), State::Countdown);
    }
};

FANGKUAI_TEST(PausingTest, QApplication)
#include "PausingTest.moc"
