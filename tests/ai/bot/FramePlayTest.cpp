#include "ai/bot/SelfPlay.h"
#include "ai/moves/FrameRoute.h"
#include "game/replay/ReplayCursor.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <algorithm>

using namespace fangkuai;
using namespace fangkuai::bot;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

constexpr SearchSettings brisk{.nodes = 500};
constexpr int allowedPresses = 10;

Setup startingAt(GameKind kind, int level)
{
    Setup setup = Setup::of(kind, 5);
    setup.level = level;
    return setup;
}

/// Returns an uneven board with overhangs, and with no row that one piece could fill.
Board raggedBoard(Random& random)
{
    Board board;
    for (int x = 0; x < Board::width; ++x) {
        for (int y = 2 + random.below(5); y-- > 0;) {
            if ((x + y) % 5 != 0 && random.below(5) != 0)
                board.set({x, y}, Cell::O);
        }
    }
    return board;
}

/// Pushes the first piece down, and returns the game before the second appears.
Game afterTheFirstLock(Game game)
{
    game.press(Action::Down);
    playUntilLock(game);
    game.release(Action::Down);
    game.takeEvents();
    return game;
}

/// Presses the keys of \a route in the real game, until the piece locks. Returns the frames that saw a press.
std::vector<FrameNumber> playRoute(Game& game, const FrameRoute& route)
{
    std::vector<FrameNumber> presses;
    for (const int pieces = game.tally().pieces; game.tally().pieces == pieces && !game.isOver();) {
        const FrameNumber coming = game.frames()->frame() + 1;
        const auto keyHold = std::ranges::find(route, coming, &KeyHold::from);
        for (const Action action : allActions) {
            if (keyHold == route.end() || keyHold->keys.has(action) == game.isHeld(action))
                continue;
            if (game.isHeld(action)) {
                game.release(action);
            } else {
                game.press(action);
                presses.push_back(coming);
            }
        }
        game.advanceTo(game.nextDeadline());
    }
    return presses;
}

std::optional<Plan> planIntoColumn(const Position& position, int column)
{
    for (const Placement& placement : placementsInReach(position)) {
        if (std::ranges::all_of(position.rules->cells(placement.piece), [&](Point cell) { return cell.x == column; }))
            return Plan{placement};
    }
    return std::nullopt;
}

/// A game by the computer, with each plan that it made and each lock that followed.
struct Flown {
    /// The player wakes up to \a lateness after it asked to.
    Flown(const Setup& setup, int pieces, Millis pieceTime, Millis lateness = {}) : playthrough(setup)
    {
        const Rules& rules = *setup.info().rules;
        const Player inner = Player::withSkill({brisk, {pieceTime}}, setup.info().aim);
        const auto choose = [&](const Position& position) {
            const Plan plan = inner.choose(position);
            planned.push_back(rules.cells(plan.placement.piece));
            return plan;
        };
        const Player player{choose, inner.pace};
        const Actor act = actorFor(playthrough, Seat::First, player);
        Random random(1);
        const Actor actLate = [&] {
            playthrough.advanceTo(playthrough.now() + Millis(random.below(static_cast<int>(lateness.count()) + 1)));
            return act();
        };
        playInTime(playthrough, std::array{actLate}, afterPieces(pieces));

        for (const Event& event : ReplayCursor(playthrough.replay()).advanceTo(playthrough.now())) {
            if (event.kind == Event::Kind::Locked)
                locked.push_back(rules.cells(event.lock.piece));
        }
    }

    Playthrough playthrough;
    std::vector<Cells> planned;
    std::vector<Cells> locked;
};

void addSpeeds()
{
    QTest::addColumn<GameKind>("kind");
    QTest::addColumn<int>("level");
    for (const int level : {5, 18, 19})
        QTest::addRow("console at %d", level) << GameKind::Console << level;
    for (const int level : {60, 251, 500})
        QTest::addRow("master at %d", level) << GameKind::Master << level;
}

} // namespace

class FramePlayTest : public QObject {
    Q_OBJECT

private slots:
    void everyPlacementInReachIsReachedWithPressesSevenFramesApart_data() { addSpeeds(); }

    void everyPlacementInReachIsReachedWithPressesSevenFramesApart()
    {
        QFETCH(GameKind, kind);
        QFETCH(int, level);
        const Rules& rules = *infoOf(kind).rules;
        Random random(level);
        int tried = 0;
        for (const PieceType type : allPieceTypes) {
            const Game game = afterTheFirstLock(
                {rules, {.level = level, .board = raggedBoard(random), .queue = {{PieceType::I}, {type}}}});
            const Position position = Position::of(game).value();
            for (const Placement& placement : placementsInReach(position)) {
                Game copy = game;
                const std::vector<FrameNumber> presses = playRoute(copy, findFrameRoute(position, {placement}).value());
                QVERIFY(rules.cells(lastLock(copy).piece) == rules.cells(placement.piece));
                QVERIFY(presses.empty() || presses.front() >= game.frames()->frame() + 12);
                QVERIFY(std::ranges::adjacent_find(presses, [](auto one, auto next) { return next < one + 7; })
                        == presses.end());
                ++tried;
            }
        }
        QCOMPARE_GT(tried, 40);
    }

