#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <sstream>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

Game console(std::string_view queue, const Rows& rows = {}, GameOptions options = {})
{
    return gameOf(consoleRules(), queue, rows, std::move(options));
}

/// The origin of \a piece is its pivot. It does not wait as a first piece does, and an O follows it.
Game placed(const Piece& piece, const Rows& rows = {}, int level = 0, std::int64_t score = 0)
{
    return console("O", rows, {.level = level, .piece = piece, .tally = {.score = score}});
}

/// The O lies in columns 4 and 5.
Piece oAtRow(int bottom)
{
    return {PieceType::O, 0, {5, bottom + 1}};
}

/// The piece fills \a rows rows in frame 3 if Down is held, and the soft drop pays nothing.
Game aboutToClear(int rows, int level = 0, std::int64_t score = 0)
{
    return placed({PieceType::I, 1, {9, 1}}, repeated("XXXXXXXXX.", rows), level, score);
}

Cells cellsAround(Point pivot, const std::string& offsets)
{
    Cells cells;
    std::istringstream text(offsets);
    for (Point& p : cells) {
        char comma = 0;
        text >> p.x >> comma >> p.y;
        p = p + pivot;
    }
    return sorted(cells);
}

} // namespace

class ConsoleRulesTest : public QObject {
    Q_OBJECT

private slots:
    void piecesAppearAndTurnAboutTheirPivot()
    {
        const std::vector<std::pair<std::string, std::vector<std::string>>> shapes{
            {"T", {"-1,0 0,0 1,0 0,-1", "0,1 -1,0 0,0 0,-1", "0,1 -1,0 0,0 1,0", "0,1 0,0 1,0 0,-1"}},
            {"J", {"-1,0 0,0 1,0 1,-1", "0,1 0,0 -1,-1 0,-1", "-1,1 -1,0 0,0 1,0", "0,1 1,1 0,0 0,-1"}},
            {"L", {"-1,0 0,0 1,0 -1,-1", "-1,1 0,1 0,0 0,-1", "1,1 -1,0 0,0 1,0", "0,1 0,0 0,-1 1,-1"}},
            {"Z", {"-1,0 0,0 0,-1 1,-1", "1,1 0,0 1,0 0,-1"}},
            {"S", {"0,0 1,0 -1,-1 0,-1", "0,1 0,0 1,0 1,-1"}},
            {"I", {"-2,0 -1,0 0,0 1,0", "0,2 0,1 0,0 0,-1"}},
            {"O", {"-1,0 0,0 -1,-1 0,-1"}},
        };
        for (const auto& [letter, rotations] : shapes) {
            Game game = console(letter);
            for (std::size_t turns = 0; turns <= 4; ++turns) {
                QCOMPARE(game.rules().cells(*game.piece()), cellsAround({5, 19}, rotations[turns % rotations.size()]));
                play(game, "rotate frames:2");
            }
        }
    }

    void aBlockedTurnNeverKicks()
    {
        for (const Piece piece :
             {Piece{PieceType::T, 3, {0, 5}}, {PieceType::T, 1, {9, 5}}, {PieceType::T, 2, {5, 0}}}) {
            Game game = placed(piece);
            play(game, "rotate frames:2 rotate-back frames:2");
            QCOMPARE(game.piece(), piece);
        }
    }

    void clockwiseWinsOverATurnBackInTheSameFrame()
    {
        Game game = console("T");
        play(game, "rotate-back rotate frames:3");
        QCOMPARE(game.piece()->rotation, 1);
    }

    void aFrameShiftsThenTurnsThenFalls()
    {
        Game offTheWall = placed({PieceType::T, 3, {0, 5}});
        play(offTheWall, "rotate right frames:1");
        QCOMPARE(offTheWall.piece(), (Piece{PieceType::T, 0, {1, 5}}));

        Game aboveTheFloor = placed({PieceType::T, 2, {5, 1}}, {}, 29);
        play(aboveTheFloor, "rotate frames:1");
        QCOMPARE(lastLock(aboveTheFloor).piece, (Piece{PieceType::T, 3, {5, 1}}));
    }

