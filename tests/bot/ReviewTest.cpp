#include "bot/Review.h"
#include "bot/Beginner.h"
#include "bot/Blunder.h"
#include "bot/Diagnosis.h"
#include "bot/PlainSearch.h"
#include "bot/Turns.h"
#include "replay/Playback.h"
#include "support/Printing.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::bot;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using Reason = Mistake::Reason;

namespace {

constexpr Pace brisk{300ms};

Player playingFor(Aim aim, int nodes = 3'000)
{
    return Player::withSkill({{nodes}, brisk}, aim);
}

Review reviewOfGame(const Player& player, GameKind kind, int pieces)
{
    return reviewOf(gamePlayedBy(player, Setup::of(kind, 7), pieces)).value();
}

bool offersATSpin(const Board& board)
{
    const Rules& rules = modernRules();
    return std::ranges::any_of(plainPlacements(rules, board, rules.spawned(PieceType::T)), [&](const Placement& place) {
        return place.spin == Spin::Full && boardAfter(rules, board, place.piece).stackHeight() < board.stackHeight();
    });
}

/// Where \a steps lock the first piece of \a game.
Plan planOf(Game game, std::string_view steps)
{
    play(game, steps);
    const Lock lock = lastLock(game);
    return {{lock.piece, lock.clear.spin}, steps.starts_with("hold")};
}

void tap(Playthrough& playthrough, Action action)
{
    playthrough.advanceTo(playthrough.now() + 100ms);
    playthrough.apply(Seat::First, KeyChange{KeyChange::Kind::Press, action});
    playthrough.apply(Seat::First, KeyChange{KeyChange::Kind::Release, action});
}

const Rows doubleSlot{"XXXX......", "XXX...XXXX", "XXXX.XXXXX"};
constexpr const char* spinIntoSlot = "rotate down*25 rotate drop";

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aPlantedBlunderIsFound_data()
    {
        QTest::addColumn<GameKind>("kind");
        for (const GameInfo& info : allGames()) {
            if (!info.hasTwoSeats() && !info.allowsEdits)
                QTest::newRow(info.name.data()) << info.kind;
        }
    }

    void aPlantedBlunderIsFound()
    {
        QFETCH(GameKind, kind);
        constexpr int blunder = 7;
        const Rules& rules = *infoOf(kind).rules;
        const Player player = blunderingAt(blunder, playingFor(infoOf(kind).aim));
        const Replay replay = gamePlayedBy(player, Setup::of(kind, 7), blunder);
        const Review review = reviewOf(replay).value();
        QCOMPARE(review.mistakes.size(), 1);
        const Mistake& mistake = review.mistakes.front();
        QCOMPARE(mistake.pieceNumber, blunder);
        if (mistake.reason == Reason::WastesTSpin) {
            QVERIFY(offersATSpin(mistake.board));
            QCOMPARE(mistake.played.type, PieceType::T);
        } else if (mistake.reason == Reason::SpoilsTSpin) {
            QVERIFY(offersATSpin(mistake.board));
            QVERIFY(!offersATSpin(boardAfter(rules, mistake.board, mistake.played)));
        } else {
            QVERIFY(mistake.reason == Reason::CoversHole || mistake.reason == Reason::BlocksWell);
            QVERIFY(holesIn(boardAfter(rules, mistake.board, mistake.played))
                    > holesIn(boardAfter(rules, mistake.board, mistake.better)));
        }
        QVERIFY(review.moments.at(blunder - 1).quality < review.moments.at(blunder - 2).quality);

        // Trying again from there, the better move can be made.
        Game game = Playthrough::takeOver(replay, mistake.appearedAt).match().game();
        QVERIFY(game.board() == mistake.board);
        QCOMPARE(game.tally().pieces, blunder - 1);
        const auto canPlay = [&](Spin spin) {
            return isStillInReach(Position::of(game).value(), {{mistake.better, spin}, mistake.betterUsesHold});
        };
        QVERIFY(std::ranges::any_of(std::array{Spin::None, Spin::Mini, Spin::Full}, canPlay));
    }

    void itsOwnGamesHaveNoMistake_data() { aPlantedBlunderIsFound_data(); }

    /// On a smaller budget than the review's, so that the two often prefer different moves.
    void itsOwnGamesHaveNoMistake()
    {
        QFETCH(GameKind, kind);
        constexpr int pieces = 10;
        const Review review = reviewOfGame(playingFor(infoOf(kind).aim), kind, pieces);
        QCOMPARE(review.moments.size(), pieces);
        QCOMPARE(review.mistakes.size(), 0);
        QVERIFY(std::ranges::is_sorted(review.moments, {}, &Review::Moment::at));
    }

    void playingForPointsOnALowStackIsNoMistakeInMarathon()
    {
        for (const Aim aim : {Aim::StackCleanly, Aim::Attack})
            QCOMPARE(reviewOfGame(playingFor(aim), GameKind::Marathon, 12).mistakes.size(), 0);
    }

    void adviceSuitsTheGame()
    {
        // Both games deal the same pieces, so the moves are the same.
        QCOMPARE(reviewOfGame(playingFor(Aim::Attack), GameKind::Ultra, 24).mistakes.size(), 0);
        QVERIFY(!reviewOfGame(playingFor(Aim::Attack), GameKind::Sprint, 24).mistakes.empty());

        const Review ofHoarding = reviewOfGame(playingFor(Aim::Attack), GameKind::Dig, 10);
        QVERIFY(std::ranges::count(ofHoarding.mistakes, Reason::BuriesHole, &Mistake::reason) > 0);

        const Game game = gameOf(modernRules(), "T O", doubleSlot);
        for (const Aim aim : {Aim::Survive, Aim::StackCleanly, Aim::Dig, Aim::Attack}) {
            const auto reason =
                diagnose(*Position::of(game), planOf(game, "right*4 drop"), planOf(game, spinIntoSlot), aim);
            QCOMPARE(reason == Reason::WastesTSpin, aim == Aim::Attack);
        }
    }

    void aQuadThatNoHandReachesIsNotAdvised()
    {
        const auto advisesTheWell = [](int level) {
            Setup setup = Setup::of(GameKind::Console, 1);
            setup.level = level;
            setup.start = {boardFrom(repeated(".XXXXXXXXX", 12)), {PieceType::I, PieceType::I, PieceType::O}};
            Playthrough playthrough(setup);
            const auto leaveAlone = [] { return never; };
            playInTime(playthrough, std::array{Actor(leaveAlone)}, afterPieces(2));
            // The first piece hangs, and so has time at any level.
            return std::ranges::any_of(reviewOf(playthrough.replay()).value().mistakes, [](const Mistake& mistake) {
                return mistake.pieceNumber == 2 && consoleRules().cells(mistake.better).back().x == 0;
            });
        };
        QVERIFY(advisesTheWell(5));
        QVERIFY(!advisesTheWell(19));
    }

    void inFramesATurnBeginsOnceTheRowsHaveGone()
    {
        for (const GameKind kind : {GameKind::Console, GameKind::Master}) {
            const Replay replay = gamePlayedBy(playingFor(infoOf(kind).aim), Setup::of(kind, 7), 20);
            Playback playback(replay);
            for (const RecordedTurn& turn : turnsOf(replay)) {
                playback.seek(turn.appearedAt);
                const Game& game = playback.match().game();
                QVERIFY(game.board() == turn.position.board);
                QCOMPARE(game.piece().has_value(), turn.number == 1);
                QCOMPARE(turn.position.previews.empty(), turn.number > 1);
                QCOMPARE(turn.laterPreviews.size(), 1);
            }
            QVERIFY(playback.match().game().tally().lines > 0);
        }
    }

    void aReasonHoldsForThePlayedMoveAndNotForTheBetter_data()
    {
        QTest::addColumn<Reason>("reason");
        QTest::addColumn<Rows>("rows");
        QTest::addColumn<QByteArray>("queue");
        QTest::addColumn<QByteArray>("played");
        QTest::addColumn<QByteArray>("better");
        const auto row = [](const char* name, Reason reason, const Rows& rows, const char* queue, const char* played,
                            const char* better) {
            QTest::newRow(name) << reason << rows << QByteArray(queue) << QByteArray(played) << QByteArray(better);
        };
        row("wastes a T-spin", Reason::WastesTSpin, doubleSlot, "T", "right*4 drop", spinIntoSlot);
        row("spoils a T-spin", Reason::SpoilsTSpin, doubleSlot, "O", "drop", "right*4 drop");
        row("blocks the well", Reason::BlocksWell, repeated("XXXXXXXXX.", 3), "O", "right*4 drop", "left*4 drop");
        row("covers a hole", Reason::CoversHole, {"XXXXX....."}, "O", "drop", "right drop");
        row("buries a hole", Reason::BuriesHole, {"XX........", "X.XXXXXX.."}, "O", "left*4 drop", "left*2 drop");
        row("misses a clear", Reason::MissesClear, repeated("XXXXXXXX..", 2), "O", "left*4 drop", "right*4 drop");
        row("leaves a deep gap", Reason::LeavesDeepGap, repeated("..XXXXXXX.", 4), "I", "rotate left*4 drop", "drop");
        row("stacks too high", Reason::StacksTooHigh, repeated("XXXXXX....", 12), "O", "drop", "right*4 drop");
        row("roughens", Reason::RoughensSurface, {}, "I", "rotate drop", "drop");
    }

    void aReasonHoldsForThePlayedMoveAndNotForTheBetter()
    {
        QFETCH(Reason, reason);
        QFETCH(Rows, rows);
        QFETCH(QByteArray, queue);
        QFETCH(QByteArray, played);
        QFETCH(QByteArray, better);
        const Game game = gameOf(modernRules(), queue.toStdString(), rows);
        const Position position = Position::of(game).value();
        const Plan bad = planOf(game, played.toStdString());
        const Plan good = planOf(game, better.toStdString());
        QCOMPARE(diagnose(position, bad, good, Aim::Attack), reason);
        QVERIFY(diagnose(position, good, bad, Aim::Attack) != reason);
        QVERIFY(!diagnose(position, bad, bad, Aim::Attack));
    }

    void aPlainClearBreaksOnlyAChainThatIsThere()
    {
        const Game game = gameOf(modernRules(), "O", repeated("XXXXXXXX..", 2));
        Position position = Position::of(game).value();
        const Plan clearing = planOf(game, "right*4 drop");
        const Plan stacking = planOf(game, "left*4 drop");
        QVERIFY(!diagnose(position, clearing, stacking, Aim::Attack));
        position.chain.lastWasDifficult = true;
        QCOMPARE(diagnose(position, clearing, stacking, Aim::Attack), Reason::BreaksBackToBack);
    }

    void anEditedPositionIsJudgedAsEdited()
    {
        using enum PieceType;
        Playthrough playthrough(Setup::of(GameKind::Practice, 1));
        playthrough.apply(Seat::First, SetBoard{boardFrom(doubleSlot).cells()});
        playthrough.apply(Seat::First, SetQueue{{T, O, L, J, S, Z, I}});
        tap(playthrough, Action::Drop);
        const Review review = reviewOf(playthrough.replay()).value();
        QCOMPARE(review.mistakes.size(), 1);
        QVERIFY(review.mistakes.front().board == boardFrom(doubleSlot));
        QVERIFY(review.mistakes.front().reason == Reason::WastesTSpin
                || review.mistakes.front().reason == Reason::SpoilsTSpin);
    }

    void aLostGameSinksToNothingAndListsOnlyTheCostliest()
    {
        Playthrough playthrough(Setup::of(GameKind::Classic, 1));
        while (!playthrough.match().isOver())
            tap(playthrough, Action::Drop);
        const Review review = reviewOf(playthrough.replay()).value();
        QVERIFY(review.moments.front().quality > 0.7);
        QCOMPARE(review.moments.back().quality, 0.0);
        QCOMPARE(review.mistakes.size(), Review::mostMistakes);
        QVERIFY(std::ranges::is_sorted(review.mistakes, std::greater(), &Mistake::cost));
        // The tower's foot is worth trying again from, and its top is not.
        QVERIFY(review.mistakes.front().board.stackHeight() <= infoOf(GameKind::Classic).rules->visibleRows / 2);
    }

    void itRepeatsReportsProgressAndCanBeStopped()
    {
        constexpr int pieces = 30;
        const Replay replay = gamePlayedBy({beginner(1).choose, brisk}, Setup::of(GameKind::Classic, 1), pieces);
        std::stop_source stop;
        int reports = 0;
        const auto stopHalfway = [&](int done, int total) {
            QCOMPARE(done, ++reports);
            QCOMPARE(total, pieces);
            if (done == pieces / 2)
                stop.request_stop();
        };
        QVERIFY(!reviewOf(replay, stop.get_token(), stopHalfway));
        QCOMPARE(reports, pieces / 2);
        QVERIFY(reviewOf(replay).value() == reviewOf(replay).value());
    }

    void aGameWithoutAMoveHasAnEmptyReview()
    {
        QVERIFY(reviewOf(Playthrough(Setup::of(GameKind::Versus)).replay()).value() == Review());
    }
};

QTEST_APPLESS_MAIN(ReviewTest)
#include "ReviewTest.moc"
