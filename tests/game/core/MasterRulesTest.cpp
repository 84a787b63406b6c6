#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

constexpr int twentyG = 500;
const std::string emptyRow = "..........";

Game master(std::string_view queue, const Rows& rows = {}, GameOptions options = {})
{
    return gameOf(masterRules(), queue, rows, std::move(options));
}

/// The origin of \a piece is the top left cell of its box. A T follows it.
Game masterPlaced(const Piece& piece, const Rows& rows = {}, int level = 0)
{
    return master("T", rows, {.level = level, .piece = piece});
}

/// The O lies in columns 4 and 5.
Piece masterOAtRow(int bottom)
{
    return {PieceType::O, 0, {3, bottom + 2}};
}

/// Returns a game in which a piece locked in frame 1. A T appears in frame 31, from column 3.
Game betweenPieces(const Rows& rows = {}, int level = 0)
{
    Game game = masterPlaced({PieceType::O, 0, {7, 2}}, rows, level);
    play(game, "down frames:1");
    return game;
}

/// The piece in play fills \a rows rows, and one cell of the stack remains.
Game masterAboutToClear(int rows, int level, std::int64_t score = 0)
{
    Rows stack = repeated("XXXXXXXXX.", rows);
    stack.insert(stack.begin(), "X.........");
    return master("T", stack, {.level = level, .piece = Piece{PieceType::I, 1, {7, 3}}, .tally = {.score = score}});
}

bool hasEnded(const Game& game)
{
    return game.isOver();
}

Rows floating(const std::string& row, int y)
{
    Rows rows = repeated(emptyRow, y + 1);
    rows.front() = row;
    return rows;
}

/// Returns the points for each of \a pieces O pieces that are left alone at 20G, from level 500.
std::vector<std::int64_t> pointsOfOs(const Rows& rows, int pieces)
{
    Game game = master("O O O", rows, {.level = twentyG});
    std::vector<std::int64_t> points;
    for (; pieces > 0; --pieces) {
        playUntilLock(game);
        points.push_back(lastLock(game).points);
    }
    return points;
}

struct Checkpoint {
    int level;
    std::int64_t score;
    FrameNumber frame;
};

using Checkpoints = std::vector<Checkpoint>;
const Checkpoints justInTime{{300, 12'000, 15'300}, {500, 40'000, 27'000}, {999, 126'000, 48'600}};

void reach(Grading& grading, const Checkpoint& checkpoint)
{
    grading.noteLock({checkpoint.level - 1, checkpoint.level}, checkpoint.score,
                     masterRules().frames()->timeOf(checkpoint.frame));
}

Grade gradeAfter(const Checkpoints& checkpoints)
{
    Grading grading;
    for (const Checkpoint& checkpoint : checkpoints)
        reach(grading, checkpoint);
    return grading.grade();
}

} // namespace

class MasterRulesTest : public QObject {
    Q_OBJECT

private slots:
    void piecesAppearAndTurnInTheirBox()
    {
        const std::vector<std::pair<std::string, std::vector<std::string>>> shapes{
            {"T", {".../XXX/.X.", ".X./XX./.X.", ".../.X./XXX", ".X./.XX/.X."}},
            {"J", {".../XXX/..X", ".X./.X./XX.", ".../X../XXX", ".XX/.X./.X."}},
            {"L", {".../XXX/X..", "XX./.X./.X.", ".../..X/XXX", ".X./.X./.XX"}},
            {"Z", {".../XX./.XX", "..X/.XX/.X."}},
            {"S", {".../.XX/XX.", "X../XX./.X."}},
            {"I", {"..../XXXX/..../....", "..X./..X./..X./..X."}},
            {"O", {".../.XX/.XX"}},
        };
        for (const auto& [letter, rotations] : shapes) {
            Game game = master(letter);
            for (std::size_t turns = 0; turns <= 4; ++turns) {
                QCOMPARE(pictureOfPiece(game, {3, 20}, letter == "I" ? 4 : 3), rotations[turns % rotations.size()]);
                play(game, "rotate frames:2");
            }
        }
    }

