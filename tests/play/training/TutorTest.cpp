#include "play/training/Tutor.h"
#include "data/storage/Notebook.h"
#include "data/storage/Preferences.h"
#include "support/Home.h"
#include "support/ManualClock.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <QKeyEvent>
#include <QSignalSpy>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using State = Trainer::State;

namespace {

/// Two Os fill the left, and the I comes between them.
learn::Exercise twoRows()
{
    using enum PieceType;
    return {.start = {boardFrom({"....XXXXXX", "....XXXXXX"}), {O, I, O}},
            .tasks = {learn::tasks::PerfectClear()},
            .solution = {{modernRules().pieceCovering(O, 0, {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}).value()},
                         {modernRules().pieceCovering(O, 0, {{{2, 0}, {2, 1}, {3, 0}, {3, 1}}}).value()}}};
}

struct Pupil {
    Home home;
    ManualClock clock;
    Preferences preferences{home.paths};
    Notebook notebook{home.paths};
    Tutor tutor{preferences, notebook, clock};
    Trainer& trainer = tutor.trainer();
    GameEngine& engine = *trainer.findChild<GameEngine*>();

    [[nodiscard]] const Game& game() const { return engine.match().game(); }
    [[nodiscard]] const Studies& studies() const { return notebook.studies(); }

    void begin(const Assignment& assignment)
    {
        notebook.finish();
        QSignalSpy began(&tutor, &Tutor::began);
        tutor.begin(assignment);
        QVERIFY(began.wait(patience));
    }

    void tap(Action action, int times = 1)
    {
        for (int count = 0; count < times; ++count) {
            trainer.board().input().change(action, true);
            trainer.board().input().change(action, false);
        }
    }

    /// As a player who knows the way would, with no help.
    void solve()
    {
        while (trainer.state() == State::Playing) {
            QTRY_VERIFY_WITH_TIMEOUT(trainer.nextPlacement(), patience);
            const Game before = game();
            for (const Action action :
                 solver::tapsOf(before, solver::routeTo(before, *trainer.nextPlacement()).value()))
                tap(action);
        }
        QCOMPARE(trainer.state(), State::Solved);
    }

    void dropUntilFailed()
    {
        while (trainer.state() == State::Playing)
            tap(Action::Drop);
        QCOMPARE(trainer.state(), State::Failed);
    }

    void watch()
    {
        trainer.show();
        for (int beats = 0; beats < 5000 && trainer.state() == State::Showing; ++beats) {
            clock.jump(GameEngine::heartbeat);
            engine.OnDown();
            engine.OnDown(); // The first only yields to keys.
        }
    }
};

} // namespace

class TutorTest : public QObject {
    Q_OBJECT

private slots:
    void aDeadEndIsToldAtTheMoveThatMakesIt()
    {
        Pupil pupil;
        pupil.trainer.start(twoRows());
        pupil.tap(Action::Left, 3);
        pupil.tap(Action::Drop);
        QTRY_COMPARE(pupil.trainer.state(), State::Failed);
        QCOMPARE(pupil.trainer.attempt().fault(), learn::Fault::DeadEnd);
        pupil.tap(Action::Drop);
        QCOMPARE(pupil.game().tally().pieces, 1);

        pupil.trainer.undo();
        QCOMPARE(pupil.game().board(), twoRows().start.board);
        pupil.solve();
    }

    void anotherSolutionPassesAndIsHintedAt()
    {
        Pupil pupil;
        pupil.trainer.start(twoRows());
        pupil.tap(Action::Left, 2);
        pupil.tap(Action::Drop);
        QTRY_VERIFY(pupil.trainer.nextPlacement());
        using enum Action;
        QCOMPARE(pupil.trainer.nextKeys(),
                 (std::vector<learn::KeyUse>{{Hold}, {Left}, {Left}, {Left}, {Left}, {Drop}}));
        pupil.solve();
    }

    void aHoldThatLeavesNoWayIsToldAndTakenBackAlone()
    {
        Pupil pupil;
        learn::Exercise exercise = twoRows();
        exercise.start.queue = {PieceType::O, PieceType::O, PieceType::I};
        pupil.trainer.start(exercise);
        pupil.tap(Action::Left, 4);
        pupil.tap(Action::Drop);
        pupil.tap(Action::Hold);
        QTRY_COMPARE(pupil.trainer.state(), State::Failed);
        pupil.trainer.undo();
        QCOMPARE(pupil.game().tally().pieces, 1);
        QCOMPARE(pupil.game().heldPiece(), std::nullopt);
        pupil.solve();
    }

    void aFlipIsTwoTurnsAndAStallNoPause()
    {
        Pupil pupil;
        pupil.trainer.start(twoRows());
        pupil.clock.jump(1min);
        pupil.engine.OnDown();
        QSignalSpy events(&pupil.engine, &GameEngine::happened);
        QVERIFY(pupil.trainer.board().input().route(QKeyEvent(QEvent::KeyPress, Qt::Key_Q, {})));
        QCOMPARE(pupil.game().piece()->rotation, 2);
        QCOMPARE(events.size(), 2);
    }

