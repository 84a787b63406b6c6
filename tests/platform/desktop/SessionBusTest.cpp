#include "platform/desktop/ColourScheme.h"
#include "platform/desktop/MockDesktop.h"
#include "platform/desktop/ScreenWaker.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"

#ifdef FANGKUAI_VIRTUAL_PAD
#include "support/VirtualPad.h"
#endif

#include <QApplication>
#include <QProcess>

#include <csignal>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

using Preference = MockPortal::Scheme;

/// Against mocks of the desktop, on a session bus of its own.
class SessionBusTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QProcess daemon_;

private slots:
    void initTestCase()
    {
        // Not the stock configuration, which would start the system's real services on demand.
        put(folder_.filePath("bus.conf"),
            R"(<busconfig><listen>unix:path=)" + folder_.filePath("bus").toUtf8() + R"(</listen>
            <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
            </busconfig>)");
        daemon_.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", folder_.filePath("bus.conf")});
        QVERIFY2(daemon_.waitForReadyRead(), "This test needs dbus-daemon.");
        qputenv("DBUS_SESSION_BUS_ADDRESS", daemon_.readLine().trimmed());
    }

    /// An earlier window's palette would pass for the desktop's.
    void init() { QApplication::setPalette(Theme::light().palette()); }

    void cleanupTestCase()
    {
        daemon_.kill();
        daemon_.waitForFinished();
    }

    void theSystemThemeFollowsThePortal()
    {
        MockPortal portal(Preference::Dark);
        const WindowDriver driver;
        const auto shown = [&] { return driver.window().palette().color(QPalette::Window); };
        QTRY_COMPARE(shown(), Theme::dark().window);
        portal.change(Preference::NoPreference);
        QTRY_COMPARE(shown(), Theme::light().window);

        driver.context().preferences.set(&Options::theme, ThemeChoice::Retro);
        QSignalSpy changes(&driver.context().appearance, &Appearance::changed);
        portal.change(Preference::Dark);
        QVERIFY(changes.wait());
        QCOMPARE(shown(), Theme::retro().window);
        driver.context().preferences.set(&Options::theme, ThemeChoice::System);
        QTRY_COMPARE(shown(), Theme::dark().window);
    }

    void noPreferenceAndOtherSettingsSayNothing()
    {
        MockPortal portal(Preference::NoPreference);
        const ColourScheme scheme;
        const QSignalSpy changes(&scheme, &ColourScheme::changed);
        QTRY_COMPARE(portal.reads, 1);
        portal.change(Preference::Light, "contrast");
        portal.change(Preference::Dark);
        QTRY_COMPARE(scheme.isDark(), std::optional(true));
        QCOMPARE(changes.count(), 1);
    }

    void aGamepadKeepsTheScreenOnUntilTheFocusLeaves()
    {
#ifdef FANGKUAI_VIRTUAL_PAD
        const MockScreenSaver saver;
        const WindowDriver driver(GameKind::Marathon);
        VirtualPad pad;
        QTRY_COMPARE(driver.context().gamepads.count(), 1);
        QCOMPARE(saver.requests, 0U);
        pad.press(PadButton::Left);
        QTRY_COMPARE(saver.inhibitors.values(), QStringList{"Fangkuai"});
        // The offscreen platform has no other program to give the focus to.
        emit qGuiApp->focusWindowChanged(nullptr);
        QTRY_VERIFY(saver.inhibitors.isEmpty());
#else
        QSKIP("Needs SDL's virtual gamepad");
#endif
    }

    void manyButtonsAskOnce()
    {
        const MockScreenSaver saver;
        ScreenWaker waker("Game", 1h);
        for (int press = 0; press < 10; ++press)
            waker.noteActivity();
        QTRY_COMPARE(saver.inhibitors.size(), 1);
        waker.allowSleep();
        QTRY_VERIFY(saver.inhibitors.isEmpty());
        QCOMPARE(saver.requests, 1U);
    }

    void aPadLeftAloneLetsTheScreenSleep()
    {
        const MockScreenSaver saver;
        ScreenWaker waker("Game", 0ms);
        waker.noteActivity();
        QTRY_VERIFY(saver.requests == 1 && saver.inhibitors.isEmpty());
    }

    void aCookieThatComesTooLateIsHandedBack()
    {
        MockScreenSaver saver;
        saver.answers = false;
        ScreenWaker waker("Game", 1h);
        waker.noteActivity();
        waker.allowSleep();
        QTRY_VERIFY(saver.withheldAnswer);
        QVERIFY(saver.bus.send(*saver.withheldAnswer));
        QTRY_VERIFY(saver.inhibitors.isEmpty());
    }

    void aBusThatHangsHoldsNothingUp()
    {
        const MockPortal portal(Preference::Dark);
        const auto daemon = static_cast<pid_t>(daemon_.processId());
        QCOMPARE(kill(daemon, SIGSTOP), 0);
        WindowDriver driver(GameKind::Marathon);
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.game().tally().pieces, 1);

        // Had the window waited, the question would have timed out by now, and the answer be lost.
        QCOMPARE(kill(daemon, SIGCONT), 0);
        QTRY_COMPARE(driver.context().appearance.theme().window, Theme::dark().window);
    }

    // Last: it ends the bus.
    void aBusThatDiesIsHarmless()
    {
        WindowDriver driver(GameKind::Marathon);
        ScreenWaker waker("Game", 1h);
        waker.noteActivity();
        daemon_.kill();
        QVERIFY(daemon_.waitForFinished());
        waker.allowSleep();
        waker.noteActivity();
        driver.relaunch();
        QCOMPARE(driver.context().appearance.theme().window, Theme::light().window);
    }
};

FANGKUAI_TEST(SessionBusTest, QApplication)
#include "SessionBusTest.moc"
#include "moc_MockDesktop.cpp"