    /// The box lies over the last three rows of the picture, from column 3.
    void kicks_data()
    {
        QTest::addColumn<Dealt>("piece");
        QTest::addColumn<QString>("turn");
        QTest::addColumn<Rows>("rows");
        QTest::addColumn<QString>("kick");
        using enum PieceType;
        const Rows topMiddle = floating("....X.....", 2);
        QTest::newRow("right comes first") << Dealt{Z, 0} << "rotate" << floating(".....X....", 2) << "right";
        QTest::newRow("then left") << Dealt{Z, 0} << "rotate" << floating(".....XX...", 2) << "left";
        QTest::newRow("and no farther") << Dealt{Z, 0} << "rotate" << floating("....XXX...", 2) << "fails";
        QTest::newRow("an upright T") << Dealt{T, 3} << "rotate" << floating("...X......", 1) << "right";
        QTest::newRow("never an I") << Dealt{I, 0} << "rotate" << floating(".....X....", 2) << "fails";
        QTest::newRow("T, middle") << Dealt{T, 0} << "rotate" << topMiddle << "fails";
        QTest::newRow("T upside down, middle") << Dealt{T, 2} << "rotate" << topMiddle << "fails";
        QTest::newRow("J, middle") << Dealt{J, 0} << "rotate" << topMiddle << "fails";
        QTest::newRow("J, centre") << Dealt{J, 2} << "rotate" << floating("....X.....", 1) << "fails";
        QTest::newRow("L, middle below") << Dealt{L, 0} << "rotate" << Rows{"....X....."} << "fails";
        QTest::newRow("L, a corner is read first")
            << Dealt{L, 0} << "rotate" << Rows{"...X......", emptyRow, "....X....."} << "right";
        QTest::newRow("J, a corner is read first")
            << Dealt{J, 0} << "rotate-back" << Rows{".....X....", emptyRow, "....X....."} << "left";
        QTest::newRow("J, the middle is read first")
            << Dealt{J, 0} << "rotate" << Rows{"....X.....", emptyRow, "...X......"} << "fails";
    }

    void kicks()
    {
        QFETCH(Dealt, piece);
        QFETCH(QString, turn);
        QFETCH(Rows, rows);
        rows.push_back(emptyRow); // Room for an upright I.
        Game game = masterPlaced({piece.type, piece.rotation, {3, 3}}, rows);
        play(game, turn.toStdString() + " frames:1");
        const QStringList kicks{"left", "none", "right"};
        QTEST(game.piece()->rotation == piece.rotation ? "fails" : kicks.value(game.piece()->origin.x - 2), "kick");
    }

    void aWallKicksButTheFloorDoesNot()
    {
        Game atTheWall = masterPlaced({PieceType::T, 1, {8, 5}});
        play(atTheWall, "rotate frames:1");
        QCOMPARE(atTheWall.piece(), (Piece{PieceType::T, 2, {7, 5}}));

        const Piece flat{PieceType::I, 0, {3, 1}};
        Game onTheFloor = masterPlaced(flat);
        play(onTheFloor, "rotate frames:1");
        QCOMPARE(onTheFloor.piece(), flat);
    }

    void aTurnBackWinsOverClockwiseInTheSameFrame()
    {
        Game game = master("T");
        play(game, "rotate rotate-back frames:3");
        QCOMPARE(game.piece()->rotation, 3);
    }

    void aFrameTurnsThenShiftsThenFalls()
    {
        Game offTheWall = masterPlaced({PieceType::T, 3, {-1, 5}});
        play(offTheWall, "right rotate frames:1");
        QCOMPARE(offTheWall.piece(), (Piece{PieceType::T, 0, {1, 5}}));

        Game overAGap = masterPlaced(masterOAtRow(2), repeated("XXXXX..XXX", 2), twentyG);
        play(overAGap, "right frames:1");
        QCOMPARE(overAGap.piece(), masterOAtRow(0).moved({1, 0}));
    }

    void aTurnThatIsHeldAsAPieceAppearsTurnsIt()
    {
        for (const auto& [keys, rotation] :
             {std::pair("+rotate", 1), {"+rotate-back", 3}, {"+rotate +rotate-back", 3}, {"frames:29 rotate", 1}}) {
            Game game = betweenPieces();
            play(game, keys);
            QCOMPARE(playUntilEntry(game), 31);
            QCOMPARE(game.piece()->rotation, rotation);
            play(game, "frames:5");
            QCOMPARE(game.piece()->rotation, rotation);
        }
    }