    void everyPlanLandsWhereItSaidWithAtMostTenPressesASecond_data() { addSpeeds(); }

    void everyPlanLandsWhereItSaidWithAtMostTenPressesASecond()
    {
        QFETCH(GameKind, kind);
        QFETCH(int, level);
        constexpr int pieces = 60;
        const Flown game(startingAt(kind, level), pieces, 50ms);
        QCOMPARE(game.locked.size(), pieces);
        QVERIFY(std::ranges::equal(game.locked, std::span(game.planned).first(pieces)));
        QCOMPARE_GE(game.playthrough.match().game().tally().lines, 12);
        QCOMPARE_LE(mostPressesInASecond(game.playthrough.replay()), allowedPresses);
    }

    void lateWakesNeitherLoseTheGameNorHurryTheKeys_data() { addSpeeds(); }

    void lateWakesNeitherLoseTheGameNorHurryTheKeys()
    {
        QFETCH(GameKind, kind);
        QFETCH(int, level);
        constexpr int pieces = 30;
        const Flown game(startingAt(kind, level), pieces, 50ms, 25ms);
        QVERIFY(!game.playthrough.match().isOver());
        QCOMPARE_GE(game.playthrough.match().game().tally().lines, 4);
        QCOMPARE_LE(mostPressesInASecond(game.playthrough.replay()), allowedPresses);
    }

    void theCountOfPressesSeesAnyKeyInAnySecond()
    {
        Playthrough playthrough(Setup::of(GameKind::Console));
        for (int press = 0; press < 11; ++press) {
            playthrough.advanceTo(550ms + press * 100ms);
            playthrough.apply(Seat::First,
                              KeyChange{KeyChange::Kind::Press, press % 2 == 0 ? Action::Left : Action::Rotate});
            playthrough.releaseAllKeys();
        }
        QCOMPARE(mostPressesInASecond(playthrough.replay()), 11);
    }

    void speedPutsAWellOutOfReach()
    {
        const auto reachesTheWell = [](int level, KeySpeed keySpeed) {
            const Game game =
                afterTheFirstLock(gameOf(consoleRules(), "I I", repeated(".XXXXXXXXX", 8), {.level = level}));
            return planIntoColumn(Position::of(game, keySpeed).value(), 0).has_value();
        };
        QVERIFY(reachesTheWell(9, {}));
        QVERIFY(!reachesTheWell(19, {}));
        QVERIFY(reachesTheWell(19, {.framesPerPress = 2}));
    }

    void anIThatCannotTurnOnTheFloorIsTurnedBeforeItAppears()
    {
        Game game = afterTheFirstLock(gameOf(masterRules(), "I I", {}, {.level = 500}));
        const Plan upright = planIntoColumn(Position::of(game).value(), 9).value();
        const KeySet keys = keysBeforeEntry(Position::of(game).value(), upright);
        QVERIFY(keys.has(Action::Rotate) || keys.has(Action::RotateBack));
        QVERIFY(isStillInReach(Position::of(game).value(), upright));

        playUntilEntry(game);
        QVERIFY(!isStillInReach(Position::of(game).value(), upright));
        QVERIFY(keysBeforeEntry(Position::of(game).value(), upright) == KeySet());
    }

    void beforeAPieceAppearsItSeesOnlyThatPiece()
    {
        for (const GameKind kind : {GameKind::Console, GameKind::Master}) {
            std::vector<Plan> plans;
            for (const char* queue : {"O T I", "O T S", "O T Z", "O T O"}) {
                Game game = afterTheFirstLock(gameOf(*infoOf(kind).rules, queue, {"XX..X.XXX."}, {.level = 18}));
                const Position position = Position::of(game).value();
                QCOMPARE(position.piece.type, PieceType::T);
                QVERIFY(position.previews.empty());
                plans.push_back(choosePlan(position, Evaluation(infoOf(kind).aim), brisk).value());
                playUntilEntry(game);
                QCOMPARE(Position::of(game)->previews.size(), 1);
            }
            QCOMPARE(std::ranges::count(plans, plans.front()), std::ssize(plans));
        }
    }

    void underSlowGravityItDropsAtItsPace()
    {
        constexpr int pieces = 4;
        for (const GameKind kind : {GameKind::Console, GameKind::Master}) {
            // A tuck takes longer than the pace, but gravity alone would take some 15 s for each piece.
            const Millis slow = Flown(startingAt(kind, 0), pieces, 3s).playthrough.now();
            QVERIFY((Range<Millis>{pieces * 2900ms, pieces * 4s}.contains(slow)));
            QCOMPARE_LT(Flown(startingAt(kind, 0), pieces, 50ms).playthrough.now(), pieces * 2s);
        }
    }

    void aLostPositionIsPlayedToItsEnd()
    {
        for (const GameKind kind : {GameKind::Console, GameKind::Master}) {
            Setup setup = startingAt(kind, 19);
            setup.start.board = boardFrom(repeated(".XXXX.XXX.", 17));
            QCOMPARE(Flown(setup, 50, 50ms).playthrough.match().outcome(), Outcome::Lost);
        }
    }
};

FANGKUAI_TEST(FramePlayTest, QCoreApplication)
#include "FramePlayTest.moc"
