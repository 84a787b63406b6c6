#include "platform/input/KeyStamper.h"
#include "platform/input/ShiftKeys.h"
#include "play/engine/GameEngine.h"
#include "play/engine/ShortcutGuard.h"
#include "support/ManualClock.h"
#include "support/Suite.h"

#include <QKeyEvent>
#include <QTest>
#include <QWindow>

using namespace fangkuai;
using namespace std::chrono_literals;

namespace {

using Messages = std::vector<KeyMessage>;

constexpr KeyMessage leftShiftDown{ShiftKeys::eitherShift, 0x2a, true};
constexpr KeyMessage rightShiftDown{ShiftKeys::eitherShift, 0x36, true};
constexpr KeyMessage arrowDown{0x25, 0x14b, true};
constexpr KeyMessage keypadAsArrowDown{0x25, 0x4b, true};
constexpr KeyMessage keypadAsDigitDown{0x64, 0x4b, true};
constexpr KeyMessage letterDown{'A', 0x1e, true};
constexpr KeyMessage leftPress{ShiftKeys::leftShift, 0x2a, true};
constexpr KeyMessage rightPress{ShiftKeys::rightShift, 0x36, true};

constexpr KeyMessage up(KeyMessage press)
{
    return {press.virtualKey, press.scanCode, false};
}

/// Returns the Shift messages that Qt gets from \a queue.
Messages translated(ShiftKeys& shifts, const Messages& queue, bool numLock = false)
{
    Messages result;
    for (auto message = queue.begin(); message != queue.end(); ++message) {
        const auto next = message + 1 != queue.end() ? std::optional(message[1]) : std::nullopt;
        if (message->virtualKey != ShiftKeys::eitherShift)
            continue;
        if (const auto sided = shifts.translate(*message, next, numLock))
            result.push_back(*sided);
    }
    return result;
}

/// Delivers the key event that Qt makes of \a message, and returns the time that a window finds on it.
Millis deliveredAt(KeyMessage message, bool repeat = false)
{
    QWindow window;
    QKeyEvent event(message.down ? QEvent::KeyPress : QEvent::KeyRelease, Qt::Key_A, {}, message.scanCode,
                    message.virtualKey, 0, {}, repeat);
    QCoreApplication::sendEvent(&window, &event);
    return Millis(event.timestamp());
}

struct Setting {
    bool enabled = true;
    bool aidInUse = false;
};

class FakeShortcut final : public SystemShortcut {
public:
    explicit FakeShortcut(Setting& setting) : setting_(setting) {}

    [[nodiscard]] bool isEnabled() const override { return setting_.enabled; }
    [[nodiscard]] bool isAidInUse() const override { return setting_.aidInUse; }
    void setEnabled(bool enabled) override { setting_.enabled = enabled; }

private:
    Setting& setting_;
};

/// A game that has not begun, in a window with the keyboard.
struct GuardedGame {
    explicit GuardedGame(Setting& setting)
    {
        window.show();
        window.requestActivate();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("the window gets no focus");
        SystemShortcuts shortcuts;
        shortcuts.push_back(std::make_unique<FakeShortcut>(setting));
        guard.emplace(engine, std::move(shortcuts));
    }

    QWindow window;
    test::ManualClock clock;
    GameEngine engine{clock};
    std::optional<ShortcutGuard> guard;
};

} // namespace

/// Tests the decisions of the Windows keyboard watcher, on the messages that Windows sends.
class WindowsKeysTest : public QObject {
    Q_OBJECT

private slots:
    void aTapDuringAStallKeepsItsLength()
    {
        KeyStamper stamper;
        stamper.expect(arrowDown, 1240ms, 220ms);
        stamper.expect(up(arrowDown), 1240ms, 160ms);
        stamper.expect(arrowDown, 1240ms, 100ms);
        QCOMPARE(deliveredAt(arrowDown), 1020ms);
        QCOMPARE(deliveredAt(up(arrowDown)), 1080ms);
        QCOMPARE(deliveredAt(arrowDown), 1140ms);
    }

    void theCoarseClockNeitherJittersNorReordersKeys()
    {
        KeyStamper stamper;
        stamper.expect(arrowDown, 1000ms, KeyStamper::tick);
        stamper.expect(letterDown, 1005ms, 31ms);
        QCOMPARE(deliveredAt(arrowDown), 1000ms);
        QCOMPARE(deliveredAt(letterDown), 1000ms);
    }

    void aRepeatDoesNotUseUpTheRelease()
    {
        KeyStamper stamper;
        stamper.expect(arrowDown, 1000ms, 100ms);
        stamper.expect(letterDown, 1000ms, 80ms);
        stamper.expect(up(arrowDown), 1000ms, 50ms);
        deliveredAt(up(arrowDown), true);
        deliveredAt(arrowDown, true);
        QCOMPARE(deliveredAt(letterDown), 920ms);
        QCOMPARE(deliveredAt(up(arrowDown)), 950ms);
    }

