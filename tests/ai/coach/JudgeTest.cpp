#include "Problems.h"
#include "ai/coach/Summary.h"
#include "data/content/OpenerBook.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::bot;
using namespace fangkuai::coach;
using namespace fangkuai::test;

namespace {

/// Returns where \a steps lock a piece of \a problem, played as the quiz plays it.
std::optional<Plan> planBy(const Problem& problem, std::string_view steps)
{
    Game game(modernRules(),
              {.level = modernWithoutGravity,
               .board = problem.board,
               .queue = problem.queue,
               .heldPiece = problem.heldPiece});
    play(game, steps);
    const Lock lock = lastLock(game);
    return planOn(problem, lock.piece.type, modernRules().cells(lock.piece), lock.clear.spin);
}

Ruling rulingOn(const Problem& problem, std::string_view steps)
{
    return judge(problem, planBy(problem, steps).value(), Proficiency::Expert, content::openerIndex()).value();
}

Plan advisedOn(const Problem& problem)
{
    return advise(problem, Proficiency::Expert).value().variation.front().plan;
}

const Rows doubleSlot{"XXXX......", "XXX...XXXX", "XXXX.XXXXX"};
constexpr const char* spinIntoSlot = "rotate down*25 rotate drop";

} // namespace

class JudgeTest : public QObject {
    Q_OBJECT

private slots:
    void aPlainDropIsAMoveOfEveryGame()
    {
        for (const GameInfo& info : allGames()) {
            const Problem problem = problemFrom(info.kind, "L O");
            for (const char* steps : {"drop", "left*3 drop", "rotate right*4 drop", "rotate*2 drop"})
                QVERIFY2(planBy(problem, steps), info.name.data());
            QCOMPARE(planBy(problem, "hold drop").has_value(), info.rules->allows(Action::Hold));
        }
    }

    void aPieceInTheAirOrOutOfTurnIsNoMove()
    {
        const Problem problem = problemFrom(GameKind::Sprint, "O T I");
        const Piece square = modernRules().spawned(PieceType::O);
        QVERIFY(!planOn(problem, PieceType::O, modernRules().cells(square), Spin::None));
        const Piece bar = modernRules().landed({}, modernRules().spawned(PieceType::I));
        QVERIFY(!planOn(problem, PieceType::I, modernRules().cells(bar), Spin::None));
    }

    void aSpinCountsOnlyIfItWasMadeAndTheRulesKnowIt()
    {
        const Problem ultra = problemFrom(GameKind::Ultra, "T O", doubleSlot);
        const Placement placement = planBy(ultra, spinIntoSlot).value().placement;
        QCOMPARE(placement.spin, Spin::Full);
        const Cells cells = modernRules().cells(placement.piece);
        QCOMPARE(planOn(ultra, PieceType::T, cells, Spin::None).value().placement.spin, Spin::None);
        QCOMPARE(planBy(problemFrom(GameKind::Console, "T O", doubleSlot), spinIntoSlot).value().placement.spin,
                 Spin::None);
        QVERIFY(!planBy(problemFrom(GameKind::Console, "T O",
                                    {"XXXX......", "XXX.......", "XXX.XXXXXX", "XXX..XXXXX", "XXX.XXXXXX"}),
                        "right*2 down*25 left*2 rotate drop"));
    }

    void aWellThatNoHandReachesIsNeitherAMoveNorAdvised()
    {
        Problem problem = problemFrom(GameKind::Console, "I O", repeated(".XXXXXXXXX", 12));
        const auto advisesTheWell = [&] {
            return advise(problem, Proficiency::Expert).value().variation.front().clear.rows == 4;
        };
        problem.level = 5;
        QVERIFY(planBy(problem, "rotate left*5 drop"));
        QVERIFY(advisesTheWell());
        problem.level = 19;
        QVERIFY(!planBy(problem, "rotate left*5 drop"));
        QVERIFY(!advisesTheWell());
    }

    void gravityKeepsAPieceFromClimbingAWall()
    {
        Problem problem = problemFrom(GameKind::Marathon, "O T", repeated("..X.......", 8));
        QVERIFY(planBy(problem, "left*4 drop"));
        problem.level = 20;
        QVERIFY(!planBy(problem, "left*4 drop"));
    }

