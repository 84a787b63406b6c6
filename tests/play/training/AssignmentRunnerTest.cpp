#include "play/training/AssignmentRunner.h"
#include "ai/exercises/DrillDealer.h"
#include "ai/exercises/Prover.h"
#include "data/storage/Preferences.h"
#include "data/storage/ProgressStore.h"
#include "game/core/Notation.h"
#include "play/engine/Pointing.h"
#include "play/training/Syllabus.h"
#include "support/Home.h"
#include "support/ManualClock.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <QKeyEvent>
#include <QLineF>
#include <QSignalSpy>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using State = ExerciseRunner::State;

namespace {

/// Two Os fill the left, and the I comes between them.
exercises::Exercise twoRows()
{
    using enum PieceType;
    return {.start = {boardFrom({"....XXXXXX", "....XXXXXX"}), {O, I, O}},
            .tasks = {exercises::tasks::PerfectClear()},
            .solution = {{modernRules().pieceCovering(O, 0, {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}).value()},
                         {modernRules().pieceCovering(O, 0, {{{2, 0}, {2, 1}, {3, 0}, {3, 1}}}).value()}}};
}

struct Pupil {
    Home home;
    ManualClock clock;
    Preferences preferences{home.paths};
    ProgressStore progressStore{home.paths};
    AssignmentRunner assignmentRunner{preferences, progressStore, clock};
    ExerciseRunner& exerciseRunner = assignmentRunner.exerciseRunner();
    GameEngine& engine = *exerciseRunner.findChild<GameEngine*>();

    [[nodiscard]] const Game& game() const { return engine.match().game(); }
    [[nodiscard]] const LearningProgress& learning() const { return progressStore.learning(); }

    void begin(const Assignment& assignment)
    {
        progressStore.finish();
        QSignalSpy began(&assignmentRunner, &AssignmentRunner::began);
        assignmentRunner.begin(assignment);
        QVERIFY(began.wait(patience));
    }

    void tap(Action action, int times = 1)
    {
        for (int count = 0; count < times; ++count) {
            exerciseRunner.board().input().change(action, true);
            exerciseRunner.board().input().change(action, false);
        }
    }

    /// Solves the exercise as a player who knows the way would, with no help.
    void solve()
    {
        while (exerciseRunner.state() == State::Playing) {
            QTRY_VERIFY_WITH_TIMEOUT(exerciseRunner.nextPlacement(), patience);
            const Game before = game();
            for (const Action action : tapsOf(before, routeTo(before, *exerciseRunner.nextPlacement()).value()))
                tap(action);
        }
        QCOMPARE(exerciseRunner.state(), State::Solved);
    }

    void dropUntilFailed()
    {
        while (exerciseRunner.state() == State::Playing)
            tap(Action::Drop);
        QCOMPARE(exerciseRunner.state(), State::Failed);
    }

    void watch()
    {
        exerciseRunner.show();
        for (int beats = 0; beats < 5000 && exerciseRunner.state() == State::Showing; ++beats) {
            clock.jump(GameEngine::heartbeat);
            engine.OnDown();
            engine.OnDown(); // The first only yields to keys.
        }
    }
};

} // namespace

class AssignmentRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void aDeadEndIsToldAtTheMoveThatMakesIt()
    {
        Pupil pupil;
        pupil.exerciseRunner.start(twoRows());
        pupil.tap(Action::Left, 3);
        pupil.tap(Action::Drop);
        QTRY_COMPARE(pupil.exerciseRunner.state(), State::Failed);
        QCOMPARE(pupil.exerciseRunner.attempt().fault(), exercises::Fault::DeadEnd);
        pupil.tap(Action::Drop);
        QCOMPARE(pupil.game().tally().pieces, 1);

        pupil.exerciseRunner.undo();
        QCOMPARE(pupil.game().board(), twoRows().start.board);
        pupil.solve();
    }

    void anotherSolutionPassesAndIsHintedAt()
    {
        Pupil pupil;
        pupil.exerciseRunner.start(twoRows());
        pupil.tap(Action::Left, 2);
        pupil.tap(Action::Drop);
        QTRY_VERIFY(pupil.exerciseRunner.nextPlacement());
        using enum Action;
        QCOMPARE(pupil.exerciseRunner.nextKeys(),
                 (std::vector<KeyUse>{{Hold}, {Left}, {Left}, {Left}, {Left}, {Drop}}));
        pupil.solve();
    }

    void aHoldThatLeavesNoWayIsToldAndTakenBackAlone()
    {
        Pupil pupil;
        exercises::Exercise exercise = twoRows();
        exercise.start.queue = {PieceType::O, PieceType::O, PieceType::I};
        pupil.exerciseRunner.start(exercise);
        pupil.tap(Action::Left, 4);
        pupil.tap(Action::Drop);
        pupil.tap(Action::Hold);
        QTRY_COMPARE(pupil.exerciseRunner.state(), State::Failed);
        pupil.exerciseRunner.undo();
        QCOMPARE(pupil.game().tally().pieces, 1);
        QCOMPARE(pupil.game().heldPiece(), std::nullopt);
        pupil.solve();
    }

    void aFlipIsTwoTurnsAndAStallNoPause()
    {
        Pupil pupil;
        pupil.exerciseRunner.start(twoRows());
        pupil.clock.jump(1min);
        pupil.engine.OnDown();
        QSignalSpy events(&pupil.engine, &GameEngine::happened);
        QVERIFY(pupil.exerciseRunner.board().input().route(QKeyEvent(QEvent::KeyPress, Qt::Key_Q, {})));
        QCOMPARE(pupil.game().piece()->rotation, 2);
        QCOMPARE(events.size(), 2);
    }

    void itRestsWhileThePlayerIsAway()
    {
        Pupil pupil;
        pupil.exerciseRunner.start(twoRows());
        const auto* timer = pupil.engine.findChild<QTimer*>();
        pupil.exerciseRunner.board().setAttended(false);
        QVERIFY(!timer->isActive());
        pupil.exerciseRunner.board().setAttended(true);
        QVERIFY(timer->isActive());
        pupil.solve();
    }

    void showMePlaysEveryLessonWhateverTheHandling()
    {
        Pupil pupil;
        pupil.preferences.set(&Options::handling,
                              Handling{.das = 1ms, .arr = 0ms, .softDrop = Handling::instantSoftDrop});
        for (std::optional lesson = assignments::Lesson(); lesson; lesson = lesson->next()) {
            pupil.begin(*lesson);
            pupil.watch();
            QVERIFY2(pupil.exerciseRunner.state() == State::Shown, qPrintable(lesson->content().id));
        }
        QVERIFY(pupil.learning().stars.isEmpty());
        pupil.exerciseRunner.retry();
        QCOMPARE(pupil.game().handling().das, 1ms);
    }

    void theKeysThatArePointedOutSolveEveryLesson()
    {
        Pupil pupil;
        for (std::optional lesson = assignments::Lesson(); lesson; lesson = lesson->next()) {
            if (lesson->content().exercise.asksFinesse)
                continue;
            pupil.begin(*lesson);
            for (int taps = 0; taps < 300 && pupil.exerciseRunner.state() == State::Playing; ++taps)
                pupil.tap(pupil.exerciseRunner.keyToPointOut(true).value());
            QVERIFY2(pupil.exerciseRunner.state() == State::Solved, qPrintable(lesson->content().id));
        }
    }

    void aNewcomerNeedsNoKickForTheFirstBagOfAnyOpener()
    {
        Pupil pupil;
        for (std::size_t index = 0; index < 3 * content::openerBook().pages.size(); ++index) {
            pupil.begin(assignments::Opener{content::openerBook().pages[index / 3].id()});
            while (pupil.exerciseRunner.attempt().progress().task == 0) {
                const bool spins = pupil.exerciseRunner.nextPlacement().value().spin != Spin::None;
                bool isDown = false;
                for (const Action action :
                     tapsOf(pupil.game(), routeTo(pupil.game(), *pupil.exerciseRunner.nextPlacement()).value())) {
                    isDown |= action == Action::Down;
                    QVERIFY(spins || !isDown || (action != Action::Rotate && action != Action::RotateBack));
                    pupil.tap(action);
                }
            }
        }
    }

    void helpCostsStarsAndTheBestAreKept()
    {
        Pupil pupil;
        const auto starsAfter = [&](const std::function<void()>& before) {
            pupil.begin(assignments::Lesson());
            before();
            pupil.exerciseRunner.retry();
            pupil.solve();
            return pupil.learning().stars.value(assignments::Lesson().content().id);
        };
        QCOMPARE(starsAfter([&] { pupil.watch(); }), 1);
        QCOMPARE(assignments::Lesson::suggestedBy(pupil.learning()), (assignments::Lesson{0, 1}));
        QCOMPARE(starsAfter([&] { pupil.exerciseRunner.giveHint(); }), 2);
        QCOMPARE(starsAfter([&] { pupil.dropUntilFailed(); }), 3);
        QCOMPARE(starsAfter([&] { pupil.watch(); }), 3);
    }

    void onlyTheFirstTryAtAPuzzleIsRated()
    {
        Pupil pupil;
        const assignments::Puzzles digs{exercises::PuzzleKind::Dig};
        const auto rating = [&] { return pupil.learning().ratings[indexOf(exercises::PuzzleKind::Dig)]; };
        const auto level = [&] { return pupil.assignmentRunner.current().puzzle->level; };
        pupil.begin(digs);
        pupil.solve();
        exercises::Rating expected = exercises::Rating().after(level(), true);
        QCOMPARE(rating(), expected);
        QCOMPARE(pupil.assignmentRunner.ratingChange(), expected.points - exercises::Rating::first);

        for (const auto& spoil : std::vector<std::function<void()>>{[&] { pupil.dropUntilFailed(); },
                                                                    [&] { pupil.exerciseRunner.giveHint(); }}) {
            pupil.begin(pupil.assignmentRunner.following().value());
            spoil();
            pupil.exerciseRunner.retry();
            pupil.solve();
            expected = expected.after(level(), false);
            QCOMPARE(rating(), expected);
        }
    }

    void theRatingPicksTheLevel()
    {
        Pupil pupil;
        pupil.begin(assignments::Puzzles());
        QCOMPARE(pupil.assignmentRunner.current().puzzle->level, 1);
        pupil.progressStore.change([](LearningProgress& learning) { learning.ratings.fill({2600, 100, 90}); });
        pupil.begin(assignments::Puzzles());
        QCOMPARE(pupil.assignmentRunner.current().puzzle->level, 5);
    }

    void puzzlesAskOnlyForWhatWasTaughtOrShown()
    {
        using enum exercises::PuzzleKind;
        Pupil pupil;
        int highest = 0;
        const auto offered = [&] {
            std::set<exercises::PuzzleKind> kinds;
            for (std::size_t index = 0; index < 60; ++index) {
                const bool isDaily = index < exercises::puzzlesADay;
                pupil.begin(isDaily ? Assignment(assignments::DailyPuzzle{pupil.clock.today(), index})
                                    : assignments::Puzzles());
                const exercises::PuzzleId puzzle = pupil.assignmentRunner.current().puzzle.value();
                highest = std::max(highest, puzzle.level);
                kinds.insert(puzzle.kind);
            }
            return kinds;
        };
        QVERIFY(offered() == std::set{Dig});
        pupil.begin(Syllabus::lessonFor(TSpin));
        pupil.solve();
        QVERIFY(offered() == (std::set{TSpin, Dig}));
        pupil.begin(assignments::Puzzles{PerfectClear, 1});
        pupil.solve();
        QVERIFY(offered() == (std::set{PerfectClear, TSpin, Dig}));
        QCOMPARE(highest, 2);

        pupil.progressStore.change([](LearningProgress& learning) { learning.ratings[indexOf(Dig)] = {1600, 30, 28}; });
        pupil.begin(assignments::Puzzles{Dig});
        QCOMPARE(pupil.assignmentRunner.current().puzzle->level, 2);
        QVERIFY(pupil.assignmentRunner.current().lacking == exercises::Technique::Hold);
    }

    void theIdeaFollowsThePlayersOwnMoves()
    {
        using enum PieceType;
        using enum exercises::Tactic;
        Pupil pupil;
        pupil.exerciseRunner.start(twoRows());
        QVERIFY(pupil.exerciseRunner.idea() == (exercises::Idea{Spare, I}));
        pupil.tap(Action::Left, 2);
        pupil.tap(Action::Drop);
        QTRY_VERIFY_WITH_TIMEOUT(pupil.exerciseRunner.idea(), patience);
        QVERIFY(pupil.exerciseRunner.idea() == (exercises::Idea{LastPiece, O}));
    }

    void aMistakeLeadsOnlyToPuzzlesThatThePlayerIsReadyFor()
    {
        LearningProgress learning;
        const auto against = [&](coach::Reason reason) { return Syllabus(learning).puzzlesAgainst(reason); };
        QVERIFY(against(coach::Reason::BuriesHole) == assignments::Puzzles{exercises::PuzzleKind::Dig});
        QVERIFY(!against(coach::Reason::MissesTSpin) && !against(coach::Reason::SpoilsTSpin));
        learning.shown = {exercises::Technique::TSpin};
        QVERIFY(against(coach::Reason::MissesTSpin).value().theme == themeOf(exercises::Tactic::Overhang));
        QVERIFY(!against(coach::Reason::WastesTSpin));
    }

    void aGameShowsATechniqueUnlessTheComputerOrAHintPlayedIt()
    {
        Setup setup = Setup::of(GameKind::Marathon);
        setup.start = {boardFrom({"XXX....XXX"}), {PieceType::I}};
        const auto shownAfter = [](const Setup& played, bool isHinted) {
            Pupil pupil;
            pupil.progressStore.finish();
            Match match(played);
            if (isHinted)
                match.apply(Seat::First, Unrank());
            match.apply(Seat::First, KeyChange{KeyChange::Kind::Press, Action::Drop});
            pupil.assignmentRunner.noteGame(match);
            return pupil.learning().shown;
        };
        QVERIFY(shownAfter(setup, false) == exercises::Techniques{exercises::Technique::PerfectClear});
        QVERIFY(shownAfter(setup, true).empty());
        setup.seating[Seat::First].kind = Occupant::Kind::Computer;
        QVERIFY(shownAfter(setup, false).empty());
    }

    /// The player may turn the piece, and points at the middle of the cells that it is to take.
    void pointingReachesEveryMoveOfEveryLesson()
    {
        Pupil pupil;
        TrainingBoard& board = pupil.exerciseRunner.board();
        for (std::optional lesson = assignments::Lesson(); lesson; lesson = lesson->next()) {
            pupil.begin(*lesson);
            QCOMPARE(board.input().takesPointing(), !lesson->content().exercise.asksFinesse);
            while (board.input().takesPointing()) {
                const Placement wanted = pupil.exerciseRunner.nextPlacement().value();
                if (wanted.piece.type != pupil.game().piece()->type)
                    pupil.tap(Action::Hold);
                pupil.tap(Action::Rotate, wanted.piece.rotation);
                const Cells cells = modernRules().cells(wanted.piece);
                QPointF middle;
                for (const Point cell : cells)
                    middle += QPointF(cell.x + 0.5, cell.y + 0.5) / 4;
                const auto distance = [middle](Point cell) {
                    return QLineF(middle, QPointF(cell.x + 0.5, cell.y + 0.5)).length();
                };
                const Point nearest = std::ranges::min(cells, {}, distance);
                const QPointF place(std::clamp(middle.x(), nearest.x + 0.1, nearest.x + 0.9),
                                    std::clamp(middle.y(), nearest.y + 0.1, nearest.y + 0.9));
                const Placement pointed = placementAt(pupil.game(), place).value();
                QVERIFY2(std::ranges::is_permutation(modernRules().cells(pointed.piece), cells),
                         qPrintable(lesson->content().id));
                board.place(pointed);
            }
            QVERIFY2(lesson->content().exercise.asksFinesse || pupil.exerciseRunner.state() == State::Solved,
                     qPrintable(lesson->content().id));
        }
    }

    void theDaysPuzzlesLeadToThoseThatAreLeft()
    {
        Pupil pupil;
        pupil.progressStore.change([](LearningProgress& learning) {
            learning.shown = {exercises::allTechniques.begin(), exercises::allTechniques.end()};
        });
        const exercises::Day day = pupil.clock.today();
        std::vector<std::size_t> order;
        for (std::optional<Assignment> next = assignments::DailyPuzzle{day, 3}; next;
             next = pupil.assignmentRunner.following()) {
            pupil.begin(*next);
            order.push_back(std::get<assignments::DailyPuzzle>(*next).index);
            QCOMPARE(pupil.assignmentRunner.current().puzzle, exercises::puzzlesOf(day)[order.back()]);
            pupil.solve();
        }
        QCOMPARE(order, (std::vector<std::size_t>{3, 4, 0, 1, 2}));
        QCOMPARE(pupil.learning().daysInARow(day), 1);
        QCOMPARE(pupil.learning().ratings, LearningProgress().ratings);
    }

    void anOpenerGrowsFluentWithCleanRunsAndLessWithSlips()
    {
        Pupil pupil;
        const assignments::Opener opener{"tki-3"};
        for (int run = 0; run < 2; ++run) {
            pupil.begin(opener);
            QCOMPARE(pupil.assignmentRunner.current().fluency, run);
            pupil.solve();
        }
        pupil.begin(opener);
        pupil.dropUntilFailed();
        pupil.exerciseRunner.retry();
        pupil.solve();
        QCOMPARE(pupil.learning().openerFluency.value(opener.id), 1);
    }

    void anOpenerIsKnownOnlyOnceItWasBuiltWithItsShapeHidden()
    {
        Pupil pupil;
        pupil.progressStore.change([](LearningProgress& learning) { learning.openerFluency["tki-3"] = 4; });
        const auto known = [&] { return OpenerLibrary(pupil.learning()).toChooseFrom().size(); };
        for (const bool isHidden : {false, true}) {
            QCOMPARE(known(), 0U);
            pupil.begin(assignments::Opener{"tki-3"});
            QCOMPARE(pupil.assignmentRunner.current().hidesShape, isHidden);
            pupil.solve();
        }
        QCOMPARE(known(), 1U);
        pupil.begin(assignments::Opener{"albatross", true});
        pupil.solve();
        QCOMPARE(known(), 2U);

        pupil.begin(assignments::OpenerChoice());
        pupil.clock.run(pupil.engine, exercises::timeToChoose - 1s);
        QCOMPARE(pupil.exerciseRunner.state(), State::Playing);
        pupil.clock.run(pupil.engine, 2s);
        QCOMPARE(pupil.exerciseRunner.attempt().fault(), exercises::Fault::OutOfTime);
        pupil.exerciseRunner.retry();
        pupil.solve();
    }

    void outlinesAndHintsFollowTheBuildThatThePlayerHasBegun()
    {
        Pupil pupil;
        const exercises::Drill drill = exercises::drillFor({&content::openerBook().pages.front().opener, 1},
                                                           {.queue = piecesOf("TJIOZLSI").value()})
                                           .value();
        QVERIFY(drill.ways.front().isMirrored && !drill.ways.back().isMirrored);
        pupil.exerciseRunner.start(drill.exercise);
        const Solution other =
            exercises::prove(drill.exercise.alternatives.back(), {}, {drill.exercise.start.queue}).solution;
        for (const Placement& placement : std::span(other).first(3))
            pupil.exerciseRunner.board().place(placement);
        QTRY_VERIFY(pupil.exerciseRunner.nextPlacement());
        QVERIFY(!drill.ways[pupil.exerciseRunner.attempt().way()].isMirrored);
        const Solution offered = pupil.exerciseRunner.solution();
        QCOMPARE(offered.size(), other.size());
        QVERIFY(std::ranges::equal(std::span(offered).first(3), pupil.exerciseRunner.attempt().played()));
        pupil.solve();
    }

    void aPerfectClearGoesOnToTheSecondWithTheRestOfItsBag()
    {
        Pupil pupil;
        const assignments::Opener opener{"perfect-clear-opener"};
        pupil.begin(opener);
        QCOMPARE(pupil.assignmentRunner.following(), Assignment(opener));
        pupil.solve();
        std::vector<PieceType> pieces;
        for (const Placement& placement : pupil.exerciseRunner.attempt().played())
            pieces.push_back(placement.piece.type);
        pupil.begin(pupil.assignmentRunner.following().value());
        const StartingPosition& start = pupil.assignmentRunner.current().exercise.start;
        pieces.insert(pieces.end(), start.queue.begin(), start.queue.end());
        if (start.heldPiece)
            pieces.push_back(*start.heldPiece);
        for (const PieceType type : allPieceTypes)
            QCOMPARE(std::ranges::count(pieces, type), 3);
        pupil.solve();
        QCOMPARE(pupil.game().tally().perfectClears, 1);
        QCOMPARE(pupil.assignmentRunner.following(), Assignment(opener));
    }

    void showMeBailsOutWhereThatIsTheAnswer()
    {
        Pupil pupil;
        pupil.exerciseRunner.start(exercises::nextPerfectClear({piecesOf("SSSSSSSSSSS").value()}));
        pupil.watch();
        QCOMPARE(pupil.exerciseRunner.state(), State::Shown);
        pupil.exerciseRunner.retry();
        pupil.exerciseRunner.bailOut();
        QCOMPARE(pupil.exerciseRunner.state(), State::Solved);
    }

    void onlyTheDaysOwnSetupIsItsRace()
    {
        const exercises::Day day = std::chrono::year(2028) / 2 / 29;
        Setup race = exercises::raceOf(day);
        QCOMPARE(race.seed, 20280229U);
        race.seating.setLocalHandling({.das = 90ms});
        QCOMPARE(exercises::dayOfRace(race), day);
        race.goal = goals::ClearLines{1};
        QCOMPARE(exercises::dayOfRace(race), std::nullopt);
        QCOMPARE(exercises::dayOfRace(Setup::ofVariant(GameKind::Sprint, 20, 20280229)), std::nullopt);
    }
};

FANGKUAI_TEST(AssignmentRunnerTest, QGuiApplication)
#include "AssignmentRunnerTest.moc"
