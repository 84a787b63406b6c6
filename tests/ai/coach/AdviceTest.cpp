#include "Problems.h"
#include "ai/bot/Blunder.h"
#include "ai/coach/RecordedTurn.h"
#include "ai/moves/FrameRoute.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::coach;
using namespace fangkuai::test;

namespace {

Game gameAt(const Problem& problem)
{
    return {problem.rules(),
            {.level = problem.level,
             .speedsUp = false,
             .board = problem.board,
             .queue = problem.queue,
             .heldPiece = problem.heldPiece}};
}

std::optional<Lock> awaitLock(Game& game, int piecesBefore)
{
    while (!game.isOver() && (game.tally().pieces == piecesBefore || game.isClearing()))
        game.advanceTo(game.nextDeadline());
    return lastLock(game);
}

/// Plays one piece with nothing but the keys that the player is told.
std::optional<Lock> pressKeys(Game& game, std::span<const KeyUse> keys)
{
    const int pieces = game.tally().pieces;
    for (const KeyUse key : keys) {
        do {
            game.press(key.action);
            game.release(key.action);
        } while (movesOn(game, key));
    }
    const std::optional<Lock> lock = awaitLock(game, pieces);
    while (!game.isOver() && !game.piece())
        game.advanceTo(game.nextDeadline());
    return lock;
}

/// Plays \a plan frame by frame, and notes each key that goes down.
std::optional<Lock> fly(Game& game, const Plan& plan, std::vector<Action>& presses)
{
    const int pieces = game.tally().pieces;
    const auto route = findFrameRoute(Position::of(game).value(), plan);
    if (!route)
        return std::nullopt;
    for (const KeyHold& keyHold : *route) {
        game.advanceTo(std::max(game.now(), game.rules().frames()->timeOf(keyHold.from - 1)));
        for (const Action action : allActions) {
            if (keyHold.keys.has(action) && !game.isHeld(action))
                presses.push_back(action);
            keyHold.keys.has(action) ? game.press(action) : game.release(action);
        }
    }
    while (!game.isOver() && game.tally().pieces == pieces)
        game.advanceTo(game.nextDeadline());
    for (const Action action : allActions)
        game.release(action);
    return awaitLock(game, pieces);
}

/// What the real game makes of a variation.
struct Played {
    std::vector<Lock> locks;
    /// The board before the first piece, and after each.
    std::vector<Board> boards;
};

void playOut(const Problem& problem, const Variation& line, Played& played)
{
    Game game = gameAt(problem);
    played.boards = {game.board()};
    for (const VariationStep& step : line) {
        QVERIFY(step.board == game.board());
        std::vector<Action> presses;
        const bool isPlain = step.plan.placement.spin == Spin::None && !game.board().roofs(step.cells());
        QCOMPARE(step.keys.empty(), isPlain);
        QVERIFY(!step.plan.useHold || step.type() != game.piece()->type);
        const std::optional<Lock> lock = game.frames() != nullptr ? fly(game, step.plan, presses)
            : isPlain                                             ? carryOut(game, step.plan)
                                                                  : pressKeys(game, step.keys);
        QVERIFY(lock);
        QCOMPARE(game.rules().cells(lock->piece), step.cells());
        QCOMPARE(lock->clear.rows, step.clear.rows);
        QCOMPARE(lock->clear.spin, step.clear.spin);
        QCOMPARE(lock->clear.perfect, step.clear.perfect);
        QVERIFY(game.heldPiece() == step.heldPiece);
        QVERIFY(!step.endsGame || game.isOver());
        played.locks.push_back(*lock);
        played.boards.push_back(game.board());
    }
}

/// Returns the most rows that a piece of this \a type can clear with this \a spin, among the moves of planOn().
int mostRowsFor(const Board& board, PieceType type, Spin spin)
{
    const Problem problem{.board = board, .queue = {{type}}};
    int most = 0;
    for (int place = 0; place < 4 * 12 * 24; ++place) {
        const Piece piece{type, place % 4, {place / 4 % 12 - 2, place / 48 - 2}};
        if (!problem.rules().fits(board, piece))
            continue;
        const int rows = static_cast<int>(VariationStep{.board = board, .plan = {{piece}}}.filled().fullRows().count());
        const auto plan = rows > most ? planOn(problem, type, problem.rules().cells(piece), spin) : std::nullopt;
        most = plan && plan->placement.spin == spin ? rows : most;
    }
    return most;
}

bool isTrueOf(const PayOff& payOff, const Played& played)
{
    const Clear& clear = played.locks.at(payOff.step).clear;
    const Board& start = played.boards.front();
    const Board& end = played.boards.at(payOff.step + 1);
    int rows = 0;
    bool holesGrow = false;
    for (int step = 0; step <= payOff.step; ++step) {
        rows += played.locks[step].clear.rows;
        holesGrow |= holesIn(played.boards[step + 1]) > holesIn(played.boards[step]);
    }
    const bool spins = clear.rows > 0 && clear.spin != Spin::None;
    switch (payOff.kind) {
    case PayOff::Kind::Clear:
        return spins || clear.rows == 4 || end == Board();
    case PayOff::Kind::SetsUp:
        return spins && payOff.step > 0;
    case PayOff::Kind::Roofs:
        return spins && holesIn(played.boards[1]) > 0;
    case PayOff::Kind::SlotReady:
        return mostRowsFor(end, PieceType::T, Spin::Full) >= payOff.count;
    case PayOff::Kind::QuadReady:
        return mostRowsFor(end, PieceType::I, Spin::None) == 4;
    case PayOff::Kind::Digs:
        return start.garbageRows() - end.garbageRows() == payOff.count;
    case PayOff::Kind::Mends:
        return holesIn(start) - holesIn(end) == payOff.count;
    case PayOff::Kind::Opens:
    case PayOff::Kind::Cancels:
        return false; // Only an explanation has these two.
    case PayOff::Kind::CleanRows:
        return !holesGrow && rows == payOff.count;
    case PayOff::Kind::NoHoles:
        return !holesGrow;
    case PayOff::Kind::Rows:
        return rows == payOff.count;
    case PayOff::Kind::Survives:
        return true;
    }
    return false;
}

Advice adviceOn(GameKind kind, std::string_view queue, const Rows& picture)
{
    const Problem problem = problemFrom(kind, queue, stackIn(picture));
    return adviceOf(problem, std::array{planCovering(problem, cellsMarked(picture, "b"))}, Proficiency::Expert);
}

} // namespace

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void theRealGameBearsOutEachLine_data()
    {
        QTest::addColumn<GameKind>("kind");
        for (const GameInfo& game : allGames())
            QTest::newRow(game.name.data()) << game.kind;
    }

    void theRealGameBearsOutEachLine()
    {
        QFETCH(const GameKind, kind);
        const Player player = slippingIn(15, Player::withSkill({{1'000}, {Millis(300)}}, infoOf(kind).aim));
        constexpr int pieces = 16;
        int lines = 0;
        std::ptrdiff_t spins = 0;
        forEachTurn(gameOfKind(kind, player, 3, pieces), [&](const RecordedTurn& turn) {
            if (QTest::currentTestFailed())
                return;
            QVERIFY(turn.problem.isValid());
            const Advice advice = adviceOf(turn.problem, std::array{turn.played}, Proficiency::Expert);
            const bool hasRoom = turn.problem.board.stackHeight() < 12;
            QVERIFY(!hasRoom || advice.variation.size() >= std::min<std::size_t>(4, turn.problem.queue.size() - 1));
            QVERIFY(advice.payOff.step < 4);
            Played played;
            playOut(turn.problem, advice.variation, played);
            if (!QTest::currentTestFailed())
                QVERIFY2(isTrueOf(advice.payOff, played), qPrintable(QString::number(turn.number)));
            ++lines;
            spins += std::ranges::count_if(advice.variation, &VariationStep::isSpinClear);
        });
        QVERIFY(lines >= pieces);
        QVERIFY(spins > 0 || !valuesSpins(infoOf(kind).aim));
    }

    void anOverhangReadsAsTheSetUpThatItIs()
    {
        const Advice advice =
            adviceOn(GameKind::Ultra, "O T", {"bb........", "bb........", "X...XXXXXX", "XX.XXXXXXX"});
        QCOMPARE(advice.payOff, (PayOff{PayOff::Kind::Roofs, 1}));
        QCOMPARE(advice.variation[1].clear, (Clear{2, Spin::Full}));
        QCOMPARE(advice.variation[1].keys.back().action, Action::Drop);
    }

    void aSlotIsAPayOffWithNoTInSight()
    {
        const Advice advice = adviceOn(GameKind::Ultra, "O", {"bb........", "bb........", "X...XXXXXX", "XX.XXXXXXX"});
        QCOMPARE(advice.payOff, (PayOff{PayOff::Kind::SlotReady, 0, 2}));
    }

    void aHoldForTheSamePieceIsDropped()
    {
        Problem problem = problemFrom(GameKind::Sprint, "O I T S");
        problem.heldPiece = PieceType::O;
        Plan plan = planCovering(problem, cellsMarked({"bb........", "bb........"}, "b"));
        plan.useHold = true;
        QVERIFY(!adviceOf(problem, std::array{plan}, Proficiency::Expert).variation.front().plan.useHold);
    }

    void aLaterPlanThatCannotBeMadeIsReplaced()
    {
        const Problem problem = problemFrom(GameKind::Sprint, "O O T S");
        const Plan plan = planCovering(problem, cellsMarked({"bb........", "bb........"}, "b"));
        const Advice advice = adviceOf(problem, std::array{plan, plan}, Proficiency::Expert);
        QVERIFY(advice.variation.size() >= 3);
        Played played;
        playOut(problem, advice.variation, played);
    }

    void aTuckInFramesHasThePressesThatMakeIt()
    {
        const Rows picture{"XX........", "Xbb.......", "Xbb.......", "XXXXXXXXX."};
        for (const GameKind kind : {GameKind::Console, GameKind::Master}) {
            const Problem problem = problemFrom(kind, "O T", stackIn(picture));
            const VariationStep step = stepOf(problem.turn(), planCovering(problem, cellsMarked(picture, "b")));
            Game game = gameAt(problem);
            std::vector<Action> presses;
            QCOMPARE(game.rules().cells(fly(game, step.plan, presses).value().piece), step.cells());
            std::vector<Action> told;
            for (const KeyUse key : step.keys) {
                if (key.action != Action::Down)
                    told.push_back(key.action);
            }
            QCOMPARE(told, presses);
        }
    }
};

FANGKUAI_TEST(AdviceTest, QCoreApplication)
#include "AdviceTest.moc"