    void aMoveIsJudgedByWhatWinsItsGame()
    {
        const auto lossIn = [](GameKind kind) {
            // The L clears three rows of the well that the I was about to empty.
            const Rows rows{"XXXXXXXX..", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."};
            Problem problem = problemFrom(kind, "L I J S Z T", rows);
            problem.chain.difficultInARow = 1;
            return rulingOn(problem, "rotate*3 right*5 drop").shortfall;
        };
        QVERIFY(lossIn(GameKind::Sprint) <= Ruling::tolerance);
        QVERIFY(lossIn(GameKind::Ultra) > Ruling::tolerance);
    }

    void piecesThatDidNotShowDoNotCount()
    {
        Problem problem = problemFrom(GameKind::Ultra, "S O T I L J Z", doubleSlot);
        problem.seen = 2;
        Problem other = problem;
        std::reverse(other.queue.begin() + 2, other.queue.end());
        for (const char* steps : {"drop", "right*4 drop", "rotate left*4 drop"})
            QCOMPARE(rulingOn(problem, steps).shortfall, rulingOn(other, steps).shortfall);
        QVERIFY(advisedOn(problem) == advisedOn(other));
    }

    void aHoldOrASpinIsAdvisedOnlyForAGain()
    {
        QVERIFY(!advisedOn(problemFrom(GameKind::Sprint, "I L J O T S")).useHold);
        const Plan spin = advisedOn(problemFrom(GameKind::Ultra, "T O S Z O T", doubleSlot, PieceType::T));
        QCOMPARE(spin.placement.spin, Spin::Full);
        QVERIFY(!spin.useHold);
        // The square has no place until the bar has made one.
        QVERIFY(advisedOn(problemFrom(GameKind::Sprint, "O S Z", {"X.X.X.X.X.", "XXXXXXXXX."}, PieceType::I)).useHold);
    }

    void holdingAPieceForItsLikeIsPlayingIt()
    {
        const Problem problem = problemFrom(GameKind::Sprint, "S S L J O T");
        QVERIFY(!advisedOn(problem).useHold);
        Plan plan = planBy(problem, "drop").value();
        const std::optional<int> loss =
            judge(problem, plan, Proficiency::Expert, content::openerIndex()).value().shortfall;
        plan.useHold = true;
        QCOMPARE(judge(problem, plan, Proficiency::Expert, content::openerIndex()).value().shortfall, loss);
    }

    void aMissedPerfectClearCounts()
    {
        const Rows rows{"XXXX....XX", "XXXX....XX"};
        const Problem problem = problemFrom(GameKind::Versus, "L L S Z T I", rows);
        const Ruling ruling = rulingOn(problem, "left*3 drop");
        QCOMPARE(ruling.fault.value().reason, Reason::MissesPerfectClear);
        QVERIFY(std::ranges::any_of(ruling.fault->advice.variation,
                                    [](const coach::VariationStep& step) { return step.clear.perfect; }));
        QCOMPARE(rulingOn(problem, "right*2 drop").shortfall, 0);
    }

    void aKnownOpenerIsNoMistake()
    {
        // The first pieces of the Perfect Clear Opener.
        for (const GameKind kind : {GameKind::Sprint, GameKind::Ultra, GameKind::Versus})
            QCOMPARE(rulingOn(problemFrom(kind, "I L O J T S"), "rotate left*5 drop").shortfall, 0);
    }

    void toppingOutIsABlunderAndALostPositionHasNone()
    {
        const Problem problem = problemFrom(GameKind::Sprint, "O L J", repeated("XXXXXXXX..", 19));
        const Ruling ruling = rulingOn(problem, "drop");
        QCOMPARE(ruling.fault.value().reason, Reason::TopsOut);
        QCOMPARE(severityOf(ruling.loss), Severity::Blunder);
        QVERIFY(rulingOn(problemFrom(GameKind::Sprint, "O O O O O O", repeated("X.XXXXXX.X", 20)), "drop").passes());
    }

    void aStoppedQuestionHasNoAnswer()
    {
        const Problem problem = problemFrom(GameKind::Ultra, "T O", doubleSlot);
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!judge(problem, planBy(problem, "drop").value(), Proficiency::Expert, content::openerIndex(),
                       stop.get_token()));
        QVERIFY(!advise(problem, Proficiency::Expert, stop.get_token()));
    }
};

FANGKUAI_TEST(JudgeTest, QCoreApplication)
#include "JudgeTest.moc"
