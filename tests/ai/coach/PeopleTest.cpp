#include "Problems.h"
#include "ai/bot/Blunder.h"
#include "ai/bot/PerfectClears.h"
#include "ai/coach/Clarity.h"
#include "ai/coach/Review.h"
#include "ai/coach/SetUps.h"
#include "ai/moves/InstantPlay.h"
#include "ai/people/Model.h"
#include "ai/people/ModelWeights.h"
#include "data/content/OpenerBook.h"
#include "support/Printing.h"
#include "support/Suite.h"

#include <numeric>
#include <set>

using namespace fangkuai;
using namespace fangkuai::coach;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// Plays a game of Practice from a position, key by key.
class ScriptedGame {
public:
    ScriptedGame(const Rows& rows, std::string_view queue)
    {
        playthrough_.apply(Seat::First, SetBoard{boardFrom(rows).cells()});
        playthrough_.apply(Seat::First, SetQueue{typesOf(queueFrom(queue))});
    }

    /// Brings the piece to the cells that are marked `p`, and drops it after the \a pause.
    ScriptedGame& place(const Rows& picture, Millis pause = 100ms, Spin spin = Spin::None)
    {
        const Game& game = playthrough_.match().game();
        const Problem problem{.kind = GameKind::Practice, .board = game.board(), .queue = {{game.piece()->type}}};
        const Plan plan = planOn(problem, game.piece()->type, cellsMarked(picture, "p"), spin).value();
        for (const Action action : tapsOf(game, routeTo(game, plan.placement).value())) {
            playthrough_.advanceTo(playthrough_.now() + (action == Action::Drop ? pause : 100ms));
            for (const auto kind : {KeyChange::Kind::Press, KeyChange::Kind::Release})
                playthrough_.apply(Seat::First, KeyChange{kind, action});
        }
        return *this;
    }

    [[nodiscard]] std::vector<RecordedTurn> turns() const
    {
        std::vector<RecordedTurn> all;
        forEachTurn(playthrough_.replay(), [&](RecordedTurn turn) { all.push_back(std::move(turn)); });
        return all;
    }

    [[nodiscard]] Ruling rulingOnTheFirst(Proficiency proficiency) const
    {
        return judge(Sequel(turns()), {proficiency, {100ms, 500ms}}, content::openerIndex()).value();
    }

private:
    Playthrough playthrough_{Setup::of(GameKind::Practice, 1)};
};

Player personOf(people::Strength strength)
{
    return {[strength](const Position& position) { return people::likeliestMove(position, strength); }, {500ms}};
}

Review reviewOfGame(GameKind kind, const Player& player, int pieces, int seed = 7)
{
    return reviewOf(gameOfKind(kind, player, seed, pieces), content::openerIndex()).value();
}

RecordedTurn turnOf(int number, const Rows& rows, Clear clear)
{
    return {.number = number,
            .problem = problemFrom(GameKind::Versus, "O", rows),
            .clear = clear,
            .startsAfresh = number == 1};
}

const Rows notch{"XXX..XXXX.", "XXX..XXXX."};

} // namespace

class PeopleTest : public QObject {
    Q_OBJECT

private slots:
    void theWeightsFitTheInputs()
    {
        const std::array queue{Dealt{PieceType::T}};
        const people::View view{.rules = &modernRules(), .queue = queue};
        const people::Inputs inputs(view, false);
        QCOMPARE(inputs.ofMove({modernRules().spawned(PieceType::T)}, inputs.ofTurn({}).end()).end(),
                 people::ModelWeights::shape.rowCount);
    }

    void aPlaceThatCanBeReachedWithAndWithoutASpinIsOfferedOnce()
    {
        const Game game = gameOf(modernRules(), "T T", {"......X...", ".....XX...", "XXXXXXX.XX", "XXXXXXXXX."});
        const Position position = Position::of(game).value();
        std::set<Cells> places;
        for (const people::Guess& guess : people::guessesIn(position, people::Strength::Regular))
            places.insert(modernRules().cells(guess.plan.placement.piece));
        QCOMPARE_LT(places.size(), people::guessesIn(position, people::Strength::Regular).size());
        QCOMPARE(people::likeliestMoves(position, people::Strength::Regular, 100).size(), places.size());
    }