    /// The O starts in column 4.
    void shifting_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("column");
        QTest::newRow("once on the press") << "+right frames:16" << 5;
        QTest::newRow("again 16 frames later") << "+right frames:17" << 6;
        QTest::newRow("not before 6 more") << "+right frames:22" << 6;
        QTest::newRow("again after 6 more") << "+right frames:23" << 7;
        QTest::newRow("a new press empties the charge") << "+right frames:15 -right frames:1 +right frames:16" << 6;
        QTest::newRow("right wins over left") << "+left +right frames:1" << 5;
        QTest::newRow("even a later left shifts right") << "+right frames:5 +left frames:1" << 6;
        QTest::newRow("left inherits the charge") << "+left +right frames:10 -right frames:7" << 4;
        QTest::newRow("down stops it") << "+down +right frames:30" << 4;
        QTest::newRow("down freezes the charge") << "+right frames:10 +down frames:20 -down frames:6" << 5;
        QTest::newRow("and the charge goes on after") << "+right frames:10 +down frames:20 -down frames:7" << 6;
    }

    void shifting()
    {
        QFETCH(QString, steps);
        Game game = console("O");
        play(game, steps.toStdString());
        QTEST(leftmostColumn(game), "column");
    }

    void aBlockedShiftFillsTheCharge()
    {
        Game game = placed(oAtRow(1), {"...X......", "..........", ".........."});
        play(game, "frames:46 +left frames:2");
        QCOMPARE(game.piece(), oAtRow(0));
        play(game, "frames:1");
        QCOMPARE(leftmostColumn(game), 3);
    }

    void theChargeOutlastsAReleaseAndTheDelayToTheNextPiece()
    {
        Game game = placed({PieceType::O, 0, {1, 1}}, {}, 29);
        play(game, "left frames:3 +right");
        playUntilEntry(game);
        QCOMPARE(leftmostColumn(game), 4);
        play(game, "frames:1");
        QCOMPARE(leftmostColumn(game), 5);
    }

    void theChargeDoesNotGrowBetweenPieces()
    {
        Game game = placed(oAtRow(0));
        play(game, "+down frames:3 -down +right");
        const FrameNumber entry = playUntilEntry(game);
        QCOMPARE(playUntil(game, [](const Game& now) { return leftmostColumn(now) == 5; }), entry + 16);
    }

    void softDrop_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("rows");
        QTest::newRow("a tap is too short") << "down frames:10" << 0;
        QTest::newRow("not before two frames") << "+down frames:2" << 0;
        QTest::newRow("two frames after the press") << "+down frames:3" << 1;
        QTest::newRow("not in between") << "+down frames:4" << 1;
        QTest::newRow("then every second frame") << "+down frames:9" << 4;
        QTest::newRow("a release ends it") << "+down frames:4 -down frames:10" << 1;
        QTest::newRow("a direction ends it for good") << "+down frames:4 left frames:10" << 1;
        QTest::newRow("none starts beside a direction") << "+left +down frames:1 -left frames:10" << 0;
        QTest::newRow("a push restarts the timer") << "+down frames:3 -down frames:47" << 1;
        QTest::newRow("which then runs out") << "+down frames:3 -down frames:48" << 2;
    }

    void softDrop()
    {
        QFETCH(QString, steps);
        Game game = placed(oAtRow(15));
        play(game, steps.toStdString());
        QTEST(15 - bottomRow(game), "rows");
    }

    void aSoftDropEndsWithItsPiece()
    {
        Game game = placed(oAtRow(0));
        play(game, "+down frames:3");
        playUntilEntry(game);
        play(game, "frames:47");
        QCOMPARE(bottomRow(game), 18);
    }

    void gravityFollowsItsTable()
    {
        constexpr std::array framesForARow{48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4,
                                           4,  3,  3,  3,  2,  2,  2,  2,  2, 2, 2, 2, 2, 2, 1};
        for (int level = 0; level <= 29; ++level) {
            Game game = placed(oAtRow(15), {}, level);
            QCOMPARE(playUntil(game, [](const Game& now) { return bottomRow(now) == 13; }), 2 * framesForARow[level]);
        }
    }

    void aPieceLocksAtItsFirstBlockedStepWhateverItDoesMeanwhile()
    {
        Game game = placed(oAtRow(0));
        play(game, "frames:40 left rotate");
        QCOMPARE(playUntilLock(game), 48);
    }

    void onlyTheFirstPieceWaits96Frames()
    {
        const auto hasFallen = [](const Game& now) { return bottomRow(now) < 18; };
        for (const auto& [level, framesForARow] : {std::pair(0, 48), {29, 1}}) {
            Game game = console("O O", {}, {.level = level});
            QCOMPARE(playUntil(game, hasFallen), 97);
            playUntilLock(game);
            const FrameNumber entry = playUntilEntry(game);
            QCOMPARE(playUntil(game, hasFallen), entry + framesForARow);
        }
    }

    void downEndsThatWaitInItsOwnFrame()
    {
        Game game = console("O");
        play(game, "frames:60 down frames:1");
        QCOMPARE(bottomRow(game), 17);
    }

    void softDropPoints_data()
    {
        QTest::addColumn<int>("before");
        QTest::addColumn<int>("pushes");
        QTest::addColumn<int>("after");
        QTest::newRow("one push pays nothing") << 0 << 1 << 0;
        QTest::newRow("one less than the pushes") << 0 << 2 << 1;
        QTest::newRow("a last digit of 15 carries") << 7 << 9 << 15;
        QTest::newRow("one of 16 loses 6") << 7 << 10 << 10;
        QTest::newRow("7 and 12") << 7 << 13 << 13;
        QTest::newRow("a long drop from nothing") << 0 << 19 << 12;
        QTest::newRow("up to a hundred") << 95 << 5 << 99;
        QTest::newRow("into a hundred") << 95 << 9 << 100;
        QTest::newRow("both faults") << 1299 << 19 << 1310;
    }

    void softDropPoints()
    {
        QFETCH(int, before);
        QFETCH(int, pushes);
        Game game = placed(oAtRow(pushes - 1), {}, 0, before);
        play(game, "+down");
        QCOMPARE(playUntilLock(game), 1 + 2 * pushes);
        QTEST(static_cast<int>(game.tally().score), "after");
    }

    void onlyTheSoftDropThatLocksIsPaid()
    {
        Game game = placed(oAtRow(10));
        play(game, "+down frames:13 -down frames:1 +down");
        playUntilLock(game);
        QCOMPARE(game.tally().score, 4);
    }

    void theSoftDropIsPaidBeforeTheRows()
    {
        Game game = placed(oAtRow(8), {"XXXX..XXXX"}, 0, 55);
        play(game, "+down");
        playUntilLock(game);
        QCOMPARE(game.tally().score, 55 + 8 + 40);
    }

    void rowsPayByTheLevel()
    {
        for (const int level : {0, 9, 19}) {
            for (const auto& [rows, points] : {std::pair(1, 40), {2, 100}, {3, 300}, {4, 1200}}) {
                Game game = aboutToClear(rows, level);
                playUntilLock(game);
                QCOMPARE(game.tally().lines, rows);
                QCOMPARE(game.tally().score, points * (level + 1));
                QCOMPARE(game.tally().attack, 0);
            }
        }
    }

    void aClearThatRaisesTheLevelIsPaidAtTheNewOne()
    {
        Game game = console("I I I", repeated("XXXXX.XXXX", 12));
        for (const auto& [level, points] : {std::pair(0, 1200), {0, 1200}, {1, 2400}}) {
            play(game, "rotate");
            playUntilLock(game);
            QCOMPARE(lastLock(game).points, points);
            QCOMPARE(game.level(), level);
            playUntilEntry(game);
        }
    }

    void theFirstRiseDependsOnTheStartAndTheRestComeEveryTenLines()
    {
        for (const auto& [start, lines] :
             {std::pair(0, 10), {5, 60}, {9, 100}, {10, 100}, {15, 100}, {16, 110}, {19, 140}, {25, 200}, {29, 200}}) {
            for (const auto& [beyond, rises] : {std::pair(-1, 0), {0, 1}, {9, 1}, {10, 2}, {55, 6}})
                QCOMPARE(consoleRules().levelling.afterLock({.start = start, .lines = lines + beyond}), start + rises);
        }
    }

    void theScoreStopsAtSixNines()
    {
        Game game = aboutToClear(4, 0, 999'000);
        playUntilLock(game);
        QCOMPARE(game.tally().score, 999'999);
    }

    void theEntryDelayGrowsWithThePivotsRow()
    {
        constexpr std::array delays{10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18, 18, 18, 18, 18, 18};
        for (int row = 0; row < 20; ++row) {
            Game game = placed({PieceType::I, 0, {2, row}}, repeated("X.........", row));
            const FrameNumber lock = playUntilLock(game);
            QCOMPARE(playUntilEntry(game), lock + delays[row]);
        }
    }

    void aClearKeepsABeatOfFourFrames_data()
    {
        QTest::addColumn<int>("row");
        QTest::addColumn<int>("lock");
        QTest::addColumn<int>("beat");
        QTest::newRow("three frames early") << 0 << 3 << 12;
        QTest::newRow("on the beat") << 0 << 6 << 12;
        QTest::newRow("just missed") << 0 << 7 << 16;
        QTest::newRow("higher up") << 2 << 5 << 16;
        QTest::newRow("near the top") << 14 << 3 << 20;
    }

    void aClearKeepsABeatOfFourFrames()
    {
        QFETCH(int, row);
        QFETCH(int, lock);
        QFETCH(int, beat);
        Rows rows = repeated("X.........", row + 1);
        rows.front() = "....XXXXXX";
        Game game = placed({PieceType::I, 0, {2, row}}, rows);
        play(game, "frames:" + std::to_string(lock - 3) + " +down");
        QCOMPARE(playUntilLock(game), lock);
        QCOMPARE(game.tally().lines, 1);
        QCOMPARE(playUntil(game, [](const Game& now) { return now.board().fullRows().none(); }), beat + 16);
        QCOMPARE(playUntilEntry(game), beat + 21);
    }

    void cellsThatLockAboveTheTopVanish()
    {
        Game game = placed({PieceType::I, 1, {0, 19}}, repeated("X.........", 18));
        playUntilLock(game);
        QCOMPARE(game.board().stackHeight(), 20);
        QCOMPARE(game.board().at({0, 19}), Cell::I);
        QVERIFY(playUntilEntry(game) > 0);
    }

    void aPieceAppearsInsideTheStackAndOnlyItsLockEndsTheGame()
    {
        const Rows tower = repeated("....XX....", 20);
        Game game = console("O", tower, {.tally = {.score = 7}});
        play(game, "left frames:96");
        QCOMPARE(game.piece(), oAtRow(18));
        play(game, "frames:1");
        QVERIFY(game.isOver() && !game.piece());
        QCOMPARE(rowsOf(game.board()), tower);
        QCOMPARE(game.tally().score, 7);
        QCOMPARE(game.tally().pieces, 1);
    }

    void anOverlappingPieceMayMoveOut()
    {
        Game game = console("O", repeated("....X.....", 20));
        play(game, "right frames:2 +down");
        playUntilLock(game);
        QVERIFY(!game.isOver());
        QCOMPARE(rowsOf(game.board()).back(), std::string("....XOO..."));
    }

    void thereIsNeverAGhost() { QVERIFY(consoleRules().ghostBelowLevel <= consoleRules().levelling.starts.least); }

    void theWaitForAnICountsThePiecesSinceTheLast()
    {
        Game game = console("O T S I O", {}, {.level = 29});
        for (const int wait : {1, 2, 3, 0, 1}) {
            QCOMPARE(game.tally().waitForI, wait);
            playUntilLock(game);
            playUntilEntry(game);
        }
        QCOMPARE(game.tally().longestWaitForI, 3);
    }

    void onlyQuadsCountAsLinesInQuads()
    {
        Game game = console("I I", repeated("XXXXX.XXXX", 7), {.level = 9});
        for (const int lines : {4, 7}) {
            play(game, "rotate");
            playUntilLock(game);
            QCOMPARE(game.tally().lines, lines);
            QCOMPARE(game.tally().linesInQuads(), 4);
            playUntilEntry(game);
        }
    }
};

FANGKUAI_TEST(ConsoleRulesTest, QCoreApplication)
#include "ConsoleRulesTest.moc"