    void anInitialTurnThatDoesNotFitIsLeftOut()
    {
        Game game = betweenPieces(floating("....X.....", 20));
        play(game, "+rotate frames:30");
        QCOMPARE(game.piece(), (Piece{PieceType::T, 0, {3, 20}}));
    }

    void aPieceWithoutRoomEndsTheGameUnlessItsInitialTurnFits()
    {
        const Rows rows = floating(".....X....", 19);
        Game lost = betweenPieces(rows);
        const Board before = lost.board();
        QCOMPARE(playUntil(lost, hasEnded), 31);
        QCOMPARE(lost.board(), before);
        QCOMPARE(lost.level(), 1);
        QCOMPARE(lost.tally().pieces, 1);

        Game saved = betweenPieces(rows);
        play(saved, "+rotate frames:30");
        QCOMPARE(saved.piece(), (Piece{PieceType::T, 1, {3, 20}}));
    }

    void theRowAboveTheFieldKeepsItsCells()
    {
        Game game = masterPlaced({PieceType::I, 1, {-2, 20}}, repeated("X.........", 17));
        play(game, "down frames:31");
        QCOMPARE(game.board().at({0, 20}), Cell::I);
        QVERIFY(game.piece());
    }

    /// The O starts in column 4.
    void shifting_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("column");
        QTest::newRow("once on the press") << "+left frames:15" << 3;
        QTest::newRow("again 15 frames later") << "+left frames:16" << 2;
        QTest::newRow("then every frame") << "+left frames:18" << 0;
        QTest::newRow("the later side acts") << "+left frames:5 +right frames:16" << 5;
        QTest::newRow("the earlier starts afresh") << "+left frames:5 +right frames:5 -right frames:15" << 3;
        QTest::newRow("both at once are neither") << "+left +right frames:30" << 4;
        QTest::newRow("until one is let go") << "+left +right frames:30 -left frames:1" << 5;
        QTest::newRow("down does not stop it") << "+down +left frames:16" << 2;
    }

    void shifting()
    {
        QFETCH(QString, steps);
        Game game = master("O");
        play(game, steps.toStdString());
        QTEST(leftmostColumn(game), "column");
    }

    void theChargeRunsThroughTheDelayButForItsLastTwoFrames()
    {
        for (const auto& [press, firstShift] : {std::pair(2, 32), {15, 32}, {16, 33}, {29, 46}, {30, 32}, {31, 32}}) {
            Game game = betweenPieces();
            play(game, "frames:" + std::to_string(press - 2) + " +left");
            QCOMPARE(playUntil(game, [](const Game& now) { return now.piece() && leftmostColumn(now) < 3; }),
                     firstShift);
        }
    }

    void aReleaseWithinThoseTwoFramesCostsNoCharge()
    {
        Game game = betweenPieces();
        play(game, "+left frames:28 -left frames:2 +left frames:3");
        QCOMPARE(leftmostColumn(game), 0);
    }

    void gravityFollowsItsTable()
    {
        const std::vector<std::pair<int, int>> from{
            {0, 4},     {30, 6},     {35, 8},     {40, 10},    {50, 12},   {60, 16},    {70, 32},   {80, 48},
            {90, 64},   {100, 80},   {120, 96},   {140, 112},  {160, 128}, {170, 144},  {200, 4},   {220, 32},
            {230, 64},  {233, 96},   {236, 128},  {239, 160},  {243, 192}, {247, 224},  {251, 256}, {300, 512},
            {330, 768}, {360, 1024}, {400, 1280}, {420, 1024}, {450, 768}, {500, 5120}, {999, 0}};
        for (std::size_t row = 0; row + 1 < from.size(); ++row) {
            for (const int level : {from[row].first, from[row + 1].first - 1}) {
                Game game = master("I", {}, {.level = level});
                for (int frames = 1; frames == 1 || bottomRow(game) > 0; ++frames) { // The piece falls in frame 0 too.
                    QCOMPARE(bottomRow(game), std::max(19 - frames * from[row].second / 256, 0));
                    play(game, "frames:1");
                }
            }
        }
    }

    void restingForgetsThePartOfARowThatWasOwed()
    {
        Game game =
            masterPlaced(masterOAtRow(2), {"....X....."}, 100); // 80 256ths a frame: it lands in frame 4, 64 over.
        play(game, "frames:4 right");
        QCOMPARE(playUntil(game, [](const Game& now) { return bottomRow(now) == 0; }), 8);
    }

    void downFallsARowAFrameUnlessGravityIsFaster()
    {
        for (const auto& [level, rows] : {std::pair(0, 5), {247, 5}, {300, 10}}) {
            Game game = masterPlaced(masterOAtRow(15), {}, level);
            play(game, "+down frames:5");
            QCOMPARE(bottomRow(game), 15 - rows);
        }
    }

    void downNeedsNoNewPressButSkipsTheFrameOfEntry()
    {
        Game game = betweenPieces();
        play(game, "+down frames:30");
        QCOMPARE(bottomRow(game), 18);
        play(game, "frames:1");
        QCOMPARE(bottomRow(game), 17);
    }

    void locking_data()
    {
        QTest::addColumn<int>("row");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("frame");
        QTest::newRow("after 30 frames at rest") << 1 << "" << 30;
        QTest::newRow("the frame of landing is one") << 10 << "" << 30;
        QTest::newRow("shifts and turns gain nothing") << 1 << "frames:20 left rotate" << 30;
        QTest::newRow("a step down starts it anew") << 1 << "frames:20 right" << 50;
        QTest::newRow("down locks at once") << 1 << "frames:4 down" << 5;
        QTest::newRow("even as it lands") << 10 << "down" << 1;
        QTest::newRow("but not beside a side") << 1 << "+down +left frames:9 -left" << 10;
    }

    void locking()
    {
        QFETCH(int, row);
        QFETCH(QString, steps);
        Game game = masterPlaced(masterOAtRow(row), {"XXXXX....."}, twentyG);
        play(game, steps.toStdString());
        QTEST(static_cast<int>(playUntilLock(game)), "frame");
    }

    void framesInTheAirNeitherCountNorResetTheRest()
    {
        Game game = masterPlaced(masterOAtRow(1), {"XXXXX....."});
        play(game, "frames:20 right frames:10 left");
        QCOMPARE(playUntilLock(game), 40);
    }

    void afterAClearTheRowsGoIn44FramesAndAPieceComesIn71()
    {
        Game game = masterAboutToClear(2, 0);
        const FrameNumber lock = playUntilLock(game);
        QCOMPARE(game.tally().lines, 2);
        QCOMPARE(playUntil(game, [](const Game& now) { return now.board().fullRows().none(); }), lock + 44);
        QCOMPARE(playUntilEntry(game), lock + 71);
    }

    void aClearPaysByLevelRowsAndCombo()
    {
        struct Case {
            int level;
            int rows;
            int points;
        };
        for (const Case each : {Case{0, 1, 1},
                                {3, 1, 1},
                                {4, 1, 2},
                                {0, 2, 1 * 2 * 3},
                                {10, 3, 4 * 3 * 5},
                                {400, 4, 101 * 4 * 7},
                                {998, 4, 251 * 4 * 7}}) {
            Game game = masterAboutToClear(each.rows, each.level);
            playUntilLock(game);
            QCOMPARE(game.tally().score, each.points);
        }
    }

    void everyFrameOfDownAddsToAClearAndToNothingElse()
    {
        for (const Rows& rows : {Rows{"XXXX..XXXX"}, Rows()}) {
            Game game = masterPlaced(masterOAtRow(10), rows);
            play(game, "+down frames:4 -down frames:3 +down");
            playUntilLock(game);
            QCOMPARE(game.tally().score, rows.empty() ? 0 : 1 + 10);
        }
    }

    void anEmptyBoardPaysFourTimes() { QCOMPARE(pointsOfOs(repeated("XXXX..XXXX", 2), 1).front(), 126 * 2 * 3 * 4); }

    void theComboGrowsWithEachClearOfSeveralRowsUntilALockClearsNone()
    {
        using Points = std::vector<std::int64_t>;
        const std::string well = "XXXX..XXXX";
        const std::string holed = ".XXX..XXXX";
        QCOMPARE(pointsOfOs({holed, well, well, well, well}, 2), (Points{126 * 2 * 3, 127 * 2 * 5}));
        QCOMPARE(pointsOfOs({holed, well, well, well}, 2), (Points{126 * 2 * 3, 126 * 1 * 3}));
        QCOMPARE(pointsOfOs({well, well, holed, holed, well, well}, 3), (Points{126 * 2 * 3, 0, 127 * 2 * 3}));
    }

    void eachNewPieceRaisesTheLevelExceptAtAStop()
    {
        for (const auto& [before, after] :
             {std::pair(0, 1), {98, 99}, {99, 99}, {100, 101}, {499, 499}, {899, 899}, {997, 998}, {998, 998}}) {
            Game game = betweenPieces({}, before);
            QCOMPARE(game.level(), before);
            playUntilEntry(game);
            QCOMPARE(game.level(), after);
        }
    }

    void aClearPassesAStopAndThatIsReported()
    {
        for (const int level : {96, 99}) {
            Game game = masterAboutToClear(3, level);
            playUntilLock(game);
            QCOMPARE(game.level(), level + 3);
            QCOMPARE(game.takeEvents().back().kind, level == 99 ? Event::Kind::LevelledUp : Event::Kind::Locked);
        }
    }

    void level999EndsTheGameWithItsRowsStillThere()
    {
        Game game = masterAboutToClear(4, 998);
        QCOMPARE(playUntil(game, hasEnded), 30);
        play(game, "wait:5000");
        QCOMPARE(game.level(), 999);
        QCOMPARE(game.board().fullRows().count(), 4U);
        QVERIFY(!game.piece());
    }

    void theLastCheckpointCountsThePointsOfItsOwnLock()
    {
        for (const int before : {125'749, 125'750}) {
            Game game = masterAboutToClear(1, 998, before);
            playUntilLock(game);
            QCOMPARE(game.tally().score, before + 250);
            QCOMPARE(game.grading()->grade(), before == 125'750 ? Grade::GM : Grade::S9);
        }
    }

    void theGhostGoesAtLevel100() { QCOMPARE(masterRules().ghostBelowLevel, 100); }

    void eachGradeBeginsAtItsScore()
    {
        const std::vector<std::pair<std::string_view, int>> from{
            {"8", 400},     {"7", 800},     {"6", 1'400},   {"5", 2'000},    {"4", 3'500},   {"3", 5'500},
            {"2", 8'000},   {"1", 12'000},  {"S1", 16'000}, {"S2", 22'000},  {"S3", 30'000}, {"S4", 40'000},
            {"S5", 52'000}, {"S6", 66'000}, {"S7", 82'000}, {"S8", 100'000}, {"S9", 120'000}};
        Grading grading;
        std::string_view last = "9";
        for (const auto& [name, score] : from) {
            reach(grading, {1, score - 1, 0});
            QCOMPARE(nameOf(grading.grade()), last);
            QCOMPARE(grading.scoreForNext(), score);
            reach(grading, {1, score, 0});
            QCOMPARE(grading.grade(), gradeNamed(name));
            last = name;
        }
        QVERIFY(!grading.scoreForNext());
    }

    void noScoreAloneGivesGM() { QCOMPARE(gradeAfter({{998, 900'000, 0}}), Grade::S9); }

    void passingEveryCheckpointGivesGM() { QCOMPARE(nameOf(gradeAfter(justInTime)), "GM"); }

    void aPointShortAtAnyCheckpointCostsGM()
    {
        for (std::size_t missed = 0; missed < justInTime.size(); ++missed) {
            Checkpoints checkpoints = justInTime;
            --checkpoints[missed].score;
            QCOMPARE(gradeAfter(checkpoints), Grade::S9);
        }
    }

    void aFrameLateAtAnyCheckpointCostsGM()
    {
        for (std::size_t missed = 0; missed < justInTime.size(); ++missed) {
            Checkpoints checkpoints = justInTime;
            ++checkpoints[missed].frame;
            QCOMPARE(gradeAfter(checkpoints), Grade::S9);
        }
    }

    void aCheckpointIsJudgedByTheLockThatReachesOrPassesItAndNoOther()
    {
        for (const auto& [levels, grade] :
             {std::pair(Range<int>{298, 299}, Grade::GM), {{299, 303}, Grade::S9}, {{300, 301}, Grade::GM}}) {
            Grading grading;
            grading.noteLock(levels, 0, {});
            reach(grading, justInTime.back());
            QCOMPARE(grading.grade(), grade);
        }
    }
};

FANGKUAI_TEST(MasterRulesTest, QCoreApplication)
#include "MasterRulesTest.moc"
