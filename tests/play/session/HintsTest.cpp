#include "play/session/Hints.h"
#include "ai/bot/Pilot.h"
#include "ai/bot/Planner.h"
#include "ai/moves/InstantPlay.h"
#include "support/ManualClock.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <QSignalSpy>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// Hints for a game whose clock stands still while they are thought of.
struct HintedGame {
    HintedGame(GameKind kind, int level, std::vector<PieceType> queue = {})
    {
        Setup setup = Setup::of(kind, 3);
        setup.seedChosen = true;
        setup.level = level;
        setup.start.queue = std::move(queue);
        engine.start(setup);
    }

    [[nodiscard]] const Game& game() const { return engine.match().game(); }

    void settle() const
    {
        while (hints.findChild<HintFinder*>()->isThinking())
            QCoreApplication::processEvents();
    }

    void request()
    {
        hints.request();
        settle();
    }

    void runFrame()
    {
        clock.run(engine, std::chrono::ceil<Millis>(game().nextDeadline() - game().now()));
        settle();
    }

    void runUntil(const std::function<bool()>& isDone)
    {
        while (!isDone() && engine.isUnderway())
            runFrame();
    }

    /// Presses the keys for the hint that shows now, until the piece has locked.
    void follow()
    {
        bot::Pilot pilot(game(), {{hints.current().value().placement}}, game().now());
        for (bot::PilotAction step; !std::holds_alternative<bot::Done>(step = pilot.next(game(), {}));) {
            if (const auto* key = std::get_if<KeyChange>(&step); key == nullptr)
                runFrame();
            else if (key->kind == KeyChange::Kind::Press)
                engine.press(key->action);
            else
                engine.release(key->action);
        }
    }

    ManualClock clock;
    GameEngine engine{clock};
    Hints hints{engine};
};

} // namespace

class HintsTest : public QObject {
    Q_OBJECT

private slots:
    void hintsLeadToAPerfectClear()
    {
        using enum PieceType;
        HintedGame hinted(GameKind::Practice, 1);
        hinted.hints.setProficiency(coach::Proficiency::Spinner);
        const Board opener = boardFrom({"XX....XXXX", "XXX...XXXX", "XXXX..XXXX", "XXX...XXXX"});
        hinted.engine.submit(SetPosition({opener, {I, T, S, L}}));
        for (int turn = 0; turn < 3; ++turn) {
            hinted.request();
            const Route route = routeTo(hinted.game(), {hinted.hints.current().value().placement}).value();
            for (const Action action : tapsOf(hinted.game(), route)) {
                hinted.engine.press(action);
                hinted.engine.release(action);
            }
        }
        QCOMPARE(hinted.game().tally().perfectClears, 1);
    }

    void aHintFollowsThePlayersLevel()
    {
        using enum PieceType;
        const Board slot = boardFrom({"XXXX......", "XXX...XXXX", "XXXX.XXXXX"});
        const auto isUnderTheRoofAt = [&](coach::Proficiency proficiency) {
            HintedGame hinted(GameKind::Practice, 1);
            hinted.hints.setProficiency(proficiency);
            hinted.engine.submit(SetPosition({slot, {T, O, L, J, S, Z}}));
            hinted.request();
            return slot.roofs(modernRules().cells(hinted.hints.current().value().placement));
        };
        QVERIFY(!isUnderTheRoofAt(coach::Proficiency::Beginner));
        QVERIFY(isUnderTheRoofAt(coach::Proficiency::Spinner));
    }

    void oneRequestGivesEveryPieceOneHintThatCanBeFollowed_data()
    {
        QTest::addColumn<GameKind>("kind");
        QTest::addColumn<int>("level");
        QTest::newRow("console at 18") << GameKind::Console << 18;
        QTest::newRow("master at 0") << GameKind::Master << 0;
        QTest::newRow("master at 500") << GameKind::Master << 500;
    }

    void oneRequestGivesEveryPieceOneHintThatCanBeFollowed()
    {
        QFETCH(GameKind, kind);
        QFETCH(int, level);
        constexpr int pieces = 12;
        HintedGame rig(kind, level);
        QSignalSpy found(rig.hints.findChild<HintFinder*>(), &HintFinder::found);
        Piece locked;
        connect(&rig.engine, &GameEngine::happened, this,
                [&](const Event& event) { locked = event.kind == Event::Kind::Locked ? event.lock.piece : locked; });
        rig.request();
        for (int piece = 1; piece <= pieces; ++piece) {
            QVERIFY(rig.hints.isToggledOn());
            QCOMPARE(found.size(), piece);
            const Piece hinted = rig.hints.current().value().placement;
            rig.follow();
            QVERIFY(rig.game().rules().cells(locked) == rig.game().rules().cells(hinted));
            QVERIFY(!rig.game().piece());
            QCOMPARE(rig.hints.current().value().placement.type, rig.game().previews().front().type);
        }
    }

    void theKeysToHoldShowOnlyUntilThePieceAppears()
    {
        HintedGame rig(GameKind::Master, 500);
        rig.request();
        while (rig.hints.current().value().keysBeforeEntry == KeySet() && rig.game().tally().pieces < 10)
            rig.follow();
        const Hints::Hint hint = rig.hints.current().value();
        QVERIFY(hint.keysBeforeEntry != KeySet());

        for (const Action action : allActions) {
            if (hint.keysBeforeEntry.has(action))
                rig.engine.press(action);
        }
        const QSignalSpy changed(&rig.hints, &Hints::changed);
        rig.runUntil([&] { return rig.game().piece().has_value(); });
        QCOMPARE(changed.size(), 1);
        QVERIFY(rig.hints.current().value().keysBeforeEntry == KeySet());
        QVERIFY(rig.hints.current().value().placement == hint.placement);
    }

    void aHintThatWasNotFollowedInTimeIsReplaced()
    {
        HintedGame rig(GameKind::Console, 18, {PieceType::O});
        rig.request();
        const Piece first = rig.hints.current().value().placement;
        rig.runUntil([&] { return !rig.game().piece() || rig.hints.current().value().placement != first; });
        QVERIFY(rig.game().piece());
        const Position position = Position::of(rig.game()).value();
        QVERIFY(!bot::isStillInReach(position, {{first}}));
        QVERIFY(bot::isStillInReach(position, {{rig.hints.current().value().placement}}));
    }

    void toggledHintsEndWithASecondRequestOrWithTheGame()
    {
        HintedGame rig(GameKind::Console, 29);
        const std::array<std::function<void()>, 3> endings{
            [&] { rig.request(); },
            [&] { rig.engine.restart(); },
            [&] { rig.engine.submit(Resign{}); },
        };
        for (const auto& end : endings) {
            rig.request();
            QVERIFY(rig.hints.isToggledOn() && rig.hints.current());
            const QSignalSpy changed(&rig.hints, &Hints::changed);
            end();
            QVERIFY(!rig.hints.isToggledOn() && !rig.hints.current());
            QCOMPARE(changed.size(), 1);
        }
    }

    void inContinuousTimeARequestIsForOnePiece()
    {
        HintedGame rig(GameKind::Classic, 1);
        rig.request();
        QVERIFY(rig.hints.current() && !rig.hints.isToggledOn());
        rig.engine.press(Action::Drop);
        rig.settle();
        QVERIFY(!rig.hints.current());
    }
};

FANGKUAI_TEST(HintsTest, QCoreApplication)
#include "HintsTest.moc"
