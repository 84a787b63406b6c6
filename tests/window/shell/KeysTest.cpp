#include "support/Suite.h"
#include "support/TextGame.h"
#include "window/WindowDriver.h"
#include "window/board/Scene.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTextEdit>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// Whether a shortcut acts while \a ctrl is held.
bool startsShortcuts(const WindowDriver& driver, const char* ctrl)
{
    const bool before = driver.options().ghost;
    WindowDriver::send(QEvent::KeyPress, ctrl);
    QTest::sendKeyEvent(QTest::Shortcut, driver.window().windowHandle(), Qt::Key_G, 'g', Qt::ControlModifier);
    WindowDriver::send(QEvent::KeyRelease, ctrl);
    return driver.options().ghost != before;
}

} // namespace

/// Tests the binding of keys, and that bound keys do not disturb anything else.
class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOnAKeyChangesItAndNeverRemovesIt()
    {
        const WindowDriver driver(GameKind::Marathon);
        driver.openSettings(SettingsTab::Keys);
        driver.click("Space");
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.options().keys.isEmpty());
        driver.click("Space");
        WindowDriver::tap(Qt::Key_Space);
        QVERIFY(driver.options().keys.isEmpty());

        driver.click("Space");
        WindowDriver::tap(Qt::Key_V);
        driver.click("W");
        WindowDriver::tap(Qt::Key_K);
        QCOMPARE(driver.options().keys, (Bindings::Text{{"keyboard.drop", "V"}, {"keyboard.rotate", "Up K X"}}));
    }

    void anActionWithNoKeySaysSo()
    {
        const WindowDriver driver;
        driver.openSettings(SettingsTab::Keys);
        QVERIFY(!driver.words().contains("No key"));
        driver.clickSpoken("Remove Space from \"Drop\"");
        QCOMPARE(driver.options().keys.value("keyboard.drop", "unset"), "");
        QVERIFY(driver.words().contains("No key"));
        QVERIFY(driver.words().contains("That leaves \"Drop\" with no key."));
    }

    void aClashIsNamedAndTheLegendAndHelpFollow()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.openSettings(SettingsTab::Keys);
        driver.clickSpoken("Add a key for \"Hold\"");
        WindowDriver::tap(Qt::Key_Z);
        QVERIFY(driver.words().contains("Z is now \"Hold\". That leaves \"Turn left\" with no key."));
        driver.clickSpoken("Add a key for \"Hold\"");
        WindowDriver::tap(Qt::Key_Shift);
        driver.clickThrough({"‹ Back", "Resume"});

        const auto hold = std::ranges::find(driver.scene().legend, "Hold", &LegendRow::meaning);
        QCOMPARE(hold->keys.size(), 3);
        driver.trigger("helpAction");
        QVERIFY(driver.find<QTextEdit>()->toPlainText().contains("Shift"));

        driver.relaunch();
        driver.play(GameKind::Marathon);
        WindowDriver::tap(Qt::Key_Shift);
        QVERIFY(driver.game().heldPiece());
        driver.openSettings(SettingsTab::Keys);
        driver.click("Restore defaults");
        QVERIFY(driver.options().keys.isEmpty());
    }

    void everyActionThatLosesAKeyIsNamed()
    {
        const WindowDriver driver;
        driver.openSettings(SettingsTab::Keys);
        driver.clickSpoken("Add a key for \"Pause\"");
        WindowDriver::tap(Qt::Key_Space);
        QVERIFY(driver.words().contains("That leaves \"Drop\" with no key."));
        QVERIFY(driver.words().contains("That leaves \"Left player · Drop\" with no key."));
    }

    void aGamepadsButtonIsBoundByPressingIt()
    {
        WindowDriver driver(GameKind::Marathon);
        const auto push = [&](PadButton button) {
            for (const bool down : {true, false})
                emit driver.context().gamepads.buttonChanged(0, button, down);
        };
        driver.openSettings(SettingsTab::Keys);
        driver.find<QComboBox>("scheme")->setCurrentText("Gamepad");
        driver.wait(0ms);
        driver.clickSpoken("Add a key for \"Drop\"");
        push(PadButton::RightTrigger);
        driver.click("‹ Back");
        push(PadButton::Start);
        driver.waitForCountdown();
        push(PadButton::RightTrigger);
        QCOMPARE(driver.game().tally().pieces, 1);
    }

    void aBoundCtrlLeavesTheOtherForShortcutsAndTheDialogSaysSo_data()
    {
        QTest::addColumn<QByteArray>("bound");
        QTest::addColumn<QByteArray>("other");
        QTest::addColumn<QString>("advice");
        QTest::newRow("left") << QByteArray("LeftCtrl") << QByteArray("RightCtrl") << "Use Right Ctrl";
        QTest::newRow("right") << QByteArray("RightCtrl") << QByteArray("LeftCtrl") << "Use Left Ctrl";
    }

    void aBoundCtrlLeavesTheOtherForShortcutsAndTheDialogSaysSo()
    {
        QFETCH(QByteArray, bound);
        QFETCH(QByteArray, other);
        QFETCH(QString, advice);
        const WindowDriver driver(GameKind::Practice);
        driver.openSettings(SettingsTab::Keys);
        driver.click("C");
        WindowDriver::send(QEvent::KeyPress, bound);
        QVERIFY2(driver.words().contains(advice), qPrintable(driver.words()));
        driver.click("‹ Back");
        driver.click("Resume");

        QVERIFY(startsShortcuts(driver, other));
        QVERIFY(!driver.game().heldPiece());
        QVERIFY(!startsShortcuts(driver, bound));
        QVERIFY(driver.game().heldPiece());
    }

    void theCtrlOfVersion1PlaysOnBothSidesAndLeavesShortcutsOnTheRight()
    {
        WindowDriver driver;
        driver.relaunch(
            [&] { put(driver.home.paths.settings(), "[format]\nversion=1\n[keys]\nkeyboard.drop=Control\n"); });
        driver.play(GameKind::Practice);
        QVERIFY(!startsShortcuts(driver, "LeftCtrl"));
        QVERIFY(startsShortcuts(driver, "RightCtrl"));
        QCOMPARE(driver.game().tally().pieces, 2);
    }

    void aBoundAltPlaysAndDoesNotCallTheMenuBar()
    {
        const WindowDriver driver(GameKind::Marathon);
        driver.context().preferences.set(&Options::keys, {{"keyboard.hold", "Alt"}});
        WindowDriver::tap(Qt::Key_Alt);
        QVERIFY(driver.game().heldPiece());
        QCOMPARE(driver.state(), GameEngine::State::Running);
    }

    void windowsNumbersTheRightHandKeysItsOwnWay()
    {
        for (const int native : {0x11D, 0xE01D})
            QCOMPARE(Key::scanCodeOfWindows(native), Key::named("RightCtrl")->scanCode());
        for (const int native : {0x36, 0x136, 0xE036})
            QCOMPARE(Key::scanCodeOfWindows(native), Key::named("RightShift")->scanCode());
        QCOMPARE(Key::scanCodeOfWindows(0x1D), Key::named("LeftCtrl")->scanCode());
        QCOMPARE(Key::scanCodeOfWindows(0x14B), 0x14B); // The left arrow stays distinct from the keypad's 4.
    }

    void undoAndRedoAreBoundLikeAnyAction()
    {
        WindowDriver driver(GameKind::Practice);
        driver.openSettings(SettingsTab::Keys);
        driver.clickSpoken("Add a key for \"Undo\"");
        WindowDriver::tap(Qt::Key_Backspace);
        driver.click("‹ Back");
        driver.click("Resume");
        WindowDriver::tap(Qt::Key_Space);
        WindowDriver::tap(Qt::Key_Backspace);
        QCOMPARE(driver.game().tally().pieces, 0);
        WindowDriver::tap(Qt::Key_Y);
        QCOMPARE(driver.game().tally().pieces, 1);
    }

    void typingInAFieldIsNoMove_data()
    {
        QTest::addColumn<QString>("tab");
        QTest::addColumn<QString>("field");
        QTest::newRow("queue") << "Edit"
                               << "queue";
        QTest::newRow("name") << "Keep"
                              << "name";
    }

    void typingInAFieldIsNoMove()
    {
        QFETCH(QString, tab);
        QFETCH(QString, field);
        const WindowDriver driver(GameKind::Practice);
        driver.context().preferences.set(&Options::keys, {{"keyboard.hold", "LeftShift"}, {"keyboard.drop", "F5"}});
        driver.click(tab);
        driver.find(field)->setFocus();
        WindowDriver::tap(Qt::Key_T, Qt::ShiftModifier);
        WindowDriver::tap(Qt::Key_F5);
        QVERIFY(!driver.game().heldPiece());
        QCOMPARE(driver.game().tally().pieces, 0);

        WindowDriver::tap(Qt::Key_Escape);
        WindowDriver::tap(Qt::Key_Shift);
        QVERIFY(driver.game().heldPiece());
    }

    void aNameThatIsNotConfirmedIsNeverRemembered()
    {
        WindowDriver driver(GameKind::Marathon);
        for (const char* way : {"Play again", "Replay"}) {
            driver.topOut();
            driver.waitOutMashGuard();
            WindowDriver::tap(Qt::Key_R);
            QCOMPARE(driver.find<QLineEdit>("name")->text(), "r");
            if (way == QLatin1String("Replay"))
                driver.chooseMore(way);
            else
                driver.click(way);
        }
        driver.relaunch();
        QVERIFY(!driver.options().name);
        QCOMPARE(driver.records({GameKind::Marathon, 150}).size(), 2);
        for (const Result& record : driver.records({GameKind::Marathon, 150}))
            QCOMPARE(record.name, "");
    }

    void onceANameIsKnownTheResultLeavesTheKeysAlone_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("shown");
        QTest::newRow("given") << "Ada"
                               << "Ada";
        QTest::newRow("declined") << ""
                                  << "Player 1";
    }

    void onceANameIsKnownTheResultLeavesTheKeysAlone()
    {
        QFETCH(QString, name);
        QFETCH(QString, shown);
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        driver.waitOutMashGuard();
        WindowDriver::type(name);
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.state(), GameEngine::State::Over);

        driver.relaunch();
        driver.play(GameKind::Marathon);
        driver.topOut();
        driver.waitOutMashGuard();
        QVERIFY(driver.words().contains(shown + "\nPlay again"));
        WindowDriver::tap(Qt::Key_R);
        QCOMPARE(driver.state(), GameEngine::State::Running);
        for (const Result& record : driver.records({GameKind::Marathon, 150}))
            QCOMPARE(record.name, name);
    }

    void aKnownNameIsChangedOnlyWhenConfirmed()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.context().preferences.set(&Options::name, "Ada");
        driver.topOut();
        driver.trigger("playersAction");
        driver.click("Rename");
        WindowDriver::type("Bob");
        WindowDriver::tap(Qt::Key_Escape);
        QCOMPARE(driver.options().name, "Ada");

        driver.click("Rename");
        WindowDriver::type("Bob");
        driver.click("Done");
        driver.relaunch();
        QCOMPARE(driver.options().name, "Bob");
        QCOMPARE(driver.records({GameKind::Marathon, 150}).value(0).name, "Bob");
    }
};

FANGKUAI_TEST(KeysTest, QApplication)
#include "KeysTest.moc"