    void theModelMakesTheMovesThatAnyoneWould()
    {
        const auto guessIn = [](std::string_view queue, const Rows& picture) {
            const Position position = problemFrom(GameKind::Versus, queue, stackIn(picture)).position();
            return sorted(
                modernRules().cells(people::likeliestMove(position, people::Strength::Regular).placement.piece));
        };
        for (const auto& [queue, picture] : {std::pair("T O L J S Z", Rows{"XXXX......", "XXXpppXXXX", "XXXXpXXXXX"}),
                                             {"I O L J S Z", repeated("XXXXXXXXXp", 4)},
                                             {"O S Z S Z S", {"XXXppXXXX.", "XXXppXXXX."}}})
            QCOMPARE(guessIn(queue, picture), cellsMarked(picture, "p"));
    }

    void theModelAloneKeepsAGameGoingAndAttacks()
    {
        const Replay replay = gameOfKind(GameKind::Practice, personOf(people::Strength::Strong), 7, 200);
        const Tally tally = Playthrough::takeOver(replay, replay.log.back().at).match().game().tally();
        QCOMPARE(tally.pieces, 200);
        QVERIFY(tally.attack > 70);
    }

    void proficiencyComesFromHabits()
    {
        using enum Proficiency;
        QCOMPARE(Habits().proficiency(), Beginner);
        QCOMPARE((Habits{.pieces = 100, .holds = 2, .quads = 1, .tSpins = 1}.proficiency()), Beginner);
        QCOMPARE((Habits{.pieces = 100, .holds = 20}.proficiency()), Stacker);
        QCOMPARE((Habits{.pieces = 14, .tSpins = 2}.proficiency()), Spinner);
        const Habits expert{.pieces = 1000, .tSpins = 70};
        QCOMPARE(expert.proficiency(), Expert);
        QCOMPARE(expert.followedBy({.pieces = 3000, .holds = 900}, Aim::StackCleanly), expert);
        QCOMPARE(expert.followedBy({.pieces = 4000, .holds = 900}, Aim::Attack),
                 (Habits{.pieces = 1000, .holds = 180, .tSpins = 14}));
    }

    void aWastedTIsAMistakeOnlyForThoseWhoSpin()
    {
        const Rows picture{"........p.", "XXXX...ppp", "XXX...XXXX", "XXXX.XXXXX"};
        const Problem problem = problemFrom(GameKind::Versus, "T O L J S Z", stackIn(picture));
        const auto rulingAt = [&](Proficiency proficiency) {
            return judge(problem, planCovering(problem, cellsMarked(picture, "p")), proficiency, content::openerIndex())
                .value();
        };
        QCOMPARE(rulingAt(Proficiency::Spinner).fault.value().reason, Reason::WastesTSpin);
        QVERIFY(rulingAt(Proficiency::Stacker).passes());
        QVERIFY(rulingAt(Proficiency::Beginner).passes());
        QCOMPARE(rulingAt(Proficiency::Beginner).shortfall, rulingAt(Proficiency::Spinner).shortfall);
    }

    void nobodyIsBlamedForALongPerfectClear()
    {
        const Rows picture{"pp........", "pp........", "XXXX......", "XXXX......", "XXXX......", "XXXX......"};
        const Problem problem = problemFrom(GameKind::Versus, "O I I O L L", stackIn(picture));
        const Plan played = planCovering(problem, cellsMarked(picture, "p"));
        const Ruling ruling = judge(problem, played, Proficiency::Expert, content::openerIndex()).value();
        QVERIFY(ruling.passes() || ruling.fault->reason != Reason::MissesPerfectClear);
        QVERIFY(!bot::perfectClearInSight(problem.position(), Aim::Attack).empty());
    }