    void aPressThatAShortcutTookLendsItsTimeToNoOther()
    {
        KeyStamper stamper;
        stamper.expect(letterDown, 1000ms, 0ms);
        stamper.forgetExpected();
        stamper.expect(letterDown, 2000ms, 0ms);
        QCOMPARE(deliveredAt(letterDown), 2000ms);

        stamper.expect(letterDown, 3000ms, 0ms);
        stamper.expect(up(letterDown), 3050ms, 0ms);
        stamper.expect(letterDown, 3100ms, 0ms);
        QCOMPARE(deliveredAt(up(letterDown)), 3050ms);
        QCOMPARE(deliveredAt(letterDown), 3100ms);
    }

    void theSecondShiftIsAKeyOfItsOwnAndNeitherRepeats()
    {
        ShiftKeys shifts;
        QCOMPARE(translated(shifts, {leftShiftDown, leftShiftDown, rightShiftDown, rightShiftDown}),
                 (Messages{leftPress, rightPress}));
    }

    void theFirstOfTwoShiftsToGoUpGetsOneRelease()
    {
        ShiftKeys shifts;
        const auto onlyRight = [](quint32 shift) { return shift == ShiftKeys::rightShift; };
        translated(shifts, {leftShiftDown, rightShiftDown});
        QVERIFY(shifts.areBothDown());
        QCOMPARE(shifts.takeMissingReleases(onlyRight), Messages{up(leftPress)});
        QCOMPARE(shifts.takeMissingReleases(onlyRight), Messages());
        QVERIFY(!shifts.areBothDown());
        QCOMPARE(translated(shifts, {leftShiftDown}), Messages{leftPress});
    }

    void rightShiftUnderAnInputMethodGoesUpAsItWentDown()
    {
        ShiftKeys shifts;
        constexpr KeyMessage press{ShiftKeys::rightShift, 0x136, true};
        QCOMPARE(translated(shifts, {{ShiftKeys::eitherShift, 0x136, true}, up(rightShiftDown)}),
                 (Messages{press, up(press)}));
    }

    void shiftStaysDownThroughAKeypadKeyUnderNumLock()
    {
        ShiftKeys shifts;
        QCOMPARE(translated(shifts, {leftShiftDown, up(leftShiftDown), keypadAsArrowDown}, true), Messages{leftPress});
        QCOMPARE(shifts.takeMissingReleases([](quint32) { return false; }), Messages());
        QCOMPARE(translated(shifts, {up(keypadAsArrowDown), leftShiftDown}, true), Messages());
        QCOMPARE(translated(shifts, {up(leftShiftDown)}, true), Messages{up(leftPress)});
    }

    void aRealReleaseJustBeforeAnotherKeyCounts()
    {
        for (const auto& [next, numLock] :
             {std::pair(arrowDown, true), std::pair(keypadAsDigitDown, true), std::pair(up(keypadAsArrowDown), true),
              std::pair(keypadAsArrowDown, false)}) {
            ShiftKeys shifts;
            QCOMPARE(translated(shifts, {leftShiftDown, up(leftShiftDown), next}, numLock),
                     (Messages{leftPress, up(leftPress)}));
        }
    }

    void aShiftHeldAsTheFocusLeavesCanBePressedAgain()
    {
        ShiftKeys shifts;
        translated(shifts, {rightShiftDown, leftShiftDown, up(leftShiftDown), keypadAsArrowDown}, true);
        QCOMPARE(shifts.takeAllReleases(), (Messages{up(leftPress), up(rightPress)}));
        QCOMPARE(translated(shifts, {leftShiftDown}), Messages{leftPress});
    }

    void theStickyKeysShortcutIsOffOnlyWhileAGameRuns()
    {
        Setting setting;
        GuardedGame game(setting);
        QVERIFY(setting.enabled);
        game.engine.start({});
        QVERIFY(!setting.enabled);
        game.engine.pause();
        QVERIFY(setting.enabled);
        game.engine.resume();
        QVERIFY(!setting.enabled);
        game.guard.reset();
        QVERIFY(setting.enabled);
    }

    void theShortcutIsBackWhenTheFocusLeaves()
    {
        Setting setting;
        GuardedGame game(setting);
        game.engine.start({});
        QVERIFY(!setting.enabled);
        // The offscreen platform has no other program to give the focus to.
        game.window.destroy();
        emit qGuiApp->focusWindowChanged(nullptr);
        QVERIFY(setting.enabled);
    }

    void theUsersOwnChoiceIsLeftAlone()
    {
        for (const Setting chosen : {Setting{.enabled = false}, Setting{.aidInUse = true}}) {
            Setting setting = chosen;
            GuardedGame game(setting);
            game.engine.start({});
            QCOMPARE(setting.enabled, chosen.enabled);
            game.guard.reset();
            QCOMPARE(setting.enabled, chosen.enabled);
        }
    }
};

FANGKUAI_TEST(WindowsKeysTest, QGuiApplication)
#include "WindowsKeysTest.moc"
