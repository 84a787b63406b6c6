#include "ai/moves/FloodFill.h"
#include "ai/bot/PlainSearch.h"
#include "ai/moves/PlacementGenerator.h"
#include "game/core/Random.h"
#include "support/Suite.h"

#include <QTest>

#include <set>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

/// Returns a board of exactly that \a height, with many caves near its top and no full row.
Board cavernousBoard(int height, Random& random)
{
    Board board;
    for (int y = 0; y < height; ++y) {
        const int gap = random.below(Board::width);
        for (int x = 0; x < Board::width; ++x) {
            if (x != gap && (random.below(height - y + 2) > 1 || x == (gap + 3) % Board::width))
                board.set({x, y}, Cell::O);
        }
    }
    return board;
}

template <class Places>
int countIn(const Field& field, const PieceShapes& shapes)
{
    EmptyCells<typename Places::Word> empty;
    empty.assign(field);
    int count = 0;
    for (const Places& places : FloodFill<Places>(empty, shapes, nullptr).spread().resting())
        count += places.bitCount();
    return count;
}

} // namespace

class FloodFillTest : public QObject {
    Q_OBJECT

private slots:
    /// The generator chooses its lanes by the processor, so on any one machine it would leave some untried.
    void everyKindOfLanesFindsWhatAPlainSearchDoes()
    {
        Random random(1);
        const Rules& rules = leagueRules();
        const PlacementGenerator generator(rules, Flips::Allowed);
        for (int height = 1; height <= 16; ++height) {
            for (int round = 0; round < 28; ++round) {
                const Board board = cavernousBoard(height, random);
                const Field field(board);
                const Piece start = rules.spawned(allPieceTypes[round % 7]);
                std::set<Cells> places;
                for (const Placement& placement : plainPlacements(rules, board, start, Flips::Allowed))
                    places.insert(rules.cells(placement.piece));

                const PieceShapes shapes(start.type, rules, Flips::Allowed);
                QCOMPARE(generator.countPlaces(field, start), std::ssize(places));
                QCOMPARE((countIn<Lanes<std::int32_t, 16>>(field, shapes)), std::ssize(places));
                if (height <= EmptyCells<std::int16_t>::exactRows)
                    QCOMPARE((countIn<Lanes<std::int16_t, 16>>(field, shapes)), std::ssize(places));
            }
        }
    }

    /// Each rule set has its own boxes, and some stick far into the floor and the walls.
    void everyPieceReachesTheFloorAndBothWalls()
    {
        Board roofed;
        for (const int x : {0, 1, 8, 9})
            roofed.set({x, 4}, Cell::O);
        for (const Rules* rules : {&classicRules(), &basicRules(), &modernRules(), &leagueRules()}) {
            for (const Board& board : {Board(), roofed}) {
                for (const PieceType type : allPieceTypes) {
                    const Piece start = rules->spawned(type);
                    std::set<Cells> expected;
                    for (const Placement& placement : plainPlacements(*rules, board, start, Flips::Barred))
                        expected.insert(rules->cells(placement.piece));
                    std::set<Cells> found;
                    PlacementGenerator(*rules).placements(Field(board), start).forEach([&](const Placement& placement) {
                        found.insert(rules->cells(placement.piece));
                    });
                    QVERIFY2(found == expected, rules->name.data());
                }
            }
        }
    }

    void noPlacementOverlapsOrLeavesAFieldThatIsFullToItsTop()
    {
        Random random(2);
        int found = 0;
        for (int round = 0; round < 140; ++round) {
            // Garbage has pushed the sides up, and left the middle free.
            Board board = cavernousBoard(26 + round % 10, random);
            for (int y = 15; y < Board::height; ++y) {
                for (int x = 3; x <= 6; ++x)
                    board.set({x, y}, Cell::Empty);
            }
            const Piece start = modernRules().spawned(allPieceTypes[round % 7]);
            bool areSound = true;
            generatorFor(rulesets::modern).placements(Field(board), start).forEach([&](const Placement& placement) {
                const Cells cells = modernRules().cells(placement.piece);
                areSound &= board.fits(cells) && highestRow(cells) < Field::height;
                ++found;
            });
            QVERIFY(areSound);
        }
        QCOMPARE_GT(found, 1000);
    }
};

FANGKUAI_TEST(FloodFillTest, QCoreApplication)
#include "FloodFillTest.moc"
