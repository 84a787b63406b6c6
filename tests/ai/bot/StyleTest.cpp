#include "ai/bot/BeamSearch.h"
#include "ai/bot/PerfectClears.h"
#include "ai/bot/Search.h"
#include "ai/bot/SelfPlay.h"
#include "game/core/Finesse.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <set>

using namespace fangkuai;
using namespace fangkuai::bot;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

const Rows opener{"XX....XXXX", "XXX...XXXX", "XXXX..XXXX", "XXX...XXXX"};

/// Returns each ordered choice of four pieces from a bag.
std::set<std::vector<PieceType>> queuesOfFour()
{
    std::set<std::vector<PieceType>> queues;
    auto bag = allPieceTypes;
    do {
        queues.emplace(bag.begin(), bag.begin() + 4);
    } while (std::ranges::next_permutation(bag).found);
    return queues;
}

Game openerWith(const std::vector<PieceType>& queue)
{
    return {modernRules(), {.board = boardFrom(opener), .queue = unturned(queue), .queueEnds = true}};
}

Tally watched(GameKind kind, int level, const Skill& skill, int pieces)
{
    Setup setup = Setup::of(kind, 2);
    setup.level = level;
    Playthrough playthrough(setup);
    playInTime(playthrough, {Player::withSkill(skill, setup.info().aim)}, afterPieces(pieces));
    return playthrough.match().game().tally();
}

} // namespace

