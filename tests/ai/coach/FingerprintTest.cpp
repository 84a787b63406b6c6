#include "support/Suite.h"

#include "ai/bot/SelfPlay.h"
#include "ai/coach/Review.h"
#include "ai/exercises/DrillDealer.h"
#include "ai/exercises/Puzzle.h"
#include "ai/moves/Perft.h"
#include "ai/solver/Odds.h"
#include "ai/solver/PerfectClear.h"
#include "data/content/OpenerBook.h"
#include "data/formats/ReplayFile.h"
#include "game/core/Notation.h"
#include "support/Files.h"

#include <QTest>

// One number sums up what the bot, the solver and the coach decide on fixed positions. A change that is meant to
// leave their decisions alone must leave this number alone. A change that is meant to alter them sets the new number
// here, and its commit says why.

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

constexpr std::uint32_t expectedFingerprint = 594098974;

/// Hashes decisions by their meaning and not by their layout in memory, so that every platform gets the same value.
class Fingerprint {
public:
    template <class... Values>
    void add(Values... values)
    {
        ((hash_ = scramble(hash_ + static_cast<std::uint64_t>(values) + 1)), ...);
    }

    void addPlacement(const Placement& placement)
    {
        const Piece& piece = placement.piece;
        add(piece.type, piece.rotation, piece.origin.x, piece.origin.y, placement.spin);
    }

    void addSolution(const std::vector<Placement>& solution)
    {
        add(solution.size());
        for (const Placement& placement : solution)
            addPlacement(placement);
    }

    void addPosition(const StartingPosition& position)
    {
        for (const Cell cell : position.board.cells())
            add(cell);
        for (const PieceType type : position.queue)
            add(type);
    }

    /// Every check in a log hashes all the keys and the state before it.
    void addGame(const Replay& replay)
    {
        for (const Entry& entry : replay.log) {
            if (const Check* check = std::get_if<Check>(&entry.what))
                add(check->hash);
        }
    }

    void addMistake(const coach::Mistake& mistake)
    {
        const coach::PayOff& payOff = mistake.advice.payOff;
        add(mistake.pieceNumber, mistake.loss, mistake.isCertain, mistake.isSlip, mistake.cost.unit,
            mistake.cost.amount, mistake.reason, mistake.evidence.count, mistake.evidence.column,
            mistake.evidence.later, payOff.kind, payOff.step, payOff.count);
        for (const coach::VariationStep& step : mistake.advice.variation) {
            addPlacement(step.plan.placement);
            add(step.plan.useHold, step.clear.rows, step.clear.backToBack, step.clear.combo, step.endsGame);
            for (const KeyUse key : step.keys)
                add(key.action, key.isHeld);
        }
    }

    [[nodiscard]] std::uint32_t value() const { return static_cast<std::uint32_t>(hash_); }

private:
    std::uint64_t hash_ = 0;
};

/// Covers the placement generator, both searches, the routes and both pilots.
std::uint32_t fingerprintOfBot()
{
    Fingerprint fingerprint;
    fingerprint.add(perft(piecesOf("TSZI").value()));

    for (const GameInfo& game : presetGames()) {
        if (game.hasTwoSeats())
            continue;
        bot::Skill skill = bot::skillAtSpeed(3, game.rules);
        skill.search.nodes = 6000;
        for (const int level : {game.levels.least, game.levels.most}) {
            Setup setup = Setup::of(game.kind, 7);
            setup.level = level;
            fingerprint.addGame(gamePlayedBy(Player::withSkill(skill, game.aim), setup, 30));
        }
    }

    for (const int weaker : {1, 4, 6, 8}) {
        Playthrough match(Setup::of(GameKind::Versus, weaker));
        playInTime(match, {allAnimals[weaker], allAnimals[weaker + 1]}, afterPieces(25));
        fingerprint.addGame(match.replay());
    }
    return fingerprint.value();
}

/// Covers the search for perfect clears, and the prover through the puzzles and the drills that it makes.
std::uint32_t fingerprintOfSolver()
{
    Fingerprint fingerprint;
    const std::vector<std::string> rows{"XXX......X", "XXX.....XX", "XXX....XXX", "XXX.....XX"};
    const Field field(boardOf(rows).value());
    const auto pattern = std::get<solver::Pattern>(solver::Pattern::parse("T,*p5"));
    const solver::Question question(rulesets::modern, field, 4, pattern);
    fingerprint.add(question.queues().queuesIn(solver::findSolvedStarts(question, 1).value()));
    for (const std::string_view queue : {"IOTSZJLIOTS", "TLJSZOITLJO", "SZOIJLTZSIO"}) {
        const auto solution = solver::findPerfectClear(rulesets::modern, Field(), {piecesOf(queue).value()});
        fingerprint.addSolution(solution.value_or(std::vector<Placement>()));
    }

    const auto addExercise = [&](const exercises::Exercise& exercise) {
        fingerprint.addPosition(exercise.start);
        fingerprint.addSolution(exercise.solution);
    };
    for (const exercises::PuzzleKind kind : exercises::allPuzzleKinds) {
        for (int level = exercises::puzzleLevels.least; level <= exercises::puzzleLevels.most; ++level)
            addExercise(exercises::makePuzzle({kind, level, 11}));
    }
    for (const content::OpenerPage& page : content::openerBook().pages)
        addExercise(exercises::dealDrill(page.opener, 11).value().exercise);
    return fingerprint.value();
}

/// The golden replays never change, so they serve as the coach's fixed positions.
std::uint32_t fingerprintOfCoach()
{
    Fingerprint fingerprint;
    for (const QString name : {"classic", "console", "dig", "marathon", "master", "ultra", "versus", "workbench"}) {
        const auto game = std::get<Playthrough>(readReplayFile(testFilePath("golden/" + name + ".fkreplay")));
        const coach::Review review = coach::reviewOf(game.replay(), content::openerIndex()).value();
        fingerprint.add(review.summary.moves, review.summary.accuracy, review.mistakes.size());
        for (const coach::Mistake& mistake : review.mistakes)
            fingerprint.addMistake(mistake);
    }
    return fingerprint.value();
}

} // namespace

class FingerprintTest : public QObject {
    Q_OBJECT

private slots:
    void decisionsAreUnchanged()
    {
        const std::uint32_t ofBot = fingerprintOfBot();
        const std::uint32_t ofSolver = fingerprintOfSolver();
        const std::uint32_t ofCoach = fingerprintOfCoach();
        Fingerprint whole;
        whole.add(ofBot, ofSolver, ofCoach);
        // Comparing the parts before and after a change shows which of the three it has altered.
        qInfo("bot %u, solver %u, coach %u, fingerprint %u", ofBot, ofSolver, ofCoach, whole.value());
        QCOMPARE(whole.value(), expectedFingerprint);
    }
};

FANGKUAI_TEST(FingerprintTest, QCoreApplication)
#include "FingerprintTest.moc"
