#include "ai/exercises/Attempt.h"
#include "game/core/Notation.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::exercises;
using namespace fangkuai::exercises::tasks;
using test::Rows;

namespace {

/// An attempt that is fed the locks of a real game.
class Sitting {
public:
    explicit Sitting(const Exercise& exercise) : game_(Match(exercise.setup()).game()), attempt_(exercise) {}

    const Attempt& play(std::string_view steps)
    {
        test::play(game_, steps);
        for (const Event& event : game_.takeEvents()) {
            if (event.kind == Event::Kind::Locked)
                attempt_.note(event.lock);
        }
        return attempt_;
    }

private:
    Game game_;
    Attempt attempt_;
};

Exercise exerciseFrom(const Rows& rows, std::string_view queue, std::vector<Task> tasks)
{
    return {{test::boardFrom(rows), piecesOf(queue).value()}, std::move(tasks)};
}

Attempt attemptAfter(const Exercise& exercise, std::string_view steps)
{
    return Sitting(exercise).play(steps);
}

/// Whether the attempt stays open until the last of \a steps, and that one solves it.
bool isSolvedByLast(const Exercise& exercise, std::initializer_list<std::string_view> steps)
{
    Sitting sitting(exercise);
    const auto findsItOpen = [&](std::string_view step) {
        const bool wasOver = sitting.play("").isOver();
        sitting.play(step);
        return !wasOver;
    };
    return std::ranges::all_of(steps, findsItOpen) && sitting.play("").isSolved();
}

Rows slotForADouble()
{
    return {"JJJJ......", "JJJ...JJJJ", "JJJJ.JJJJJ"};
}

constexpr std::string_view spinIn = "rotate down*20 rotate drop";
constexpr std::string_view intoTheRightWell = "rotate right*4 drop";

} // namespace

class AttemptTest : public QObject {
    Q_OBJECT

private slots:
    void linesAddUpOverLocks()
    {
        QVERIFY(
            isSolvedByLast(exerciseFrom(test::repeated("JJJ....JJJ", 3), "III", {ClearLines{2}}), {"drop", "drop"}));
        QVERIFY(isSolvedByLast(exerciseFrom(test::repeated("JJJJ..JJJJ", 2), "O", {ClearLines{1}}), {"drop"}));
    }

    void digFollowsTheGreyRowsDown()
    {
        // A row with one grey cell counts, and a row with none does not.
        const Rows rows{"JJJ....JJJ", "XJJ....JJJ", "JJJ....JJJ"};
        QVERIFY(isSolvedByLast(exerciseFrom(rows, "III", {Dig()}), {"drop", "drop"}));
    }

    void perfectClearLeavesNothing()
    {
        QVERIFY(
            isSolvedByLast(exerciseFrom(test::repeated("JJJ....JJJ", 2), "II", {PerfectClear()}), {"drop", "drop"}));
    }

    void featTakesJustItsRowsAndSpin()
    {
        const auto solves = [](Feat feat) {
            return attemptAfter(exerciseFrom(slotForADouble(), "T", {feat}), spinIn).isSolved();
        };
        QVERIFY(solves({2, Spin::Full}));
        QVERIFY(solves({2, Spin::None}));
        QVERIFY(!solves({1, Spin::Full}));
        QVERIFY(!solves({3, Spin::Full}));
        QVERIFY(!solves({2, Spin::Mini}));
    }

    void miniNeedsItsTurn()
    {
        const Exercise mini = exerciseFrom({".JJJJJJJJJ"}, "T", {Feat{1, Spin::Mini}});
        QVERIFY(attemptAfter(mini, "left*3 down*20 rotate drop").isSolved());
        QCOMPARE(attemptAfter(mini, "rotate left*4 drop").fault(), Fault::OutOfPieces);
    }