/// Points, perfect clears and finesse: how the computer plays when it is in no danger.
class StyleTest : public QObject {
    Q_OBJECT

private slots:
    void marathonIsPlayedForQuadsAndSpins()
    {
        const Tally tally = watched(GameKind::Marathon, 1, {{.nodes = 3'000}, {500ms}}, 100);
        QCOMPARE(tally.pieces, 100);
        QCOMPARE_GE(tally.lines, 30);
        QCOMPARE_GE(100 * linesInQuadsOrSpins(tally), 80 * tally.lines);
    }

    void aTallStackCountsForLessAsGravityRises()
    {
        const auto valueAt = [](int level) {
            const Game game = gameOf(modernRules(), "O", repeated("XXX.......", 12), {.level = level});
            const BeamSearch search(Position::of(game).value(), Evaluation(Aim::Score));
            return search.best(std::array{Candidate{{{modernRules().landed(game.board(), *game.piece())}}}}, 1)->value;
        };
        QCOMPARE_GT(valueAt(10), valueAt(11));
        QCOMPARE_GT(valueAt(11), valueAt(14));
    }

    void aSpinIsWorthMoreThanTwoPlainLines()
    {
        const Game game = gameOf(modernRules(), "T O L J S Z", {"XXXX......", "XXX...XXXX", "XXXX.XXXXX"});
        const BeamSearch search(Position::of(game).value(), Evaluation(Aim::Score));
        const std::vector<Plan> plans = search.best(search.candidates(), 2'000).value().plans;
        QVERIFY(std::ranges::any_of(plans, [](const Plan& plan) { return plan.placement.spin == Spin::Full; }));
    }

    void itTakesEveryPerfectClearOfTheOpener_data()
    {
        QTest::addColumn<int>("aim");
        QTest::newRow("attack") << static_cast<int>(Aim::Attack);
        QTest::newRow("score") << static_cast<int>(Aim::Score);
    }

    void itTakesEveryPerfectClearOfTheOpener()
    {
        QFETCH(int, aim);
        int taken = 0;
        for (const std::vector<PieceType>& queue : queuesOfFour()) {
            Game game = openerWith(queue);
            const Evaluation evaluation(static_cast<Aim>(aim));
            if (!perfectClearInSight(Position::of(game).value(), evaluation.aim()).empty())
                playAlone(game, evaluation, {.nodes = 1}, 3);
            taken += game.tally().perfectClears;
        }
        QCOMPARE(taken, 514);
    }

    void aLineToAPerfectClearCanBePlayedAsItIs()
    {
        Game game = gameOf(modernRules(), "S I I L O", {"XXXXXX....", "XXXXXX...."});
        const std::vector<Plan> plans = perfectClearInSight(Position::of(game).value(), Aim::Score);
        QVERIFY(std::ranges::any_of(plans, &Plan::useHold));
        for (const Plan& plan : plans)
            QVERIFY(carryOut(game, plan));
        QCOMPARE(game.tally().perfectClears, 1);
    }

    void aPerfectClearIsNotSoughtWhereItGainsNothing()
    {
        Position position = Position::of(gameOf(modernRules(), "O O T", {"XXXXXX....", "XXXXXX...."})).value();
        QCOMPARE(perfectClearInSight(position, Aim::Attack).size(), 2);
        QVERIFY(perfectClearInSight(position, Aim::Dig).empty());
        position.waitingGarbage = 1;
        QVERIFY(perfectClearInSight(position, Aim::Attack).empty());
    }

    void everyDropTakesTheFewestPresses()
    {
        for (const PieceType type : allPieceTypes) {
            const Position position = Position::of(gameOf(modernRules(), std::string(1, letterOf(type)))).value();
            for (const auto& [plan, bias] : BeamSearch(position, Evaluation(Aim::Score)).candidates()) {
                const Route route = findRoute(position, plan, Sides::TappedOrHeld).value();
                const auto presses = std::ranges::count_if(
                    route, [](const RouteStep& step) { return finesseCost(step.key.action) > 0; });
                if (plan.placement.spin == Spin::None)
                    QCOMPARE(presses, std::ssize(shortestKeys(modernRules(), plan.placement.piece)));
            }
        }
    }

    void itMakesNoFinesseFaultAndKeepsItsPace_data()
    {
        QTest::addColumn<int>("level");
        QTest::addColumn<int>("pieceTime");
        QTest::addColumn<bool>("patient");
        QTest::newRow("slowly") << 1 << 2000 << true;
        QTest::newRow("two a second") << 1 << 500 << false;
        QTest::newRow("twenty a second") << 1 << 50 << false;
        QTest::newRow("level 7") << 7 << 500 << false;
        QTest::newRow("level 11") << 11 << 500 << false;
        QTest::newRow("level 14") << 14 << 500 << false;
    }

    void itMakesNoFinesseFaultAndKeepsItsPace()
    {
        QFETCH(int, level);
        QFETCH(int, pieceTime);
        QFETCH(bool, patient);
        constexpr int pieces = 40;
        Setup setup = Setup::of(GameKind::Marathon, 2);
        setup.level = level;
        const Skill skill{{.nodes = 500}, {Millis(pieceTime), patient}};
        Playthrough playthrough(setup);
        playInTime(playthrough, {Player::withSkill(skill, Aim::Score)}, afterPieces(pieces));
        QCOMPARE(playthrough.match().game().tally().pieces, pieces);
        QCOMPARE(playthrough.match().game().tally().finesseFaults, 0);
        QVERIFY(playthrough.now() <= Millis(pieceTime) * pieces * 11 / 10);
    }

    void aSlideThatIsCutShortIsTakenUpAgain()
    {
        Playthrough playthrough(Setup::of(GameKind::Marathon, 2));
        const Player player = Player::withSkill({{.nodes = 500}, {500ms}}, Aim::Score);
        const Actor meddler = [&, last = Duration()]() mutable {
            if (playthrough.now() >= last + 700ms) {
                playthrough.releaseAllKeys();
                last = playthrough.now();
            }
            return last + 700ms;
        };
        playInTime(playthrough, std::array{meddler, actorFor(playthrough, Seat::First, player)}, afterPieces(30));
        QVERIFY(playthrough.now() < 25s);
    }

    void aSearchInFramesGivesALineThroughThePreviews_data()
    {
        QTest::addColumn<GameKind>("kind");
        QTest::newRow("console") << GameKind::Console;
        QTest::newRow("master") << GameKind::Master;
    }

    void aSearchInFramesGivesALineThroughThePreviews()
    {
        QFETCH(GameKind, kind);
        const Rules& rules = *infoOf(kind).rules;
        Position position = Position::of(gameOf(rules, "T O")).value();
        position.previews = queueFrom("O L I");
        const auto search = Search::of(position, Evaluation(infoOf(kind).aim));
        const std::vector<Candidate> candidates = search->candidates();
        const SearchResult result = search->best(candidates, 1'000).value();
        QCOMPARE(std::ranges::count(candidates, result.plans.at(0), &Candidate::plan), 1);

        std::string letters;
        Board board = position.board;
        for (const Plan& plan : result.plans) {
            const Piece& piece = plan.placement.piece;
            letters += letterOf(piece.type);
            QVERIFY(rules.fits(board, piece) && rules.landed(board, piece) == piece);
            board.place(rules.cells(piece), piece.type);
            board.removeFullRows();
        }
        QCOMPARE(letters, "TOLI");
    }
};

FANGKUAI_TEST(StyleTest, QCoreApplication)
#include "StyleTest.moc"
