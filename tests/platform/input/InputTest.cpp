#include "platform/input/KeyLabels.h"
#include "play/engine/InputRouter.h"
#include "support/ManualClock.h"
#include "support/Printing.h"
#include "support/State.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <QKeyEvent>
#include <QMetaEnum>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// A key as the window system reports it.
struct Stroke {
    int meaning;
    /// The scan code on a PC keyboard, or 0 where the platform does not tell.
    int scanCode = 0;
    Qt::KeyboardModifiers modifiers{};

    [[nodiscard]] QKeyEvent event(QEvent::Type type, bool autoRepeat = false) const
    {
#ifdef Q_OS_WIN
        const auto native = static_cast<quint32>(scanCode);
#else
        const auto native = static_cast<quint32>(scanCode == 0 ? 0 : scanCode + 8);
#endif
        return {type, meaning, modifiers, native, 0, 0, {}, autoRepeat};
    }

    [[nodiscard]] QString name() const
    {
        const std::optional<Key> key = Key::of(event(QEvent::KeyPress));
        return key ? key->name() : QString();
    }
};

Key named(const char* name)
{
    return Key::named(name).value();
}

QString namesOf(const Bindings& bindings, Scheme scheme, Control control)
{
    QStringList names;
    for (const Key key : bindings.keys({scheme, control}))
        names << key.name();
    return names.join(' ');
}

enum class Players : std::uint8_t { None, One, Two, OneInTheSecondSeat };

struct Rig {
    explicit Rig(Players players = Players::One)
    {
        const bool isDuel = players == Players::Two || players == Players::OneInTheSecondSeat;
        Setup setup =
            isDuel ? Setup::ofVariant(GameKind::Versus, Variant::twoPeople, 3) : Setup::of(GameKind::Marathon, 3);
        setup.seedChosen = true;
        if (players == Players::None)
            setup.seating[Seat::First].kind = Occupant::Kind::Computer;
        if (players == Players::OneInTheSecondSeat) {
            setup.seating[Seat::First].kind = Occupant::Kind::Remote;
            setup.seating.viewpoint = Seat::Second;
        }
        engine.start(setup);
        if (isDuel)
            clock.runCountdown(engine);
        QObject::connect(&router, &InputRouter::commanded, [this](Control control) { commands.append(control); });
    }

    bool send(QEvent::Type type, Stroke stroke, bool autoRepeat = false)
    {
        QKeyEvent event = stroke.event(type, autoRepeat);
        event.setTimestamp(stamp.value_or(clock.now()).count());
        return router.route(event);
    }

    bool press(Stroke stroke) { return send(QEvent::KeyPress, stroke); }
    bool release(Stroke stroke) { return send(QEvent::KeyRelease, stroke); }
    bool tap(Stroke stroke) { return press(stroke) && release(stroke); }
    void run(Millis duration) { clock.run(engine, duration); }

    void tap(int pad, PadButton button)
    {
        router.route(pad, button, true);
        router.route(pad, button, false);
    }

    [[nodiscard]] const Game& game(Seat seat = Seat::First) const { return engine.match().game(seat); }
    [[nodiscard]] int column(Seat seat = Seat::First) const { return leftmostColumn(game(seat)); }
    [[nodiscard]] int pieces(Seat seat = Seat::First) const { return game(seat).tally().pieces; }

