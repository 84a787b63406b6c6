#include "data/import/FumenTranscript.h"
#include "ai/bot/Blunder.h"
#include "ai/coach/Review.h"
#include "data/content/OpenerBook.h"
#include "data/formats/Fumen.h"
#include "data/import/Samples.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;

class FumenTranscriptTest : public QObject {
    Q_OBJECT

private slots:
    void aFumenOfOurReplayYieldsTheSameTurnsAndItsBlunder()
    {
        constexpr int blunder = 9;
        const Player sound = Player::withSkill({{3'000}, {Millis(300)}}, Aim::Attack);
        const Replay replay = gameOfKind(GameKind::Practice, blunderingAt(blunder, sound), 7, 24);
        std::vector<coach::RecordedTurn> own;
        coach::forEachTurn(replay, [&](coach::RecordedTurn turn) { own.push_back(std::move(turn)); });

        const ImportedFile file = imported("Look: https://example.org/?" + FumenReplay::of(replay, {}).text.toUtf8());
        const std::vector<coach::RecordedTurn>& turns = file.rounds[0][0].transcript()->turns;
        QCOMPARE(turns.size(), own.size());
        for (std::size_t index = 0; index < turns.size(); ++index) {
            QCOMPARE(turns[index].problem.board, own[index].problem.board);
            QCOMPARE(modernRules().cells(turns[index].played.placement.piece),
                     modernRules().cells(own[index].played.placement.piece));
            QCOMPARE(turns[index].attack, own[index].attack);
        }

        const coach::Review review = coach::reviewOf(coach::turnsOf(turns), content::openerIndex()).value();
        QCOMPARE(std::ranges::count(review.mistakes, blunder, &coach::Mistake::pieceNumber), 1);
        // The pages do not say what was held, so no advice may rest on the hold.
        for (const coach::Mistake& mistake : review.mistakes)
            QVERIFY(std::ranges::none_of(mistake.advice.variation, [](const auto& step) { return step.plan.useHold; }));
    }

    void aQuizGivesTheHoldAndAPlacementOutOfReachIsNotJudged()
    {
        using enum PieceType;
        const Board board = boardFrom({"XXXXXXXXX.", "....XXXXX."});
        const auto flatI = [](int y) {
            return Placement{modernRules().pieceCovering(I, 0, {{{0, y}, {1, y}, {2, y}, {3, y}}}).value()};
        };
        const ImportedFile file = imported(Fumen::write({board, {T, I, O}, I}, {flatI(2), flatI(0)}).toUtf8());
        const std::vector<coach::RecordedTurn>& turns = file.rounds[0][0].transcript()->turns;
        QCOMPARE(turns.size(), 2U);
        QVERIFY(turns[0].played.useHold && turns[0].canBeJudged);
        QCOMPARE(turns[1].problem.heldPiece, T);
        QVERIFY(!turns[1].canBeJudged);
    }

    void anImportedGameIsWrittenAsAFumenAndReadBack()
    {
        const ImportedFile match = imported(importSample("league.ttrm"));
        const Transcript& played = *match.rounds[0][0].transcript();
        const FumenReplay fumen = FumenTranscript::write(played);
        QVERIFY(fumen.isWhole);
        const ImportedFile again = imported(fumen.text.toUtf8());
        QCOMPARE(again.rounds[0][0].transcript()->turns.size(), played.turns.size());
        QCOMPARE(again.rounds[0][0].transcript()->turns[50].problem.board, played.turns[50].problem.board);
    }

    void aLoneBoardIsNoGame() { QVERIFY(std::get<Failure>(readGames("v115@bhI8KeAgH")).message.contains("no game")); }
};

FANGKUAI_TEST(FumenTranscriptTest, QCoreApplication)
#include "FumenTranscriptTest.moc"
