#include "data/formats/ReplayFile.h"
#include "data/import/PlayingOn.h"
#include "data/import/Samples.h"
#include "data/import/TranscriptCursor.h"
#include "support/Printing.h"
#include "support/Suite.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

class TranscriptTest : public QObject {
    Q_OBJECT

private slots:
    void theSameMovesFromAnyTurnMeetTheSamePiecesAndGarbage()
    {
        int gamesWithGarbage = 0;
        for (const ImportedFile::Round& round : league_->rounds) {
            for (const ImportedGame& game : round) {
                const Transcript& transcript = *game.transcript();
                gamesWithGarbage += transcript.garbage.size() > 3 ? 1 : 0;
                for (std::size_t turn = 0; turn < transcript.turns.size(); turn += 7)
                    QCOMPARE(turnsThatRepeat(transcript, turn), transcript.turns.size() - turn);
            }
        }
        QCOMPARE(gamesWithGarbage, 4);
    }

    void aGameThatIsPlayedOnCanBeSavedAndContinued()
    {
        const Setup setup = league_->rounds[1][1].transcript()->setupFrom(40);
        QVERIFY(!setup.attacks.empty() && setup.momentum.pieces == 40 && setup.start.queue.size() > SetQueue::longest);
        const Playthrough taken = Playthrough::takeOver({setup}, 0ms);
        QCOMPARE(std::get<Playthrough>(readReplay(replayText(taken.replay()))).replay(), taken.replay());
    }

    void eachTurnBeginsWithTheStillOfItsBoard()
    {
        const Transcript& transcript = *league_->rounds[0][0].transcript();
        for (std::size_t index = 0; const coach::RecordedTurn& turn : transcript.turns) {
            const Transcript::Still& still = transcript.stillAt(turn.appearedAt);
            QCOMPARE(transcript.boards[still.board], turn.problem.board);
            QCOMPARE(still.piece.value().type, turn.problem.queue[0].type);
            QCOMPARE(transcript.dealt[still.nextDealt], turn.problem.queue[1].type);
            QCOMPARE(transcript.turnAt(turn.appearedAt), index++);
        }
        QCOMPARE(transcript.turnAt(1h), transcript.turns.size() - 1);
        QCOMPARE_GT(transcript.stills.size(), 3 * transcript.turns.size()); // The piece is seen to move.
    }

    void onlyALostGameHasATurningPointAndItIsNeverSafeAgain()
    {
        for (const ImportedFile::Round& round : league_->rounds) {
            for (const ImportedGame& game : round) {
                const auto point = game.transcript()->turningPoint();
                QCOMPARE(point.has_value(), !game.isWinner);
                if (!point)
                    continue;
                const auto rest = std::span(game.transcript()->turns).subspan(point->turn);
                QCOMPARE(std::ssize(rest), point->piecesLeft);
                for (const coach::RecordedTurn& turn : rest)
                    QCOMPARE(turn.problem.board.stackHeight() + turn.problem.waitingGarbage <= 10,
                             &turn == rest.data());
            }
        }
    }

    void theCursorReportsEachLockOnceAndKeepsItsPlaceAcrossSides()
    {
        TranscriptCursor cursor(league_, 0, 1);
        std::array<std::size_t, 2> locks{};
        for (Millis time{}; cursor.now() < cursor.length(); time += 700ms) {
            for (const Event& event : cursor.advanceTo(time))
                ++locks[indexOf(event.seat)];
        }
        QCOMPARE(locks[0], league_->rounds[0][1].transcript()->turns.size());
        QCOMPARE(locks[1], league_->rounds[0][0].transcript()->turns.size());

        cursor.seek(5s);
        QCOMPARE(cursor.nextPieceTime(), cursor.transcript().turns[cursor.transcript().turnAt(5s)].lockedAt);
        QCOMPARE(cursor.fromOtherSeat().game().name, "lotus");
        QCOMPARE(cursor.fromOtherSeat().now(), 5s);
    }

private:
    SharedImport league_ = std::make_shared<const ImportedFile>(imported(importSample("league.ttrm")));
};

FANGKUAI_TEST(TranscriptTest, QCoreApplication)
#include "TranscriptTest.moc"
