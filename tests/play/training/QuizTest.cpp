#include "play/training/Quiz.h"
#include "data/storage/Preferences.h"
#include "data/storage/ProgressStore.h"
#include "support/Home.h"
#include "support/ManualClock.h"
#include "support/Mistakes.h"
#include "support/Suite.h"

#include <QKeyEvent>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using std::chrono::days;

namespace {

struct Candidate {
    Home home;
    ManualClock clock;
    Preferences preferences{home.paths};
    ProgressStore progressStore{home.paths};
    Quiz quiz{preferences, progressStore, clock};

    [[nodiscard]] const Reminders& reminders() const { return progressStore.learning().reminders; }
    [[nodiscard]] Reminder onlyReminder() const { return reminders().all().values().value(0); }

    void finishGameWith(const coach::Mistake& mistake)
    {
        coach::Review review;
        review.mistakes = {mistake};
        quiz.noteReview(review);
    }

    void awaitCoach() const { QTRY_VERIFY_WITH_TIMEOUT(quiz.state() != Quiz::State::Thinking, patience); }

    Quiz::State answer(const std::vector<Action>& keys)
    {
        for (const Action action : keys) {
            quiz.board().input().change(action, true);
            quiz.board().input().change(action, false);
        }
        awaitCoach();
        return quiz.state();
    }
};

} // namespace

class QuizTest : public QObject {
    Q_OBJECT

private slots:
    void theClockIsStoppedAndOnlyWhatShowedIsShown()
    {
        Candidate player;
        player.quiz.begin(std::array{blockedWell(15)});
        const Game before = player.quiz.board().game();
        player.clock.run(player.quiz.board().engine(), 5s);
        QCOMPARE(player.quiz.state(), Quiz::State::Asking);
        QCOMPARE(player.quiz.board().game().piece(), before.piece());
        QCOMPARE(before.previews().size(), 5U);
    }

    void aTryIsJudgedAndCanBeMadeAgain()
    {
        Candidate player;
        player.quiz.begin(std::array{blockedWell(), blockedWell(2)});
        QCOMPARE(player.answer(acrossTheWell), Quiz::State::Failed);
        QVERIFY(player.quiz.repeatsTheGame());
        player.quiz.retry();
        QCOMPARE(player.answer(intoTheWell), Quiz::State::Passed);
        QVERIFY(!player.quiz.repeatsTheGame());

        player.quiz.goOn();
        QCOMPARE(player.answer(intoTheWell), Quiz::State::Passed);
        player.quiz.goOn();
        QCOMPARE(player.quiz.state(), Quiz::State::Done);
        QCOMPARE(player.quiz.questions()[0].passedAtFirst, std::optional(false));
        QCOMPARE(player.quiz.questions()[1].passedAtFirst, std::optional(true));
    }

    void whatIsFailedComesBackTomorrowIfItIsCertain()
    {
        Candidate player;
        coach::Mistake doubtful = blockedWell(2);
        doubtful.isCertain = false;
        player.quiz.begin(std::array{blockedWell(), doubtful});
        QCOMPARE(player.answer(acrossTheWell), Quiz::State::Failed);
        player.quiz.goOn();
        QCOMPARE(player.answer(acrossTheWell), Quiz::State::Failed);
        QCOMPARE(player.reminders().all().size(), 1);
        QCOMPARE(player.onlyReminder().problem, quadProblem());
        QCOMPARE(player.onlyReminder().due, player.clock.day + days(1));
        QCOMPARE(player.onlyReminder().tries, 1);
    }

    void everyOtherTimeItIsMirrored()
    {
        Candidate player;
        player.finishGameWith(blockedWell());
        QVERIFY(player.quiz.beginDue({}));
        QVERIFY(!player.quiz.question().isMirrored);
        QCOMPARE(player.answer(intoTheWell), Quiz::State::Passed);
        QVERIFY(!player.quiz.beginDue({}));

        player.clock.day += days(1);
        QVERIFY(player.quiz.beginDue({}));
        QCOMPARE(player.quiz.board().game().board().at({0, 0}), Cell::Empty);
        using enum Action;
        QCOMPARE(player.answer({RotateBack, Left, Left, Left, Left, Drop}), Quiz::State::Passed);
        QCOMPARE(player.onlyReminder().due, player.clock.day + days(3));
    }

    void seeingTheLineFirstIsASlipAndSkippingIsNothing()
    {
        Candidate player;
        player.finishGameWith(blockedWell());
        QVERIFY(player.quiz.beginDue({}));
        player.quiz.goOn();
        QCOMPARE(player.onlyReminder().tries, 0);

        QVERIFY(player.quiz.beginDue({}));
        player.quiz.showVariation();
        player.awaitCoach();
        QCOMPARE(player.quiz.state(), Quiz::State::Explaining);
        QVERIFY(player.quiz.answer().advice.variation.size() > 3);
        player.quiz.retry();
        QCOMPARE(player.answer(intoTheWell), Quiz::State::Passed);
        QCOMPARE(player.onlyReminder().passes, 0);
        QCOMPARE(player.onlyReminder().tries, 1);
    }

    void aGameWithoutHoldOrTimeHasNeitherHere()
    {
        Candidate player;
        const coach::Problem problem{.kind = GameKind::Console,
                                     .level = 29,
                                     .board = boardFrom(repeated(".XXXXXXXXX", 15)),
                                     .queue = queueFrom("I O"),
                                     .seen = 2};
        player.progressStore.change(
            [problem](LearningProgress& learning) { learning.reminders.add({.problem = problem}); });
        QVERIFY(player.quiz.beginDue({}));
        QVERIFY(player.quiz.board().input().route(QKeyEvent(QEvent::KeyPress, Qt::Key_C, {})));
        using enum Action;
        QCOMPARE(player.answer({Hold, RotateBack, Left, Left, Left, Left, Drop}), Quiz::State::OutOfReach);
        QCOMPARE(player.quiz.tried().value().piece.type, PieceType::I);
        QCOMPARE(player.quiz.tried().value().clear.rows, 4);
        QCOMPARE(player.onlyReminder().tries, 0);
    }

    void leavingWhileTheCoachThinksNotesNothing()
    {
        Candidate player;
        player.finishGameWith(blockedWell());
        QVERIFY(player.quiz.beginDue({}));
        player.quiz.board().input().change(Action::Drop, true);
        QCOMPARE(player.quiz.state(), Quiz::State::Thinking);
        player.quiz.stop();
        QCOMPARE(player.quiz.board().engine().state(), GameEngine::State::Idle);

        // The coach does one job at a time, so the first is over once this one is.
        player.quiz.begin(std::array{blockedWell(2)});
        QCOMPARE(player.answer(intoTheWell), Quiz::State::Passed);
        QCOMPARE(player.onlyReminder().tries, 0);
    }
};

FANGKUAI_TEST(QuizTest, QCoreApplication)
#include "QuizTest.moc"
