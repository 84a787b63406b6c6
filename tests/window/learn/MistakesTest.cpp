#include "support/Mistakes.h"
#include "play/replays/Examiner.h"
#include "support/Suite.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
#include "window/learn/ExercisePage.h"
#include "window/learn/QuizPage.h"
#include "window/learn/ShelfCard.h"
#include "window/viewer/ViewerPage.h"
#include "window/text/CoachTexts.h"

#include <QApplication>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

void awaitCoach(Desk& desk)
{
    QTRY_VERIFY_WITH_TIMEOUT(desk.context().quiz.state() != Quiz::State::Thinking, patience);
    desk.clock.jump(StillPage::timeToNotice);
    desk.wait(0ms);
}

void answer(Desk& desk, const std::vector<Action>& keys)
{
    for (const Action action : keys)
        Desk::tap(action);
    awaitCoach(desk);
}

void remind(Desk& desk)
{
    review::Review review;
    review.mistakes = {blockedWell()};
    desk.context().quiz.noteReview(review);
    desk.wait(0ms);
}

void playBadly(Desk& desk)
{
    desk.play(GameKind::Marathon);
    desk.placeTidily(12);
    desk.topOut();
}

void openReview(Desk& desk)
{
    desk.window().navigator().handle(Request::Review);
    QTRY_VERIFY_WITH_TIMEOUT(desk.find("learn") && desk.find("learn")->isEnabled(), patience);
}

} // namespace

class MistakesTest : public QObject {
    Q_OBJECT

private slots:
    void aFinishedGameFillsTheQueueAndTheHomePageSaysSo()
    {
        Desk desk;
        desk.trigger("dueTodayAction");
        QVERIFY(desk.words().contains("Nothing is waiting"));
        Desk::tap(Qt::Key_Escape);
        QVERIFY(!desk.words().contains("Due today"));

        desk.context().session.examiner().start();
        playBadly(desk);
        QTRY_VERIFY_WITH_TIMEOUT(desk.context().session.examiner().isIdle(), patience);
        desk.relaunch();
        desk.click("Due today");
        QCOMPARE(desk.top().findChildren<ShelfCard*>().size(), Reminders::mostOfAGame);
    }

    void whatIsDueCanBeDoneByKeysAlone()
    {
        Desk desk;
        remind(desk);
        desk.trigger("dueTodayAction");
        Desk::tap(Qt::Key_Return);
        QVERIFY(desk.words().contains("Find a better move"));
        for (const auto& row : desk.scene().tiles)
            QVERIFY(std::ranges::none_of(row, &Tile::outlined));

        answer(desk, acrossTheWell);
        QVERIFY(desk.words().contains("Still a mistake"));
        QVERIFY(desk.words().contains("It comes back tomorrow."));
        Desk::tap(Qt::Key_H);
        const Scene first = desk.scene();
        Desk::tap(Qt::Key_Right);
        QVERIFY(desk.scene().tiles != first.tiles);
        Desk::tap(Qt::Key_Left);
        QVERIFY(desk.scene().tiles == first.tiles);

        Desk::tap(Qt::Key_R);
        answer(desk, intoTheWell);
        QVERIFY(desk.words().contains("Good move!"));
        QCOMPARE(desk.scene().shape, first.shape);
        Desk::tap(Qt::Key_Return);
        QVERIFY(desk.words().contains("Right at the first try: 0 of 1"));
        awaitCoach(desk);
        Desk::tap(Qt::Key_Return);
        QVERIFY(desk.words().contains("All done for today."));
        QVERIFY(desk.words().contains("Tomorrow"));
        QVERIFY(!desk.context().quiz.isActive());

        desk.clock.day += std::chrono::days(1);
        desk.relaunch();
        desk.trigger("dueTodayAction");
        Desk::tap(Qt::Key_Return);
        QCOMPARE(desk.scene().subtitle, "Mirrored");
    }

    void aWrongLastMoveStaysCrossedOut()
    {
        Desk desk;
        remind(desk);
        desk.trigger("dueTodayAction");
        Desk::tap(Qt::Key_Return);
        answer(desk, acrossTheWell);
        const Scene failed = desk.scene();
        desk.click("Finish");
        QCOMPARE(desk.context().quiz.state(), Quiz::State::Done);
        QVERIFY(desk.scene().tiles == failed.tiles);
    }

    void aSkippedPositionCountsAsComingBack()
    {
        Desk desk;
        remind(desk);
        desk.trigger("dueTodayAction");
        Desk::tap(Qt::Key_Return);
        desk.click("Skip");
        QVERIFY(desk.words().contains("of them will come back"));
    }

    void theMenusWorkTheQuizAndLeaveAnUnfinishedGameAlone()
    {
        Desk desk(GameKind::Marathon);
        desk.placeTidily(5);
        remind(desk);
        desk.trigger("dueTodayAction");
        Desk::tap(Qt::Key_Return);
        desk.trigger("hintAction");
        awaitCoach(desk);
        QCOMPARE(desk.context().quiz.state(), Quiz::State::Explaining);
        desk.trigger("restartAction");
        QCOMPARE(desk.context().quiz.state(), Quiz::State::Asking);
        desk.trigger("homeAction");
        QVERIFY(!desk.context().quiz.isActive());
        desk.click("Continue");
        QCOMPARE(desk.game().tally().pieces, 5);
    }

    void aReviewLeadsThroughItsMistakesAndBack()
    {
        Desk desk;
        playBadly(desk);
        openReview(desk);
        const QString review = desk.words();
        desk.click("Learn from your mistakes");
        QVERIFY(desk.find<QuizPage>());
        const Quiz& quiz = desk.context().quiz;
        while (quiz.state() != Quiz::State::Done)
            desk.click("Skip");
        QVERIFY(desk.words().contains(QString("Skipped: %1").arg(quiz.questions().size())));
        desk.click("Back to the review");
        QCOMPARE(desk.words(), review);
    }

    void everyReasonOpensItsLesson()
    {
        Desk desk;
        playBadly(desk);
        for (std::size_t reason = 0; reason < review::reasonCount; ++reason) {
            desk.window().navigator().handle(Request::WatchReplay);
            desk.wait(0ms);
            const QString id = CoachTexts::lessonFor(static_cast<review::Reason>(reason));
            emit desk.find<ViewerPage>()->lessonChosen(id);
            QTRY_VERIFY_WITH_TIMEOUT(desk.find<ExercisePage>(), patience);
            QCOMPARE(std::get<assignments::Lesson>(desk.context().tutor.sheet().assignment).content().id, id);
        }
    }
};

FANGKUAI_TEST(MistakesTest, QApplication)
#include "MistakesTest.moc"
