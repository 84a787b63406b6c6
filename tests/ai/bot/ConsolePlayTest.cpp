#include "ai/bot/ConsoleSearch.h"
#include "ai/bot/SelfPlay.h"
#include "ai/moves/FrameRoute.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <set>

using namespace fangkuai;
using namespace fangkuai::bot;
using namespace fangkuai::test;

namespace {

Player practisedPlayer(int nodes)
{
    Skill skill = skillAtSpeed(speedRange.most, rulesets::console);
    skill.search.nodes = nodes;
    return Player::withSkill(skill, Aim::QuadsInReach);
}

Setup consoleAt(int level, std::uint64_t seed)
{
    Setup setup = Setup::of(GameKind::Console, seed);
    setup.level = level;
    return setup;
}

/// Returns the position just after a lock, in which a piece of that \a type is about to appear over the \a board.
Position beforeEntry(const Board& board, PieceType type, int level)
{
    Game game(consoleRules(), {.level = level, .queue = {{PieceType::O}, {type}}});
    game.press(Action::Down);
    playUntilLock(game);
    game.release(Action::Down);
    Position position = Position::of(game, practisedKeySpeed).value();
    position.board = board;
    return position;
}

Board boardWithOverhangs(Random& random)
{
    Board board;
    const int base = random.below(11);
    for (int x = 0; x < Board::width; ++x) {
        for (int y = base + random.below(6); y-- > 0;) {
            if (x != y % Board::width && (y + 3 < base || random.below(3) != 0))
                board.set({x, y}, Cell::O);
        }
    }
    return board;
}

std::set<Cells> cellsInReach(const Position& position)
{
    std::set<Cells> cells;
    for (const Placement& placement : placementsInReach(position))
        cells.insert(consoleRules().cells(placement.piece));
    return cells;
}

/// The presses of a game, each with the frame that saw it.
struct Presses {
    using Press = std::pair<FrameNumber, Action>;

    Presses(const Setup& setup, int pieces, int nodes) : playthrough(setup)
    {
        playInTime(playthrough, {practisedPlayer(nodes)}, [&](const Match& match) {
            const Game& game = match.game();
            if (game.piece() && std::ssize(entries) == game.tally().pieces)
                entries.push_back(game.frames()->frame());
            return game.tally().pieces >= pieces;
        });
        for (const Entry& entry : playthrough.replay().log) {
            const auto* key = std::get_if<KeyChange>(std::get_if<Command>(&entry.what));
            if (key != nullptr && key->kind == KeyChange::Kind::Press)
                all.emplace_back(consoleRules().frames()->frameAt(entry.at) + 1, key->action);
        }
    }

    [[nodiscard]] std::vector<Press> upTo(FrameNumber frame) const
    {
        return {all.begin(), std::ranges::upper_bound(all, frame, {}, &Press::first)};
    }

    Playthrough playthrough;
    std::vector<Press> all;
    /// The frame in which each piece appeared.
    std::vector<FrameNumber> entries;
};

} // namespace

class ConsolePlayTest : public QObject {
    Q_OBJECT

private slots:
    void theQuickReachIsTheExactOne()
    {
        Random random(1);
        int roofed = 0;
        for (int round = 0; round < 210; ++round) {
            const int rowsPerPress = 2 + round % 2;
            const Board board = boardWithOverhangs(random);
            const Position position = beforeEntry(board, allPieceTypes[round % 7], 16 + rowsPerPress);
            const TapReach reach(Field(board), position.piece.type, rowsPerPress);
            std::multiset<Cells> found;
            for (const TapReach::Landing& landing : reach.landings())
                roofed += board.roofs(*found.insert(consoleRules().cells(landing.piece))) ? 1 : 0;
            QVERIFY(std::ranges::equal(found, cellsInReach(position)));
        }
        QCOMPARE_GT(roofed, 50);
    }

    void fromEachPoseAfterTheBlindPressesItKnowsWhatIsStillInReach()
    {
        Random random(2);
        int poses = 0;
        for (int round = 0; round < 28; ++round) {
            const Board board = boardWithOverhangs(random);
            Position position = beforeEntry(board, allPieceTypes[round % 7], 19);
            const TapReach reach(Field(board), position.piece.type, 3);
            FrameState& state = *position.frameState;
            state.frame = state.entry;
            state.motion = consoleRules().frames()->motion;
            for (int pose = 0; pose < 64; ++pose) {
                std::set<Cells> expected;
                for (const TapReach::Landing& landing : reach.landings()) {
                    if ((landing.approaches >> pose & 1) != 0)
                        expected.insert(consoleRules().cells(landing.piece));
                }
                if (expected.empty())
                    continue;
                // In 18 frames of level 19 a piece falls 9 rows.
                position.piece = reach.dropFrom(pose);
                position.piece.origin.y = 10;
                QVERIFY(cellsInReach(position) == expected);
                ++poses;
            }
        }
        QCOMPARE_GT(poses, 200);
    }