    void comboStartsAgainAfterAMiss()
    {
        const Exercise combo = exerciseFrom(test::repeated("JJJJ..JJJJ", 6), "OOOO", {Combo{2}});
        QVERIFY(isSolvedByLast(combo, {"drop", "left*4 drop", "drop", "drop"}));
    }

    void backToBackSurvivesAMissButNotAPlainClear()
    {
        Rows rows = test::repeated("JJJJJJJJJ.", 8);
        rows.insert(rows.begin(), "JJJJJJ....");
        const Exercise exercise = exerciseFrom(rows, "III", {BackToBack()});
        QVERIFY(isSolvedByLast(exercise, {intoTheRightWell, "left*3 drop", intoTheRightWell}));

        Sitting broken(exercise);
        broken.play(intoTheRightWell);
        broken.play("right*3 drop");
        QCOMPARE(broken.play(intoTheRightWell).fault(), Fault::OutOfPieces);
    }

    void stackEndsAtItsCountOrItsFirstFault()
    {
        const Exercise stack = exerciseFrom({}, "OOS", {Stack{2, 2, 9}});
        QVERIFY(isSolvedByLast(stack, {"drop", "left*2 drop"}));
        QCOMPARE(attemptAfter(stack, "right*4 drop").fault(), Fault::WellBlocked);
        QCOMPARE(attemptAfter(stack, "drop drop").fault(), Fault::TooHigh);
        const Attempt holed = attemptAfter(stack, "right*2 drop hold left*3 drop");
        QCOMPARE(holed.fault(), Fault::Hole);
        QVERIFY(!holed.isSolved());
    }

    void stackIsJudgedOnceRowsHaveCleared()
    {
        const Exercise stack = exerciseFrom(test::repeated("JJJJJJJJ..", 2), "O", {Stack{1, 1, 9}});
        QVERIFY(attemptAfter(stack, "right*4 drop").isSolved());
    }

    void outlinesAreFilledInAnyOrder()
    {
        const Build build{
            {{PieceType::O, {{{4, 0}, {4, 1}, {5, 0}, {5, 1}}}}, {PieceType::I, {{{0, 0}, {1, 0}, {2, 0}, {3, 0}}}}}};
        const Exercise exercise = exerciseFrom({}, "OI", {build});
        QVERIFY(isSolvedByLast(exercise, {"drop", "left*3 drop"}));
        QVERIFY(isSolvedByLast(exercise, {"hold left*3 drop", "drop"}));
        QCOMPARE(attemptAfter(exercise, "left drop").fault(), Fault::OffOutline);
        QCOMPARE(attemptAfter(exercise, "drop drop").fault(), Fault::OffOutline);
    }

    void outlinesFollowClearedRows()
    {
        // The I's go one after another from between the halves of the O.
        const Rows rows{"JJJ....JJJ", "JJJJ..JJJJ", "JJJ....JJJ", "JJJ....JJJ", "JJJJ..JJJJ"};
        const auto flatAt = [](int y) { return Build::Outline{PieceType::I, {{{3, y}, {4, y}, {5, y}, {6, y}}}}; };
        const Build build{{flatAt(1), flatAt(2), {PieceType::O, {{{4, 0}, {4, 3}, {5, 0}, {5, 3}}}}, flatAt(4)}};
        const std::array<Task, 1> tasks{build};
        const auto placed = [](PieceType type, const Cells& cells) {
            return Placement{modernRules().pieceCovering(type, 0, cells).value()};
        };

        TaskProgress progress = TaskProgress::of(test::boardFrom(rows));
        progress = progress.after(tasks, placed(PieceType::I, flatAt(1).cells));
        progress = progress.after(tasks, placed(PieceType::I, flatAt(1).cells));
        QCOMPARE(progress.rowsCleared, 0b110U);
        const std::vector<Build::Outline> open{{PieceType::O, {{{4, 0}, {4, 1}, {5, 0}, {5, 1}}}}, flatAt(2)};
        QVERIFY(progress.openOutlines(build) == open);

        progress = progress.after(tasks, placed(PieceType::O, open.front().cells));
        QVERIFY(progress.openOutlines(build) == std::vector{flatAt(0)});
        QVERIFY(progress.after(tasks, placed(PieceType::I, flatAt(0).cells)).hasDone(tasks));
    }