    void theKeysTellASlipFromAChoice()
    {
        const auto rulingAfter = [](Millis pause) {
            return ScriptedGame(notch, "O L J I T S")
                .place({"..pp......", "..pp......", notch[0], notch[1]}, pause)
                .rulingOnTheFirst(Proficiency::Stacker);
        };
        const Explanation slip = rulingAfter(100ms).fault.value();
        QVERIFY(slip.isSlip);
        QCOMPARE(sorted(slip.advice.variation.front().cells()), cellsMarked({"...pp.....", "...pp....."}, "p"));
        QVERIFY(!rulingAfter(1500ms).fault.value().isSlip);

        // From the far wall, no single key leads to a better place.
        const Rows ledge{"X.XX.XX..X", "XXXXXXX..X"};
        const Ruling far = ScriptedGame(ledge, "O L J I T S")
                               .place({"pp........", "pp........", ledge[0], ledge[1]})
                               .rulingOnTheFirst(Proficiency::Stacker);
        QVERIFY(!far.fault.value().isSlip);
    }

    void nineInTenPlantedSlipsAreCaughtAndNoneIsCertain()
    {
        std::ptrdiff_t planted = 0;
        std::ptrdiff_t caught = 0;
        for (const GameKind kind : {GameKind::Sprint, GameKind::Ultra}) {
            std::vector<int> slips;
            const Review review =
                reviewOfGame(kind, sealingBySlips(10, personOf(people::Strength::Regular), slips), 70);
            planted += std::ssize(slips);
            for (const Mistake& mistake : review.mistakes) {
                caught += mistake.isSlip ? std::ranges::count(slips, mistake.pieceNumber) : 0;
                QVERIFY(!mistake.isSlip || !mistake.isCertain);
            }
        }
        QVERIFY(planted >= 10);
        QVERIFY(10 * caught >= 9 * planted);
    }

    void aHoleThatThePlayerThenUsesIsNoMistake()
    {
        const Rows base{"X...XXXXXX", "XX.XXXXXXX"};
        ScriptedGame game(base, "O L T J S Z");
        game.place({"pp........", "pp........", base[0], base[1]}, 1500ms);
        const Ruling before = game.rulingOnTheFirst(Proficiency::Beginner);
        game.place({".........p", ".......ppp", base[0], base[1]})
            .place({".ppp......", "..p......."}, 100ms, Spin::Full);
        const Ruling after = game.rulingOnTheFirst(Proficiency::Beginner);
        QVERIFY(after.passes());
        QVERIFY(after.shortfall <= before.shortfall);
    }

    void theCostIsWhatReallyHappened()
    {
        ScriptedGame game(notch, "O I I I I I");
        game.place({"..pp......", "..pp......", notch[0], notch[1]}, 1500ms);
        QCOMPARE(game.rulingOnTheFirst(Proficiency::Stacker).cost, (Cost{Cost::Unit::RowsBlocked, 2}));

        std::set<Cost::Unit> units;
        for (const GameKind kind : {GameKind::Sprint, GameKind::Practice}) {
            std::vector<int> slips;
            for (const Mistake& mistake :
                 reviewOfGame(kind, sealingBySlips(20, personOf(people::Strength::Regular), slips), 70).mistakes) {
                QVERIFY(mistake.cost.amount > 0);
                QVERIFY(mistake.cost.unit
                        != (kind == GameKind::Sprint ? Cost::Unit::PiecesToMend : Cost::Unit::TenthsToMend));
                units.insert(mistake.cost.unit);
            }
        }
        QVERIFY(units.contains(Cost::Unit::PiecesToMend) && units.contains(Cost::Unit::TenthsToMend));
    }

