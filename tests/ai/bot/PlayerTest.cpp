#include "ai/bot/BeamSearch.h"
#include "ai/bot/PlainSearch.h"
#include "ai/bot/Sparring.h"
#include "ai/moves/Perft.h"
#include "game/core/Notation.h"
#include "game/replay/ReplayCursor.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <cmath>
#include <set>

using namespace fangkuai;
using namespace fangkuai::bot;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

constexpr SearchSettings quick{.nodes = 300};

std::array<const Rules*, 4> continuousRules()
{
    return {&classicRules(), &basicRules(), &modernRules(), &leagueRules()};
}

/// Returns ragged columns, riddled with caves. Some reach the place where pieces appear.
Board randomBoard(Random& random)
{
    const int tallest = 2 + random.below(random.below(2) == 0 ? 8 : 23);
    const int percentFilled = 25 + random.below(65);
    Board board;
    for (int x = 0; x < Board::width; ++x) {
        for (int y = std::max(tallest - random.below(6), 0); y-- > 0;) {
            if (random.below(100) < percentFilled)
                board.set({x, y}, Cell::O);
        }
    }
    board.removeFullRows();
    return board;
}

std::string pictureOf(const Rules& rules, const Board& board, PieceType type)
{
    std::string text = std::string(rules.name) + ' ' + letterOf(type);
    for (const std::string& row : rowsOf(board))
        text += '\n' + row;
    return text;
}

Plan planFor(const Game& game, Aim aim, const SearchSettings& settings = quick)
{
    return choosePlan(Position::of(game).value(), Evaluation(aim), settings).value();
}

bool landsAsPlanned(const Rules& rules, const Plan& plan, const Lock& lock)
{
    return rules.cells(lock.piece) == rules.cells(plan.placement.piece) && lock.clear.spin == plan.placement.spin;
}

