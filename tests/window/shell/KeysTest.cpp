#include "support/Suite.h"
#include "support/TextGame.h"
#include "window/board/Scene.h"
#include "window/Desk.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTextEdit>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// Whether a shortcut acts while \a ctrl is held.
bool startsShortcuts(const Desk& desk, const char* ctrl)
{
    const bool before = desk.options().ghost;
    Desk::send(QEvent::KeyPress, ctrl);
    QTest::sendKeyEvent(QTest::Shortcut, desk.window().windowHandle(), Qt::Key_G, 'g', Qt::ControlModifier);
    Desk::send(QEvent::KeyRelease, ctrl);
    return desk.options().ghost != before;
}

} // namespace

/// Binding keys, and what bound keys must leave alone.
class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOnAKeyChangesItAndNeverRemovesIt()
    {
        const Desk desk(GameKind::Marathon);
        desk.openSettings(Desk::Tab::Keys);
        desk.click("Space");
        Desk::tap(Qt::Key_Escape);
        QVERIFY(desk.options().keys.isEmpty());
        desk.click("Space");
        Desk::tap(Qt::Key_Space);
        QVERIFY(desk.options().keys.isEmpty());

        desk.click("Space");
        Desk::tap(Qt::Key_V);
        desk.click("W");
        Desk::tap(Qt::Key_K);
        QCOMPARE(desk.options().keys, (Bindings::Text{{"keyboard.drop", "V"}, {"keyboard.rotate", "Up K X"}}));
    }

    void anActionWithNoKeySaysSo()
    {
        const Desk desk;
        desk.openSettings(Desk::Tab::Keys);
        QVERIFY(!desk.words().contains("No key"));
        desk.clickSpoken("Remove Space from \"Drop\"");
        QCOMPARE(desk.options().keys.value("keyboard.drop", "unset"), "");
        QVERIFY(desk.words().contains("No key"));
        QVERIFY(desk.words().contains("That leaves \"Drop\" with no key."));
    }

    void aClashIsNamedAndTheLegendAndHelpFollow()
    {
        Desk desk(GameKind::Marathon);
        desk.openSettings(Desk::Tab::Keys);
        desk.clickSpoken("Add a key for \"Hold\"");
        Desk::tap(Qt::Key_Z);
        QVERIFY(desk.words().contains("Z is now \"Hold\". That leaves \"Turn left\" with no key."));
        desk.clickSpoken("Add a key for \"Hold\"");
        Desk::tap(Qt::Key_Shift);
        desk.click("Close");

        const auto hold = std::ranges::find(desk.scene().legend, "Hold", &LegendRow::meaning);
        QCOMPARE(hold->keys.size(), 3);
        desk.trigger("helpAction");
        QVERIFY(desk.find<QTextEdit>()->toPlainText().contains("Shift"));

        desk.relaunch();
        desk.play(GameKind::Marathon);
        Desk::tap(Qt::Key_Shift);
        QVERIFY(desk.game().heldPiece());
        desk.openSettings(Desk::Tab::Keys);
        desk.click("Restore Defaults");
        QVERIFY(desk.options().keys.isEmpty());
    }

    void everyActionThatLosesAKeyIsNamed()
    {
        const Desk desk;
        desk.openSettings(Desk::Tab::Keys);
        desk.clickSpoken("Add a key for \"Pause\"");
        Desk::tap(Qt::Key_Space);
        QVERIFY(desk.words().contains("That leaves \"Drop\" with no key."));
        QVERIFY(desk.words().contains("That leaves \"Left player · Drop\" with no key."));
    }

    void aGamepadsButtonIsBoundByPressingIt()
    {
        Desk desk(GameKind::Marathon);
        const auto push = [&](PadButton button) {
            for (const bool down : {true, false})
                emit desk.context().gamepads.buttonChanged(0, button, down);
        };
        desk.openSettings(Desk::Tab::Keys);
        desk.find<QComboBox>("scheme")->setCurrentText("Gamepad");
        desk.wait(0ms);
        desk.clickSpoken("Add a key for \"Drop\"");
        push(PadButton::RightTrigger);
        desk.click("Close");
        push(PadButton::Start);
        desk.waitForCountdown();
        push(PadButton::RightTrigger);
        QCOMPARE(desk.game().tally().pieces, 1);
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
        const Desk desk(GameKind::Practice);
        desk.openSettings(Desk::Tab::Keys);
        desk.click("C");
        Desk::send(QEvent::KeyPress, bound);
        QVERIFY2(desk.words().contains(advice), qPrintable(desk.words()));
        desk.click("Close");
        desk.click("Resume");

        QVERIFY(startsShortcuts(desk, other));
        QVERIFY(!desk.game().heldPiece());
        QVERIFY(!startsShortcuts(desk, bound));
        QVERIFY(desk.game().heldPiece());
    }

    void theCtrlOfVersion1PlaysOnBothSidesAndLeavesShortcutsOnTheRight()
    {
        Desk desk;
        desk.relaunch([&] { put(desk.home.paths.settings(), "[format]\nversion=1\n[keys]\nkeyboard.drop=Control\n"); });
        desk.play(GameKind::Practice);
        QVERIFY(!startsShortcuts(desk, "LeftCtrl"));
        QVERIFY(startsShortcuts(desk, "RightCtrl"));
        QCOMPARE(desk.game().tally().pieces, 2);
    }

    void aBoundAltPlaysAndDoesNotCallTheMenuBar()
    {
        const Desk desk(GameKind::Marathon);
        desk.context().preferences.set(&Options::keys, {{"keyboard.hold", "Alt"}});
        Desk::tap(Qt::Key_Alt);
        QVERIFY(desk.game().heldPiece());
        QCOMPARE(desk.state(), GameEngine::State::Running);
    }

    void windowsNumbersTheRightHandKeysItsOwnWay()
    {
        for (const int native : {0x11D, 0xE01D})
            QCOMPARE(Key::scanCodeOfWindows(native), Key::named("RightCtrl")->scanCode());
        for (const int native : {0x36, 0x136, 0xE036})
            QCOMPARE(Key::scanCodeOfWindows(native), Key::named("RightShift")->scanCode());
        QCOMPARE(Key::scanCodeOfWindows(0x1D), Key::named("LeftCtrl")->scanCode());
        QCOMPARE(Key::scanCodeOfWindows(0x14B), 0x14B); // The left arrow, which is not the keypad's 4.
    }

    void undoAndRedoAreBoundLikeAnyAction()
    {
        Desk desk(GameKind::Practice);
        desk.openSettings(Desk::Tab::Keys);
        desk.clickSpoken("Add a key for \"Undo\"");
        Desk::tap(Qt::Key_Backspace);
        desk.click("Close");
        desk.click("Resume");
        Desk::tap(Qt::Key_Space);
        Desk::tap(Qt::Key_Backspace);
        QCOMPARE(desk.game().tally().pieces, 0);
        Desk::tap(Qt::Key_Y);
        QCOMPARE(desk.game().tally().pieces, 1);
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
        const Desk desk(GameKind::Practice);
        desk.context().preferences.set(&Options::keys, {{"keyboard.hold", "LeftShift"}, {"keyboard.drop", "F5"}});
        desk.click(tab);
        desk.find(field)->setFocus();
        Desk::tap(Qt::Key_T, Qt::ShiftModifier);
        Desk::tap(Qt::Key_F5);
        QVERIFY(!desk.game().heldPiece());
        QCOMPARE(desk.game().tally().pieces, 0);

        Desk::tap(Qt::Key_Escape);
        Desk::tap(Qt::Key_Shift);
        QVERIFY(desk.game().heldPiece());
    }

    void aNameThatIsNotConfirmedIsNeverRemembered()
    {
        Desk desk(GameKind::Marathon);
        for (const char* way : {"Play again", "Replay"}) {
            desk.topOut();
            desk.waitOutMashGuard();
            Desk::tap(Qt::Key_R);
            QCOMPARE(desk.find<QLineEdit>("name")->text(), "r");
            desk.click(way);
        }
        desk.relaunch();
        QVERIFY(!desk.options().name);
        QCOMPARE(desk.records({GameKind::Marathon, 150}).size(), 2);
        for (const Result& record : desk.records({GameKind::Marathon, 150}))
            QCOMPARE(record.name, "");
    }

    void onceANameIsKnownTheResultLeavesTheKeysAlone_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("shown");
        QTest::newRow("given") << "Ada"
                               << "Ada";
        QTest::newRow("declined") << ""
                                  << "Anonymous";
    }

    void onceANameIsKnownTheResultLeavesTheKeysAlone()
    {
        QFETCH(QString, name);
        QFETCH(QString, shown);
        Desk desk(GameKind::Marathon);
        desk.topOut();
        desk.waitOutMashGuard();
        Desk::type(name);
        Desk::tap(Qt::Key_Return);
        QCOMPARE(desk.state(), GameEngine::State::Over);

        desk.relaunch();
        desk.play(GameKind::Marathon);
        desk.topOut();
        desk.waitOutMashGuard();
        QVERIFY(desk.words().contains(shown + "\nChange name"));
        Desk::tap(Qt::Key_R);
        QCOMPARE(desk.state(), GameEngine::State::Running);
        for (const Result& record : desk.records({GameKind::Marathon, 150}))
            QCOMPARE(record.name, name);
    }

    void aKnownNameIsChangedOnlyWhenConfirmed()
    {
        Desk desk(GameKind::Marathon);
        desk.context().preferences.set(&Options::name, "Ada");
        desk.topOut();
        desk.click("Change name");
        Desk::type("Bob");
        Desk::tap(Qt::Key_Escape);
        QVERIFY(desk.words().contains("Ada\nChange name"));

        desk.click("Change name");
        Desk::type("Bob");
        desk.click("Save");
        desk.relaunch();
        QCOMPARE(desk.options().name, "Bob");
        QCOMPARE(desk.records({GameKind::Marathon, 150}).value(0).name, "Bob");
    }
};

FANGKUAI_TEST(KeysTest, QApplication)
#include "KeysTest.moc"