    ManualClock clock;
    GameEngine engine{clock};
    InputRouter router{engine};
    QList<Control> commands;
    /// If set, the next keys carry this time instead of the present one.
    std::optional<Millis> stamp;
};

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyIsItsPlace_data()
    {
        QTest::addColumn<QString>("found");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* title, Stroke stroke, const char* name) {
            QTest::newRow(title) << stroke.name() << name;
        };
        row("US", {Qt::Key_A, 30}, "A");
        row("French", {Qt::Key_Q, 30}, "A");
        row("Russian", {0x424, 30}, "A");
        row("no scan code", {Qt::Key_A}, "A");
        row("top row", {Qt::Key_4, 5}, "4");
        row("top row with Shift", {Qt::Key_Dollar, 5, Qt::ShiftModifier}, "4");
        row("keypad", {Qt::Key_4, 75, Qt::KeypadModifier}, "Num4");
        row("keypad, Num Lock off", {Qt::Key_Left, 75, Qt::KeypadModifier}, "Num4");
        row("keypad, no scan code", {Qt::Key_4, 0, Qt::KeypadModifier}, "Num4");
        row("keypad slash", {Qt::Key_Slash, 98, Qt::KeypadModifier}, "NumSlash");
        row("keypad slash on Windows", {Qt::Key_Slash, 0x135, Qt::KeypadModifier}, "NumSlash");
        row("keypad slash, remote", {Qt::Key_Slash, 53, Qt::KeypadModifier}, "NumSlash");
        row("arrow", {Qt::Key_Left, 105}, "Left");
        row("arrow, remote", {Qt::Key_Left, 75}, "Left");
        row("left Shift", {Qt::Key_Shift, 42, Qt::ShiftModifier}, "LeftShift");
        row("right Shift", {Qt::Key_Shift, 54, Qt::ShiftModifier}, "RightShift");
        row("Tab with Shift", {Qt::Key_Backtab, 15, Qt::ShiftModifier}, "Tab");
        row("unknown", {Qt::Key_unknown, 240}, "");
        row("no meaning", {0}, "");
    }

    void aKeyIsItsPlace()
    {
        QFETCH(QString, found);
        QTEST(found, "expected");
    }

    void everyKeyReadsBackFromItsName()
    {
        const QMetaEnum meanings = QMetaEnum::fromType<Qt::Key>();
        for (int i = 0; i < meanings.keyCount(); ++i) {
            for (const auto modifier : {Qt::NoModifier, Qt::KeypadModifier}) {
                if (const auto key = Key::of(Stroke{meanings.value(i), 0, modifier}.event(QEvent::KeyPress)))
                    QVERIFY2(Key::named(key->name()) == key, meanings.key(i));
            }
        }
        for (int button = 0; button <= static_cast<int>(PadButton::Start); ++button)
            QCOMPARE(Key::named(Key::of(PadButton(button)).name()).value().padButton(), PadButton(button));
        QCOMPARE(named("shift"), named("LeftShift"));
    }

    void labelsFollowTheLayout()
    {
        const KeyLabels labels({{30, "ф"}, {16, "a"}, {12, "ß"}, {75, "4"}});
        QCOMPARE(labels.of({named("A"), named("Q"), named("Minus"), named("Z"), named("Num4"), named("4"),
                            named("RightShift"), named("Left"), named("PadSouth")}),
                 (QStringList{"Ф", "A", "ß", "Z", "Num 4", "4", "Right Shift", "←", "A"}));
    }

    void theDefaultsAreCompleteAndClashNowhere()
    {
        const Bindings defaults;
        for (const Scheme scheme : allSchemes) {
            for (const Control control : controlsOf(scheme)) {
                // A gamepad has no button left for sending garbage.
                QCOMPARE(defaults.keys({scheme, control}).isEmpty(),
                         (Binding{scheme, control} == Binding{Scheme::Gamepad, Control::Garbage}));
                for (const Key key : defaults.keys({scheme, control})) {
                    QVERIFY(defaults.clashes({scheme, control}, key).isEmpty());
                    QVERIFY(key.usKey() != Qt::Key_Shift);
                }
            }
        }
    }

    void aClashIsNamedAndResolved()
    {
        Bindings bindings;
        QCOMPARE(bindings.bind({Scheme::Keyboard, Control::Hold}, named("A")),
                 (Binding{Scheme::Keyboard, Control::Left}));
        QCOMPARE(namesOf(bindings, Scheme::Keyboard, Control::Left), "Left");
        QCOMPARE(namesOf(bindings, Scheme::Keyboard, Control::Hold), "C A");
        QCOMPARE(namesOf(bindings, Scheme::LeftPlayer, Control::Left), "A");
        QVERIFY(!bindings.bind({Scheme::Keyboard, Control::Hold}, named("A")));
        QCOMPARE(bindings.changes(), (Bindings::Text{{"keyboard.hold", "C A"}, {"keyboard.left", "Left"}}));
    }

    void twoPlayersClashWithEachOtherAndWithPause()
    {
        Bindings bindings;
        QCOMPARE(bindings.bind({Scheme::RightPlayer, Control::Drop}, named("Space")),
                 (Binding{Scheme::LeftPlayer, Control::Drop}));
        QCOMPARE(bindings.bind({Scheme::LeftPlayer, Control::Drop}, named("P")),
                 (Binding{Scheme::Keyboard, Control::Pause}));

        const Binding restart{Scheme::Keyboard, Control::Restart};
        QCOMPARE(bindings.clashes(restart, named("A")),
                 (QList<Binding>{{Scheme::Keyboard, Control::Left}, {Scheme::LeftPlayer, Control::Left}}));
        bindings.bind(restart, named("A"));
        QCOMPARE(namesOf(bindings, Scheme::LeftPlayer, Control::Left), "");
    }

    void whateverIsBoundSurvivesARestart()
    {
        const QList keys{named("A"),    named("P"),     named("Space"), named("Left"), named("Escape"),
                         named("Num4"), named("Comma"), named("PadUp"), named("PadL2")};
        Random random(1);
        Bindings bindings;
        for (int step = 0; step < 60; ++step) {
            const Scheme scheme = allSchemes[random.below(allSchemes.size())];
            const auto controls = controlsOf(scheme);
            bindings.bind({scheme, controls[random.below(static_cast<int>(controls.size()))]},
                          keys[random.below(static_cast<int>(keys.size()))]);
            QCOMPARE(Bindings(bindings.changes()).changes(), bindings.changes());
        }
    }

    void aBadBindingFallsBackAlone()
    {
        const Bindings bindings({{"keyboard.left", "J Nonsense"},
                                 {"keyboard.right", " l,num6 "},
                                 {"keyboard.drop", "Escape"},
                                 {"keyboard.hold", "PadUp"},
                                 {"gamepad.drop", "Space"},
                                 {"keyboard.hint", ""},
                                 {"future.key", "A"}});
        QCOMPARE(bindings.changes(), (Bindings::Text{{"keyboard.right", "L Num6"}, {"keyboard.hint", ""}}));
    }

    void losingTheKeyboardLeavesNoKeyStuck()
    {
        Rig rig;
        rig.press({Qt::Key_Down});
        rig.engine.pause();
        rig.router.releaseAll();
        rig.engine.resume();
        rig.clock.runCountdown(rig.engine);
        QVERIFY(!rig.game().isHeld(Action::Down));
        rig.press({Qt::Key_Down});
        QVERIFY(rig.game().isHeld(Action::Down));
        rig.router.setBindings(Bindings(Bindings::Text{{"keyboard.down", "K"}}));
        QVERIFY(!rig.game().isHeld(Action::Down));
    }

    void aHeldKeyActsOnce()
    {
        Rig rig;
        for (const Stroke stroke : {Stroke{Qt::Key_Space}, Stroke{Qt::Key_Up}, Stroke{Qt::Key_P}}) {
            rig.press(stroke);
            for (int repeat = 0; repeat < 10; ++repeat) {
                rig.run(30ms);
                QVERIFY(rig.send(QEvent::KeyRelease, stroke, true));
                QVERIFY(rig.send(QEvent::KeyPress, stroke, true));
            }
            rig.release(stroke);
        }
        QCOMPARE(rig.pieces(), 1);
        QCOMPARE(rig.game().piece()->rotation, 1);
        QCOMPARE(rig.commands, QList{Control::Pause});
    }

    void aTurnDoesNotInterruptASlide()
    {
        Rig rig;
        rig.press({Qt::Key_Left});
        rig.run(50ms);
        rig.tap({Qt::Key_Up});
        rig.send(QEvent::ShortcutOverride, {Qt::Key_Left});
        rig.run(300ms);
        QCOMPARE(rig.column(), 0);
    }

    void twoKeysHoldOneDirectionUntilBothAreUp()
    {
        Rig rig;
        const int start = rig.column();
        rig.press({Qt::Key_Left});
        rig.tap({Qt::Key_A});
        QCOMPARE(rig.column(), start - 1);
        QVERIFY(rig.game().isHeld(Action::Left));
        rig.release({Qt::Key_Left});
        QVERIFY(!rig.game().isHeld(Action::Left));
    }

    void twoTurnKeysThatOverlapTurnTwice()
    {
        Rig rig;
        rig.press({Qt::Key_Up});
        rig.press({Qt::Key_X});
        QCOMPARE(rig.game().piece()->rotation, 2);
    }

    void shiftAloneAndTheKeypadCanBeBound()
    {
        Rig rig;
        rig.router.setBindings(Bindings({{"keyboard.drop", "LeftShift"}, {"keyboard.left", "Num4"}}));
        QVERIFY(!rig.tap({Qt::Key_Shift, 54}));
        QVERIFY(rig.tap({Qt::Key_Shift, 42}));
        QCOMPARE(rig.pieces(), 1);
        const int start = rig.column();
        QVERIFY(!rig.tap({Qt::Key_4, 5}));
        QVERIFY(rig.tap({Qt::Key_4, 75, Qt::KeypadModifier}));
        QCOMPARE(rig.column(), start - 1);
    }

    void aKeyThatChangesItsMeaningWhileDownStillGoesUp()
    {
        Rig rig;
        rig.router.setBindings(Bindings(Bindings::Text{{"keyboard.down", "Alt"}}));
        rig.press({Qt::Key_Alt, 56});
        QVERIFY(rig.router.holdsModifier());
        rig.release({Qt::Key_Meta, 56, Qt::ShiftModifier});
        QVERIFY(!rig.game().isHeld(Action::Down));
        QVERIFY(!rig.router.holdsModifier());

        rig.press({Qt::Key_D, 32});
        QVERIFY(!rig.tap({Qt::Key_CapsLock, 58}));
        QVERIFY(rig.game().isHeld(Action::Right));
        rig.release({0x412, 32, Qt::ShiftModifier});
        QVERIFY(!rig.game().isHeld(Action::Right));
    }

    void aMoveJustAfterADropIsForTheNextPiece()
    {
        Rig plain;
        plain.tap({Qt::Key_Space});
        Rig rig;
        rig.press({Qt::Key_Space});
        rig.run(2ms);
        rig.press({Qt::Key_Left});
        QCOMPARE(rig.game().board().cells(), plain.game().board().cells());
        QCOMPARE(rig.column(), plain.column() - 1);
    }

    void aTapDuringAStallMovesOneCell()
    {
        Rig rig;
        const int start = rig.column();
        rig.press({Qt::Key_Left});
        rig.stamp = rig.clock.now() + 40ms;
        rig.clock.jump(200ms);
        rig.release({Qt::Key_Left});
        rig.run(50ms);
        QCOMPARE(rig.column(), start - 1);
    }

    void keysDoNothingInAPauseButAHeldDirectionCharges()
    {
        Rig rig;
        rig.engine.pause();
        const std::string before = stateOf(rig.engine.match());
        for (const int key : {Qt::Key_Space, Qt::Key_Up, Qt::Key_C, Qt::Key_Right})
            rig.tap({key});
        QCOMPARE(stateOf(rig.engine.match()), before);

        rig.engine.resume();
        rig.press({Qt::Key_Left});
        rig.clock.runCountdown(rig.engine);
        rig.run(Handling().das - 1ms);
        QCOMPARE(rig.column(), 0);
        QCOMPARE(rig.pieces(), 0);
    }

    void twoPlayersShareTheKeyboard()
    {
        Rig rig(Players::Two);
        const int start = rig.column();
        rig.press({Qt::Key_A});
        rig.press({Qt::Key_Right});
        QCOMPARE(rig.column(Seat::First), start - 1);
        QCOMPARE(rig.column(Seat::Second), start + 1);
        rig.tap({Qt::Key_Return});
        QCOMPARE((QList{rig.pieces(Seat::First), rig.pieces(Seat::Second)}), (QList{0, 1}));
        QVERIFY(!rig.tap({Qt::Key_X}));
        rig.tap({Qt::Key_P});
        QCOMPARE(rig.commands, QList{Control::Pause});
    }

    void aLonePlayersKeysGoToTheirOwnSeat()
    {
        Rig rig(Players::OneInTheSecondSeat);
        rig.tap({Qt::Key_Space});
        rig.tap(0, PadButton::Up);
        QCOMPARE((QList{rig.pieces(Seat::First), rig.pieces(Seat::Second)}), (QList{0, 2}));
    }

    void aWatcherCanOnlyCommand()
    {
        Rig rig(Players::None);
        QVERIFY(!rig.tap({Qt::Key_Space}));
        rig.tap(0, PadButton::Up);
        rig.tap(0, PadButton::Start);
        QCOMPARE(rig.pieces(), 0);
        QCOMPARE(rig.commands, QList{Control::Pause});
    }

    void besideSomeoneWithAGamepadTheWholeKeyboardIsOnePlayers()
    {
        Rig rig(Players::Two);
        const Seating& seating = rig.engine.match().seating();
        const auto pieces = [&](Seat seat) { return rig.engine.match().game(seat).tally().pieces; };
        rig.router.setDevices({Device::Gamepad, Device::Keyboard});
        QCOMPARE(rig.router.schemeOf(seating, Seat::First), Scheme::LeftPlayer);

        rig.router.setPadCount(1);
        rig.tap(0, PadButton::Up);
        QCOMPARE(pieces(Seat::First), 1);
        QCOMPARE(rig.router.schemeOf(seating, Seat::Second), Scheme::Keyboard);
        rig.tap({Qt::Key_Space});
        QCOMPARE(pieces(Seat::Second), 1);

        rig.router.setDevices({Device::Gamepad, Device::Gamepad});
        QCOMPARE(rig.router.schemeOf(seating, Seat::First), Scheme::Keyboard);
        rig.router.setPadCount(2);
        QVERIFY(!rig.tap({Qt::Key_Space}));
        rig.tap(1, PadButton::Up);
        QCOMPARE(pieces(Seat::Second), 2);
    }

    void aLoneGamepadIsTheGuestsAndTwoAreOneEach()
    {
        Rig solo;
        solo.tap(1, PadButton::Up);
        QCOMPARE(solo.pieces(), 1);

        Rig rig(Players::Two);
        const auto pieces = [&] { return QList{rig.pieces(Seat::First), rig.pieces(Seat::Second)}; };
        rig.router.setPadCount(1);
        rig.tap(0, PadButton::Up);
        QCOMPARE(pieces(), (QList{0, 1}));
        rig.router.route(0, PadButton::Left, true);
        rig.router.setPadCount(2);
        rig.router.route(0, PadButton::Left, false);
        QVERIFY(!rig.game(Seat::Second).isHeld(Action::Left));
        rig.tap(0, PadButton::Up);
        QCOMPARE(pieces(), (QList{1, 1}));
        rig.tap(1, PadButton::Up);
        QCOMPARE(pieces(), (QList{1, 2}));
    }
};

FANGKUAI_TEST(InputTest, QGuiApplication)
#include "InputTest.moc"