const Rows doubleSlot{"XXXX......", "XXX...XXXX", "XXXX.XXXXX"};

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void perftGivesThePublishedCounts()
    {
        using enum PieceType;
        const std::array queue{I, O, L, J};
        const std::array<std::uint64_t, 4> leaves{17, 153, 5'266, 188'374};
        for (std::size_t length = 1; length <= queue.size(); ++length)
            QCOMPARE(perft(std::span(queue).first(length)), leaves[length - 1]);
        // A T that can arrive with and without a spin counts once.
        QCOMPARE(perft(std::array{I, T, O}), plainPerft(std::array{I, T, O}));
    }

    void theGeneratorAgreesWithAPlainSearch_data()
    {
        QTest::addColumn<Flips>("flips");
        QTest::newRow("quarter turns") << Flips::Barred;
        QTest::newRow("flips too") << Flips::Allowed;
    }

    void theGeneratorAgreesWithAPlainSearch()
    {
        QFETCH(Flips, flips);
        Random random(1);
        std::array<int, 3> roofedBySpin{};
        for (const Rules* rules : continuousRules()) {
            const PlacementGenerator generator(*rules, flips);
            for (int round = 0; round < (rules->set.isLikeModern() ? 700 : 150); ++round) {
                const Board board = randomBoard(random);
                const PieceType type = round % 3 == 0 ? PieceType::T : allPieceTypes[random.below(7)];
                // Every other piece is already on its way, as when a hint is asked for.
                const Piece start = rules->spawned(type, random.below(4)).moved({0, round % 2 * -random.below(16)});

                std::set<std::pair<Cells, Spin>> expected;
                std::set<Cells> places;
                for (const Placement& placement : plainPlacements(*rules, board, start, flips)) {
                    expected.emplace(rules->cells(placement.piece), placement.spin);
                    places.insert(rules->cells(placement.piece));
                    roofedBySpin[indexOf(placement.spin)] += board.roofs(rules->cells(placement.piece)) ? 1 : 0;
                }
                std::multiset<std::pair<Cells, Spin>> found;
                generator.placements(Field(board), start).forEach([&](const Placement& placement) {
                    found.emplace(rules->cells(placement.piece), placement.spin);
                });
                QVERIFY2(std::ranges::equal(found, expected), pictureOf(*rules, board, type).c_str());
                QCOMPARE(generator.countPlaces(Field(board), start), std::ssize(places));
            }
        }
        QVERIFY(std::ranges::min(roofedBySpin) > 30); // The boards do call for tucks and both kinds of spin.
    }

    void everyRouteLandsWhereItSays()
    {
        Random random(2);
        int roofed = 0;
        int routeless = 0;
        for (int round = 0; round < 180; ++round) {
            const Rules& rules = *continuousRules()[std::array{0, 1, 2, 2, 3, 3}[round % 6]];
            const Game game(rules, {.seed = random.next(), .board = randomBoard(random)});
            if (!game.piece())
                continue;
            for (const auto& [plan, bias] : BeamSearch(*Position::of(game), Evaluation(Aim::Attack)).candidates()) {
                const bool isRoofed = game.board().roofs(rules.cells(plan.placement.piece));
                if (!isRoofed && random.below(20) != 0)
                    continue;
                Game copy = game;
                const std::optional<Lock> lock = carryOut(copy, plan);
                // A piece that locks out scores nothing, not even its spin.
                QVERIFY2(!lock || copy.isOver() || landsAsPlanned(rules, plan, *lock),
                         pictureOf(rules, game.board(), plan.placement.piece.type).c_str());
                // Only the lock move limit may stand in the way.
                QVERIFY2(lock || rules.lockDelay, pictureOf(rules, game.board(), plan.placement.piece.type).c_str());
                roofed += isRoofed ? 1 : 0;
                routeless += lock ? 0 : 1;
            }
        }
        QVERIFY(roofed > 200);
        QVERIFY(routeless < roofed / 20);
    }

    void everyPlanLandsWhereItSaidWhileGravityPulls_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<int>("level");
        QTest::addColumn<int>("pieceTime");
        QTest::addColumn<bool>("patient");
        for (const GameInfo& info : allGames()) {
            if (!info.hasTwoSeats() && info.rules->continuous() != nullptr)
                QTest::newRow(info.name.data()) << QByteArray(info.name.data()) << info.levels.least << 400 << false;
        }
        QTest::newRow("classic, slowly") << QByteArray("classic") << 1 << 2000 << true;
        QTest::newRow("ultra, slowly") << QByteArray("ultra") << 1 << 2000 << true;
        QTest::newRow("level 8") << QByteArray("practice") << 8 << 2000 << true;
        QTest::newRow("level 13") << QByteArray("marathon") << 13 << 500 << false;
        QTest::newRow("level 20") << QByteArray("practice") << 20 << 500 << false;
    }

    void everyPlanLandsWhereItSaidWhileGravityPulls()
    {
        QFETCH(QByteArray, name);
        QFETCH(int, level);
        QFETCH(int, pieceTime);
        QFETCH(bool, patient);
        constexpr int pieces = 25;
        const GameInfo& info = infoOf(gameNamed(name.toStdString()).value());
        const int variant = info.kind == GameKind::Journey ? Variant::alone : info.variants.back().number;
        Setup setup = Setup::ofVariant(info.kind, variant, 5);
        setup.level = level;
        Playthrough playthrough(setup);
        const Player inner = Player::withSkill({quick, {Millis(pieceTime), patient}}, setup.info().aim);
        std::vector<Plan> plans;
        const auto choose = [&](const Position& position) { return plans.emplace_back(inner.choose(position)); };
        playInTime(playthrough, {Player{choose, inner.pace}}, afterPieces(pieces));

        std::size_t locks = 0;
        for (const Event& event : ReplayCursor(playthrough.replay()).advanceTo(playthrough.now())) {
            if (event.kind == Event::Kind::Locked)
                QVERIFY(landsAsPlanned(*setup.info().rules, plans.at(locks++), event.lock));
        }
        QCOMPARE(locks, pieces);
    }

    void itSpinsATIntoItsSlot()
    {
        Game game = gameOf(modernRules(), "T O L J S Z", doubleSlot);
        playAlone(game, Evaluation(Aim::Attack), quick, 8);
        QVERIFY(game.tally().clears[indexOf(Spin::Full)][2] > 0);
    }

    void itHoldsThePieceThatWouldKillIt()
    {
        Game game = gameOf(modernRules(), "S I", repeated("XXXXXXXXX.", 19));
        QVERIFY(planFor(game, Aim::Survive).useHold);
        QCOMPARE(carryOut(game, planFor(game, Aim::Survive)).value().clear.rows, 4);
    }

    void waitingGarbageRisesInTheSearch()
    {
        Position position = Position::of(gameOf(modernRules(), "O O O", repeated(".XXXXXXXX.", 14))).value();
        const auto isDoomed = [&](int waiting) {
            position.waitingGarbage = waiting;
            position.previews.resize(2);
            position.canHold = false;
            const BeamSearch search(position, Evaluation(Aim::Attack));
            return search.best(search.candidates(), 1'000).value().doomed;
        };
        QVERIFY(!isDoomed(0));
        QVERIFY(isDoomed(8));
    }

    void itOutlastsSteadyPressure()
    {
        constexpr int pieces = 300;
        const Chooser choose = chooserOf(Evaluation(Aim::Attack), {.nodes = 2'000});
        for (const int seed : {1, 2})
            QCOMPARE(piecesSurvived(choose, 70, seed, pieces), pieces);
    }

    void aLostPositionStillGetsAPlan()
    {
        for (const Rules* rules : continuousRules()) {
            Game game = gameOf(*rules, "O O O O O O O O", repeated(".XXXXXXXX.", rules->visibleRows - 2));
            playAlone(game, Evaluation(Aim::Survive), quick, 50);
            QVERIFY(game.isOver());
        }
    }

    void itSeesNothingBeyondThePreviews()
    {
        const Game one = gameOf(modernRules(), "S Z O L J I T T T", doubleSlot, {.seed = 1});
        const Game other = gameOf(modernRules(), "S Z O L J I O O O", doubleSlot, {.seed = 2});
        QCOMPARE(Position::of(one)->previews.size(), 5);
        QVERIFY(planFor(one, Aim::Attack) == planFor(other, Aim::Attack));
    }

    void theSearchKeepsToItsBudgetAndCanBeStopped()
    {
        const Position position = Position::of(calmGame(modernRules(), 3)).value();
        const BeamSearch search(position, Evaluation(Aim::Attack));
        for (const int nodes : {1'000, 8'000})
            QVERIFY((Range<int>{nodes / 2, nodes + 100}.contains(search.best(search.candidates(), nodes)->nodes)));

        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!choosePlan(position, Evaluation(Aim::Attack), {}, stop.get_token()));
    }

    void eachAimIsPlayedForItsOwnEnd()
    {
        const auto after = [](int pieces, Aim aim, int digRows) {
            Game game = calmGame(modernRules(), 4, digRows);
            playAlone(game, Evaluation(aim), {.nodes = 1'000}, pieces);
            return game;
        };
        QVERIFY(after(70, Aim::Attack, 0).tally().attack >= 35);
        const Game dug = after(36, Aim::Dig, 10);
        QCOMPARE(dug.board().garbageRows(), 0);
        const Game clean = after(50, Aim::StackCleanly, 0);
        QVERIFY(clean.tally().clears[indexOf(Spin::None)][4] >= 2);
        for (const Rules* rules : {&classicRules(), &basicRules()}) {
            Game game = calmGame(*rules, 4);
            playAlone(game, Evaluation(Aim::Survive), quick, 150);
            QVERIFY(!game.isOver() && game.board().stackHeight() < 9);
        }
    }

    void speedsOutOfRangeAreTheNearestInIt()
    {
        QCOMPARE(skillAtSpeed(0).pace.pieceTime, 2000ms);
        QCOMPARE(skillAtSpeed(std::nan("")).pace.pieceTime, 2000ms);
        QCOMPARE(skillAtSpeed(1e9).pace.pieceTime, 50ms);
    }
};

FANGKUAI_TEST(PlayerTest, QCoreApplication)
#include "PlayerTest.moc"