    void anOutlineThatAMisplacedPieceOverlapsStaysOpen()
    {
        const Build build{{{PieceType::O, {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}}}};
        const Piece beside = modernRules().pieceCovering(PieceType::O, 0, {{{1, 0}, {1, 1}, {2, 0}, {2, 1}}}).value();
        const TaskProgress progress = TaskProgress().after(std::array<Task, 1>{build}, {beside});
        QCOMPARE(progress.fault, Fault::OffOutline);
        QVERIFY(progress.openOutlines(build) == build.outlines);
    }

    void outlineMayAskForASpin()
    {
        const Build build{{{PieceType::T, {{{0, 0}, {0, 1}, {0, 2}, {1, 1}}}, Spin::Mini}}};
        const Exercise exercise = exerciseFrom({".JJJJJJJJJ"}, "T", {build});
        QVERIFY(attemptAfter(exercise, "left*3 down*20 rotate drop").isSolved());
        QCOMPARE(attemptAfter(exercise, "rotate left*4 drop").fault(), Fault::NoSpin);
    }

    void eachTaskCountsFromItsOwnStart()
    {
        const Rows rows = test::repeated("JJJJ..JJJJ", 8);
        const Exercise exercise = exerciseFrom(rows, "OOOO", {ClearLines{1}, ClearLines{3}, Stack{1, 8}});
        QVERIFY(isSolvedByLast(exercise, {"drop", "drop", "drop", "drop"}));
    }

    void extraKeysFailOnlyWhereFinesseIsAsked()
    {
        Exercise exercise = exerciseFrom({"JJJJJJ...."}, "I", {ClearLines{1}});
        QVERIFY(attemptAfter(exercise, "right*3 drop").isSolved());
        exercise.asksFinesse = true;
        QVERIFY(attemptAfter(exercise, "+right wait:500 -right drop").isSolved());
        const Attempt tapped = attemptAfter(exercise, "right*3 drop");
        QCOMPARE(tapped.fault(), Fault::ExtraKeys);
        QVERIFY(!tapped.isSolved());
    }

    void heldPieceComesLast()
    {
        const Exercise exercise = exerciseFrom({"JJJ....JJJ"}, "IO", {ClearLines{1}});
        QVERIFY(isSolvedByLast(exercise, {"hold left*4 drop", "drop"}));
        QCOMPARE(attemptAfter(exercise, "hold left*4 drop right*3 drop").fault(), Fault::OutOfPieces);
    }

    void holdingTheLastPieceDoesNotLoseIt()
    {
        QVERIFY(attemptAfter(exerciseFrom({"JJJ....JJJ"}, "I", {ClearLines{1}}), "hold drop").isSolved());
    }

    void holdingOneOfTwoAlikeKeepsTheCount()
    {
        const Exercise exercise = exerciseFrom({}, "OOI", {Stack{3, 4}});
        QVERIFY(isSolvedByLast(exercise, {"hold left*4 drop", "drop", "right*4 drop"}));
    }

    void nothingChangesAfterTheEnd()
    {
        Attempt solved = attemptAfter(exerciseFrom({"JJJ....JJJ"}, "IS", {ClearLines{1}}), "drop drop");
        solved.fail(Fault::DeadEnd);
        QVERIFY(solved.isSolved());
        QCOMPARE(solved.played().size(), 1U);

        Attempt failed(exerciseFrom({}, "I", {ClearLines{1}}));
        failed.fail(Fault::DeadEnd);
        failed.fail(Fault::NoRoom);
        QCOMPARE(failed.fault(), Fault::DeadEnd);
    }
};

FANGKUAI_TEST(AttemptTest, QCoreApplication)
#include "AttemptTest.moc"