    void pressesComeTogetherOrSixFramesApart()
    {
        for (const int level : {5, 18, 19}) {
            const Presses presses(consoleAt(level, 3), 50, 300);
            const auto isTooSoon = [](const Presses::Press& one, const Presses::Press& next) {
                const bool isChord = one.first == next.first && isDirection(one.second) && quartersOf(next.second) != 0;
                return !isChord && next.first < one.first + 6;
            };
            QVERIFY(std::ranges::adjacent_find(presses.all, isTooSoon) == presses.all.end());
            QCOMPARE(presses.playthrough.match().game().tally().pieces, 50);
        }
    }

    void thePreviewChangesNoKeyForEighteenFrames()
    {
        int adjusted = 0;
        for (int pieces = 2; pieces <= 9; ++pieces) {
            const auto playWithPreview = [&](PieceType preview) {
                Setup setup = consoleAt(18, 1);
                setup.start.queue = typesOf(queueFrom("T J Z O S L I T S"));
                setup.start.queue.resize(pieces);
                setup.start.queue.push_back(preview);
                return Presses(setup, pieces, 300);
            };
            const Presses first = playWithPreview(PieceType::I);
            const FrameNumber lastBlind = first.entries.at(pieces - 1) + 18;
            for (const PieceType preview : {PieceType::O, PieceType::S, PieceType::Z}) {
                const Presses other = playWithPreview(preview);
                QVERIFY(other.upTo(lastBlind) == first.upTo(lastBlind));
                adjusted +=
                    other.playthrough.match().game().board() != first.playthrough.match().game().board() ? 1 : 0;
            }
        }
        QCOMPARE_GT(adjusted, 0);
    }

    void itClearsMostLinesInFours()
    {
        for (const int level : {18, 19}) {
            const Presses presses(consoleAt(level, 1), 160, 300);
            const Tally& tally = presses.playthrough.match().game().tally();
            QCOMPARE_GE(tally.lines, 52);
            QCOMPARE_GT(2 * tally.linesInQuads(), tally.lines);
        }
    }

    void itKeepsAReadyWellOpenAndTakesTheFour()
    {
        const auto rowsClearedBy = [](std::string_view queue, int level) {
            const Game game = gameOf(consoleRules(), queue, repeated("XXXXXXXXX.", 4), {.level = level});
            const Plan plan = choosePlan(Position::of(game).value(), Evaluation(Aim::QuadsInReach), {4'000}).value();
            return countBits(Field(game.board()).lock(consoleRules(), plan.placement.piece));
        };
        for (const int level : {0, 18, 19}) {
            QCOMPARE(rowsClearedBy("I O", level), 4);
            QCOMPARE(rowsClearedBy("J I", level), 0);
        }
    }

    void aPhaseCountsDownToTheNextSpeedAndToTheEnd()
    {
        using enum ConsolePhase::Stake;
        const ConsolePhase preparing{2, WholeGame, 3};
        QCOMPARE(preparing.after(2).linesLeft, 1);
        QCOMPARE(preparing.after(4).rowsPerPress, 3);
        QVERIFY(!preparing.after(4).linesLeft);

        const ConsolePhase finishing{3, FourLevels, 1};
        QVERIFY(!finishing.isOver() && finishing.after(1).isOver());
        // Ending on a four gains three lines that a single would not.
        QCOMPARE(finishing.after(1).finalCost() - finishing.after(4).finalCost(), 900);
        QCOMPARE(burnCostOf(1), 260);
        QCOMPARE(burnCostOf(4), 0);
    }

    void itKnowsTheOddsOfTheNextPiece()
    {
        QVERIFY(Dealer::seldomTwiceLots(PieceType::T) == (ByPiece<int>{10, 10, 2, 10, 12, 10, 10}));
        QVERIFY(Dealer::seldomTwiceLots(PieceType::O) == (ByPiece<int>{10, 4, 10, 10, 10, 10, 10}));
    }
};

FANGKUAI_TEST(ConsolePlayTest, QCoreApplication)
#include "ConsolePlayTest.moc"
