#include "ai/coach/Review.h"
#include "ai/bot/Beginner.h"
#include "ai/bot/Blunder.h"
#include "ai/coach/Judge.h"
#include "ai/coach/Outlook.h"
#include "ai/moves/Mirror.h"
#include "data/content/OpenerBook.h"
#include "game/replay/ReplayCursor.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <ranges>
#include <thread>

using namespace fangkuai;
using namespace fangkuai::bot;
using namespace fangkuai::coach;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

constexpr Pace brisk{300ms};

Player playingFor(Aim aim, Pace pace = brisk)
{
    return Player::withSkill({{3'000}, pace}, aim);
}

std::vector<RecordedTurn> everyTurnOf(const Replay& replay)
{
    std::vector<RecordedTurn> turns;
    forEachTurn(replay, [&](RecordedTurn turn) { turns.push_back(std::move(turn)); });
    return turns;
}

/// The keys are left out, so that no planted error counts as a slip.
Review reviewAsMeant(const Replay& replay)
{
    std::vector<RecordedTurn> turns = everyTurnOf(replay);
    for (RecordedTurn& turn : turns)
        turn.steering.reset();
    return reviewOf(turnsOf(turns), content::openerIndex()).value();
}

Review reviewOfGame(const Player& player, GameKind kind, int pieces)
{
    return reviewAsMeant(gameOfKind(kind, player, 7, pieces));
}

int meanOutlookOf(const Player& player, GameKind kind, int pieces)
{
    OutlookCurve curve;
    int sum = 0;
    for (const RecordedTurn& turn : everyTurnOf(gameOfKind(kind, player, 7, pieces)))
        sum += curve.after(turn);
    return sum / pieces;
}

void tap(Playthrough& playthrough, Action action)
{
    playthrough.advanceTo(playthrough.now() + 100ms);
    playthrough.apply(Seat::First, KeyChange{KeyChange::Kind::Press, action});
    playthrough.apply(Seat::First, KeyChange{KeyChange::Kind::Release, action});
}

/// Finds \a plan as the quiz does, by its cells.
std::optional<Plan> planLike(const Plan& plan, const Problem& problem)
{
    return planOn(problem, plan.placement.piece.type, problem.rules().cells(plan.placement.piece), plan.placement.spin);
}

Plan mirrorImageOf(const Plan& plan, const Problem& mirrored)
{
    const Cells cells = mirrorImage(mirrored.rules().cells(plan.placement.piece));
    const PieceType type = plan.useHold ? *mirrored.position().pieceAfterHold() : mirrored.queue.front().type;
    return planOn(mirrored, type, cells, plan.placement.spin).value();
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

    static void addEveryGame()
    {
        QTest::addColumn<GameKind>("kind");
        for (const GameInfo& info : allGames())
            QTest::newRow(info.name.data()) << info.kind;
    }

private slots:
    void aPlantedBlunderIsFoundAndCanBeTriedAgain_data() { addEveryGame(); }
    void aPlantedBlunderIsFoundAndCanBeTriedAgain()
    {
        QFETCH(GameKind, kind);
        constexpr int blunder = 5;
        const Replay replay = gameOfKind(kind, blunderingAt(blunder, playingFor(infoOf(kind).aim)), 7, blunder);
        const Review review = reviewAsMeant(replay);
        QVERIFY(!review.mistakes.empty());
        const Mistake& mistake = review.mistakes.back();
        QCOMPARE(mistake.pieceNumber, blunder);
        QVERIFY(mistake.problem.isValid());
        QCOMPARE(review.summary.moves, blunder);
        QVERIFY(review.summary.bySeverity[indexOf(mistake.severity())] > 0);
        QCOMPARE(review.summary.focus, mistake.reason);
        QVERIFY(review.moments.at(blunder - 1).outlook < review.moments.at(blunder - 2).outlook);

        const Game game = Playthrough::takeOver(replay, mistake.appearedAt).match().game();
        QVERIFY(game.board() == mistake.problem.board);
        QCOMPARE(game.tally().pieces, blunder - 1);
        QVERIFY(isStillInReach(Position::of(game).value(), mistake.advice.variation.front().plan));
    }

    void theAdvisedMovePassesAndTheListedOneFails_data() { addEveryGame(); }
    void theAdvisedMovePassesAndTheListedOneFails()
    {
        QFETCH(GameKind, kind);
        const Review review = reviewOfGame(slippingIn(100, playingFor(infoOf(kind).aim)), kind, 8);
        QVERIFY(std::ranges::any_of(review.mistakes, &Mistake::isCertain));
        for (const Mistake& mistake : review.mistakes | std::views::take(2)) {
            const Problem& problem = mistake.problem;
            const Plan& advised = mistake.advice.variation.front().plan;
            const Ruling ruling = judge(problem, planLike(mistake.played.plan, problem).value(), mistake.proficiency,
                                        content::openerIndex())
                                      .value();
            QVERIFY(!ruling.passes());
            // What the player did next can only lessen a loss.
            QVERIFY(ruling.loss >= mistake.loss);
            QVERIFY(judge(problem, planLike(advised, problem).value(), mistake.proficiency, content::openerIndex())
                        .value()
                        .passes());
            const Plan hint = advise(problem, mistake.proficiency).value().variation.front().plan;
            QVERIFY(judge(problem, hint, mistake.proficiency, content::openerIndex()).value().passes());

            if (const std::optional<Problem> mirrored = problem.mirrored(); mirrored && mistake.isCertain) {
                QVERIFY(!judge(*mirrored, mirrorImageOf(mistake.played.plan, *mirrored), mistake.proficiency,
                               content::openerIndex())
                             .value()
                             .passes());
                QVERIFY(judge(*mirrored, mirrorImageOf(advised, *mirrored), mistake.proficiency, content::openerIndex())
                            .value()
                            .passes());
                QVERIFY(judge(*mirrored, advise(*mirrored, mistake.proficiency).value().variation.front().plan,
                              mistake.proficiency, content::openerIndex())
                            .value()
                            .passes());
            }
        }
    }

    void accuracyFallsAsErrorsRise_data()
    {
        QTest::addColumn<GameKind>("kind");
        // These cover each kind of search once. The benchmark has every game.
        for (const GameKind kind : {GameKind::Classic, GameKind::Sprint, GameKind::Master})
            QTest::newRow(infoOf(kind).name.data()) << kind;
    }
    void accuracyFallsAsErrorsRise()
    {
        QFETCH(GameKind, kind);
        int before = 101;
        for (const int percent : {0, 15, 30}) {
            const int accuracy =
                reviewOfGame(slippingIn(percent, playingFor(infoOf(kind).aim)), kind, 14).summary.accuracy;
            QVERIFY(accuracy < before);
            QVERIFY(percent > 0 || accuracy >= 95);
            before = accuracy;
        }
    }

    void inUltraTidyPlayWithoutSpinsScoresLess()
    {
        constexpr int pieces = 21;
        const Review spinning = reviewOfGame(playingFor(infoOf(GameKind::Ultra).aim), GameKind::Ultra, pieces);
        const Review tidy = reviewOfGame(playingFor(Aim::StackCleanly), GameKind::Ultra, pieces);
        QVERIFY(tidy.summary.accuracy + 5 < spinning.summary.accuracy);
        QVERIFY(tidy.moments.back().outlook < spinning.moments.back().outlook);
    }

    void inSprintAnyClearIsAsGoodAsAQuad()
    {
        QCOMPARE(reviewOfGame(playingFor(Aim::Survive), GameKind::Sprint, 14).mistakes.size(), 0);
    }

    void theCurveFollowsWhatWinsTheGame()
    {
        constexpr int pieces = 60;
        const auto gainFromSpeed = [](GameKind kind) {
            const Aim aim = infoOf(kind).aim;
            return meanOutlookOf(playingFor(aim), kind, pieces) - meanOutlookOf(playingFor(aim, {900ms}), kind, pieces);
        };
        for (const GameKind kind : {GameKind::Sprint, GameKind::Ultra, GameKind::Dig})
            QVERIFY(gainFromSpeed(kind) > 5);
        QCOMPARE(gainFromSpeed(GameKind::Practice), 0);

        for (const GameKind kind : {GameKind::Marathon, GameKind::Dig, GameKind::Console, GameKind::Practice}) {
            const Aim amiss = kind == GameKind::Dig ? Aim::Score : Aim::Survive;
            QVERIFY2(meanOutlookOf(playingFor(infoOf(kind).aim), kind, pieces)
                         > meanOutlookOf(playingFor(amiss), kind, pieces),
                     infoOf(kind).name.data());
        }
    }

    void aProblemHasThePiecesThatShowedAndThoseThatCame_data() { addEveryGame(); }
    void aProblemHasThePiecesThatShowedAndThoseThatCame()
    {
        QFETCH(GameKind, kind);
        const std::vector<RecordedTurn> turns = everyTurnOf(gameOfKind(kind, playingFor(infoOf(kind).aim), 7, 12));
        const Problem& first = turns.front().problem;
        QCOMPARE(first.seen, infoOf(kind).rules->dealing.previews + 1);
        QCOMPARE(first.queue.size(), Problem::longestQueue);
        QCOMPARE(first.position().previews.size(), first.seen - 1);

        std::size_t next = 0;
        for (const RecordedTurn& turn : turns) {
            QVERIFY(turn.problem.isValid());
            QCOMPARE(turn.problem.seen, first.seen);
            QVERIFY(next >= first.queue.size() || turn.problem.queue.front() == first.queue[next]);
            next += turn.played.useHold && !turn.problem.heldPiece ? 2 : 1;
        }
    }

    void inFramesATurnBeginsOnceTheRowsHaveGone()
    {
        for (const GameKind kind : {GameKind::Console, GameKind::Master}) {
            const Replay replay = gameOfKind(kind, playingFor(infoOf(kind).aim), 7, 36);
            ReplayCursor replayCursor(replay);
            for (const RecordedTurn& turn : everyTurnOf(replay)) {
                replayCursor.seek(turn.appearedAt);
                const Game& game = replayCursor.match().game();
                QVERIFY(game.board() == turn.problem.board);
                QCOMPARE(game.piece().has_value(), turn.number == 1);
            }
            QVERIFY(replayCursor.match().game().tally().lines > 0);
        }
    }

    void anEditedPositionIsJudgedAsEdited()
    {
        using enum PieceType;
        const Board slot = boardFrom({"XXXX......", "XXX...XXXX", "XXXX.XXXXX"});
        Playthrough playthrough(Setup::of(GameKind::Practice, 1));
        playthrough.apply(Seat::First, SetBoard{slot.cells()});
        playthrough.apply(Seat::First, SetQueue{{T, O, L, J, S, Z, I}});
        tap(playthrough, Action::Drop);
        const Review review = reviewOf(playthrough.replay(), content::openerIndex()).value();
        QCOMPARE(review.mistakes.size(), 1);
        QVERIFY(review.mistakes.front().problem.board == slot);
        QCOMPARE(review.mistakes.front().reason, Reason::CoversHole);
    }

    void theLastMovesOfAWonGameAreNotJudged()
    {
        Setup setup = Setup::of(GameKind::Sprint, 7);
        setup.goal = goals::ClearLines{3};
        const Review review =
            reviewOf(gamePlayedBy(playingFor(Aim::Survive), setup, 100), content::openerIndex()).value();
        QCOMPARE(review.summary.moves, std::ssize(review.moments) - 6);
    }

    void aLostGameSinksToNothing()
    {
        Playthrough playthrough(Setup::of(GameKind::Classic, 1));
        while (!playthrough.match().isOver())
            tap(playthrough, Action::Drop);
        const Review review = reviewOf(playthrough.replay(), content::openerIndex()).value();
        QVERIFY(review.moments.front().outlook > 70);
        QCOMPARE(review.moments.back().outlook, 0);
        QVERIFY(review.summary.accuracy <= 15);
        QVERIFY(std::ranges::is_sorted(review.mistakes, {}, &Mistake::pieceNumber));
    }

    void everyMoveOfAVeryLongGameIsJudged()
    {
        constexpr int pieces = 1'600;
        const Player player = blunderingAt(pieces, playingFor(Aim::Survive));
        const Review review = reviewOfGame(player, GameKind::Classic, pieces);
        QCOMPARE(review.moments.size(), pieces);
        QCOMPARE(review.summary.moves, pieces);
        QCOMPARE(review.mistakes.back().pieceNumber, pieces);
    }

    void ofTooManyMistakesTheCostliestAreListed()
    {
        Review review;
        for (int piece = 1; piece <= 2 * int{Review::mostMistakes}; ++piece) {
            Mistake mistake;
            mistake.pieceNumber = piece;
            mistake.loss = piece % 2 == 0 ? 6 : 20;
            review.add(mistake);
        }
        QCOMPARE(review.mistakes.size(), Review::mostMistakes);
        QCOMPARE(std::ranges::count(review.mistakes, 6, &Mistake::loss), 0);
        QVERIFY(std::ranges::is_sorted(review.mistakes, {}, &Mistake::pieceNumber));
    }

    void resultsComeInOrderAndAlikeOnAnyNumberOfCores()
    {
        constexpr int pieces = 8;
        const Replay replay = gameOfKind(GameKind::Ultra, {beginner(1).choose, brisk}, 1, pieces);
        const Review whole = reviewOf(replay, content::openerIndex(), Urgency::Background).value();
        QVERIFY(!whole.mistakes.empty());
        int reports = 0;
        const auto check = [&, caller = std::this_thread::get_id()](const Review& soFar, int total) {
            QVERIFY(std::this_thread::get_id() == caller);
            QCOMPARE(total, pieces);
            QCOMPARE(soFar.summary.moves, ++reports);
            QVERIFY(std::ranges::equal(soFar.moments, std::span(whole.moments).first(reports)));
            QVERIFY(std::ranges::equal(soFar.mistakes, std::span(whole.mistakes).first(soFar.mistakes.size())));
        };
        QVERIFY(reviewOf(replay, content::openerIndex(), Urgency::Awaited, {}, check) == whole);
        QCOMPARE(reports, pieces);
    }

    void itCanBeStopped()
    {
        const Replay replay = gameOfKind(GameKind::Sprint, {beginner(1).choose, brisk}, 1, 30);
        for (const Urgency urgency : {Urgency::Awaited, Urgency::Background}) {
            std::stop_source stop;
            int reports = 0;
            const auto stopAtTheSecond = [&](const Review&, int) {
                if (++reports == 2)
                    stop.request_stop();
            };
            QVERIFY(!reviewOf(replay, content::openerIndex(), urgency, stop.get_token(), stopAtTheSecond));
            QCOMPARE(reports, 2);
            QVERIFY(!reviewOf(replay, content::openerIndex(), urgency, stop.get_token()));
        }
    }

    void aGameWithoutAMoveHasAnEmptyReview()
    {
        QVERIFY(reviewOf(Playthrough(Setup::of(GameKind::Versus)).replay(), content::openerIndex()).value()
                == Review());
    }

    void theScorecardGradesLossesAndFocusesOnAHabit()
    {
        Scorecard card;
        card.addMove(0);
        QCOMPARE(card.summary().accuracy, 100);
        QVERIFY(!card.summary().focus);
        card.addMistake(100, Reason::TopsOut);
        QCOMPARE(card.summary().focus, Reason::TopsOut);
        for (const int loss : {8, 14, 15, 24, 25})
            card.addMistake(loss, Reason::CoversHole);
        card.addMistake(90, std::nullopt);
        QVERIFY(card.summary().bySeverity == (std::array{2, 2, 3}));
        QCOMPARE(card.summary().byReason[indexOf(Reason::CoversHole)], 5);
        QCOMPARE(card.summary().focus, Reason::CoversHole);

        // The flaws are 0, 0, 0.393 and 0.993. Their mean of 0.347 gives 100 / 2^(0.277 + 0.981).
        for (const int shortfall : {0, 4, 40})
            card.addMove(shortfall);
        QCOMPARE(card.summary().accuracy, 42);
    }
};

FANGKUAI_TEST(ReviewTest, QCoreApplication)
#include "ReviewTest.moc"