    void anOpenerAndAWideWellCountOnceTheyHavePaidOff()
    {
        SetUps opener;
        for (int number = 1; number <= 13; ++number)
            opener.follow(turnOf(number, {}, {}));
        QVERIFY(!opener.cover(3));
        SetUps burned = opener;
        burned.follow(turnOf(14, {}, {.rows = 1}));
        burned.follow(turnOf(15, {}, {2, Spin::Full}));
        QVERIFY(!burned.cover(3));
        opener.follow(turnOf(14, {}, {2, Spin::Full}));
        QVERIFY(opener.cover(1) && opener.cover(14) && !opener.cover(15));

        for (const bool isWide : {true, false}) {
            SetUps well;
            const Rows rows = repeated(isWide ? "XXXXXX...." : "XX.XXXXXX.", 9);
            for (int number = 1; number <= 24; ++number)
                well.follow(turnOf(number, rows, number > 20 ? Clear{.rows = 1, .combo = number - 21} : Clear()));
            QCOMPARE(well.cover(2), isWide);
        }
    }

    void aReviewSaysWhatWentWellAndWhyItWasLost()
    {
        const Review won = reviewOfGame(GameKind::Practice, personOf(people::Strength::Strong), 40);
        QCOMPARE(won.praise.at(0).kind, Praise::Kind::TSpins);
        QVERIFY(won.praise[0].count >= won.habits.tSpins);
        QVERIFY(!won.defeat);

        const Player slow{personOf(people::Strength::Casual).choose, {2500ms}};
        const Defeat buried = reviewOfGame(GameKind::Versus, slow, 30).defeat.value();
        QCOMPARE(buried.cause, Defeat::Cause::Garbage);
        QVERIFY(buried.heightAtFirst <= 10 && buried.garbageRows >= 5);

        const Review careless =
            reviewOfGame(GameKind::Marathon, slippingIn(100, personOf(people::Strength::Casual)), 200);
        QCOMPARE(careless.defeat.value().cause, Defeat::Cause::Holes);
        QCOMPARE(careless.keyMistakes().size(), mostKeyMistakes);
        QVERIFY(std::ranges::all_of(careless.keyMistakes(), &Mistake::isClearCut));
    }

    void aMistakeIsClearCutOnlyIfNothingSpeaksForIt()
    {
        const Rows picture{"......pppp", ".........X", "aaaa.....X", "XXXX.....X", "XXX...XXXX", "XXXX.XXXXX"};
        const Problem problem = problemFrom(GameKind::Practice, "I O L J S Z", stackIn(picture), PieceType::O);
        const auto planAt = [&](const char* mark) { return planCovering(problem, cellsMarked(picture, mark)); };
        const Explanation fault{Reason::CoversHole, stepOf(problem.turn(), planAt("p")),
                                adviceOf(problem, std::array{planAt("a")}, Proficiency::Beginner)};
        constexpr int loss = 20;
        QVERIFY(isClearCut(problem, fault, loss, Proficiency::Beginner));
        // The slot for a T is still there, which matters only to someone who might use it.
        QVERIFY(!isClearCut(problem, fault, loss, Proficiency::Spinner));

        Explanation clearing = fault;
        clearing.played.clear.rows = 1;
        QVERIFY(!isClearCut(problem, clearing, loss, Proficiency::Beginner));
        Explanation twisting = fault;
        twisting.advice.variation.at(2).keys = {{Action::Down}, {Action::Rotate}};
        QVERIFY(!isClearCut(problem, twisting, loss, Proficiency::Beginner));
    }

    void aSoundMoveLosesNoAccuracyForBeingOdd()
    {
        const Player computer = Player::withSkill({{10'000}, {300ms}}, Aim::Attack);
        QVERIFY(reviewOfGame(GameKind::Practice, computer, 50).summary.accuracy >= 95);
    }

    void droppingEveryPieceWhereItAppearsScoresNextToNothing()
    {
        for (const GameInfo& info : allGames()) {
            const Review review = reviewOfGame(info.kind, neverSteering({300ms}), 30);
            QVERIFY2(review.summary.accuracy <= 15, info.name.data());
            QVERIFY(review.mistakes.empty());
        }
    }
};

FANGKUAI_TEST(PeopleTest, QCoreApplication)
#include "PeopleTest.moc"