    void itRestsWhileThePlayerIsAway()
    {
        Pupil pupil;
        pupil.trainer.start(twoRows());
        const auto* timer = pupil.engine.findChild<QTimer*>();
        pupil.trainer.board().setAttended(false);
        QVERIFY(!timer->isActive());
        pupil.trainer.board().setAttended(true);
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
            QVERIFY2(pupil.trainer.state() == State::Shown, qPrintable(lesson->content().id));
        }
        QVERIFY(pupil.studies().stars.isEmpty());
        pupil.trainer.retry();
        QCOMPARE(pupil.game().handling().das, 1ms);
    }

    void theKeysThatArePointedOutSolveEveryLesson()
    {
        Pupil pupil;
        for (std::optional lesson = assignments::Lesson(); lesson; lesson = lesson->next()) {
            if (lesson->content().exercise.asksFinesse)
                continue;
            pupil.begin(*lesson);
            for (int taps = 0; taps < 300 && pupil.trainer.state() == State::Playing; ++taps)
                pupil.tap(pupil.trainer.keyToPointOut(true).value());
            QVERIFY2(pupil.trainer.state() == State::Solved, qPrintable(lesson->content().id));
        }
    }

    void aNewcomerNeedsNoKickForTheFirstBagOfAnyOpener()
    {
        Pupil pupil;
        for (std::size_t index = 0; index < 3 * course::openerBook().pages.size(); ++index) {
            pupil.begin(assignments::Opener{index / 3});
            while (pupil.trainer.attempt().standing().task == 0) {
                const bool spins = pupil.trainer.nextPlacement().value().spin != Spin::None;
                bool isDown = false;
                for (const Action action : solver::tapsOf(
                         pupil.game(), solver::routeTo(pupil.game(), *pupil.trainer.nextPlacement()).value())) {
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
            pupil.trainer.retry();
            pupil.solve();
            return pupil.studies().stars.value(assignments::Lesson().content().id);
        };
        QCOMPARE(starsAfter([&] { pupil.watch(); }), 1);
        QCOMPARE(assignments::Lesson::suggestedBy(pupil.studies()), (assignments::Lesson{0, 1}));
        QCOMPARE(starsAfter([&] { pupil.trainer.giveHint(); }), 2);
        QCOMPARE(starsAfter([&] { pupil.dropUntilFailed(); }), 3);
        QCOMPARE(starsAfter([&] { pupil.watch(); }), 3);
    }

    void onlyTheFirstTryAtAPuzzleIsRated()
    {
        Pupil pupil;
        const assignments::Puzzles digs{learn::PuzzleKind::Dig};
        const auto rating = [&] { return pupil.studies().ratings[indexOf(learn::PuzzleKind::Dig)]; };
        const auto level = [&] { return pupil.tutor.sheet().puzzle->level; };
        pupil.begin(digs);
        pupil.solve();
        learn::Rating expected = learn::Rating().after(level(), true);
        QCOMPARE(rating(), expected);
        QCOMPARE(pupil.tutor.ratingChange(), expected.points - learn::Rating::first);

        for (const auto& spoil :
             std::vector<std::function<void()>>{[&] { pupil.dropUntilFailed(); }, [&] { pupil.trainer.giveHint(); }}) {
            pupil.begin(pupil.tutor.following().value());
            spoil();
            pupil.trainer.retry();
            pupil.solve();
            expected = expected.after(level(), false);
            QCOMPARE(rating(), expected);
        }
    }

    void theRatingPicksTheLevel()
    {
        Pupil pupil;
        pupil.begin(assignments::Puzzles());
        QCOMPARE(pupil.tutor.sheet().puzzle->level, 1);
        pupil.notebook.change([](Studies& studies) { studies.ratings.fill({2600, 100, 90}); });
        pupil.begin(assignments::Puzzles());
        QCOMPARE(pupil.tutor.sheet().puzzle->level, 5);
    }

    void theDaysPuzzlesLeadToThoseThatAreLeft()
    {
        Pupil pupil;
        const learn::Day day = pupil.clock.today();
        std::vector<std::size_t> order;
        for (std::optional<Assignment> next = assignments::DailyPuzzle{day, 3}; next; next = pupil.tutor.following()) {
            pupil.begin(*next);
            order.push_back(std::get<assignments::DailyPuzzle>(*next).index);
            QCOMPARE(pupil.tutor.sheet().puzzle, learn::puzzlesOf(day)[order.back()]);
            pupil.solve();
        }
        QCOMPARE(order, (std::vector<std::size_t>{3, 4, 0, 1, 2}));
        QCOMPARE(pupil.studies().daysInARow(day), 1);
        QCOMPARE(pupil.studies().ratings, Studies().ratings);
    }

    void anOpenerGrowsFluentWithCleanRunsAndLessWithSlips()
    {
        Pupil pupil;
        const assignments::Opener opener;
        for (int run = 0; run < 2; ++run) {
            pupil.begin(opener);
            QCOMPARE(pupil.tutor.sheet().fluency, run);
            pupil.solve();
        }
        pupil.begin(opener);
        pupil.dropUntilFailed();
        pupil.trainer.retry();
        pupil.solve();
        QCOMPARE(pupil.studies().openerFluency.value(opener.id()), 1);
    }

    void onlyTheDaysOwnSetupIsItsRace()
    {
        const learn::Day day = std::chrono::year(2028) / 2 / 29;
        Setup race = learn::raceOf(day);
        QCOMPARE(race.seed, 20280229U);
        race.seating.setLocalHandling({.das = 90ms});
        QCOMPARE(learn::dayOfRace(race), day);
        race.goal = goals::ClearLines{1};
        QCOMPARE(learn::dayOfRace(race), std::nullopt);
        QCOMPARE(learn::dayOfRace(Setup::ofVariant(GameKind::Sprint, 20, 20280229)), std::nullopt);
    }
};

FANGKUAI_TEST(TutorTest, QGuiApplication)
#include "TutorTest.moc"
