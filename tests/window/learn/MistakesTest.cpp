#include "support/Mistakes.h"
#include "platform/audio/SoundPlayer.h"
#include "play/replays/BackgroundReview.h"
#include "support/LongQueue.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/home/HomePage.h"
#include "window/learn/ExercisePage.h"
#include "window/learn/QuizPage.h"
#include "window/learn/ReminderShelf.h"
#include "window/learn/ShelfCard.h"
#include "window/play/ResultCard.h"
#include "window/text/CoachTexts.h"
#include "window/viewer/ViewerPage.h"

#include <QApplication>
#include <QSignalSpy>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

void awaitCoach(WindowDriver& driver)
{
    QTRY_VERIFY_WITH_TIMEOUT(driver.context().quiz.state() != Quiz::State::Thinking, patience);
    driver.clock.jump(TrainingPage::timeToNotice);
    driver.wait(0ms);
}

void answer(WindowDriver& driver, const std::vector<Action>& keys)
{
    for (const Action action : keys)
        WindowDriver::tap(action);
    awaitCoach(driver);
}

void remind(WindowDriver& driver)
{
    coach::Review review;
    review.mistakes = {blockedWell()};
    driver.context().quiz.noteReview(review);
    driver.wait(0ms);
}

void playBadly(WindowDriver& driver)
{
    driver.playDeal(GameKind::Marathon, 3);
    driver.misjudge(8);
    driver.topOut();
}

void openReview(WindowDriver& driver)
{
    driver.window().navigator().go(Screen::LatestReview);
    QTRY_VERIFY_WITH_TIMEOUT(driver.find("learn") && driver.find("learn")->isEnabled(), patience);
}

/// The player's own positions are in the third row of Today, below the puzzles and the race.
void beginWhatIsDue(const WindowDriver& driver)
{
    driver.trigger("todayAction");
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
        WindowDriver::tap(key);
}

} // namespace

class MistakesTest : public QObject {
    Q_OBJECT

private slots:
    void aFinishedGameFillsTheQueueInTodayAndTheHomePageCountsNothing()
    {
        WindowDriver driver;
        driver.click("Today");
        QVERIFY(!driver.words().contains("Another try"));
        const qsizetype puzzlesAndRace = driver.top().findChildren<ShelfCard*>().size();

        playBadly(driver);
        driver.context().backgroundReview.start();
        QTRY_VERIFY_WITH_TIMEOUT(driver.context().backgroundReview.isIdle(), patience);
        driver.relaunch();
        QVERIFY(!driver.words().contains("mistake"));
        driver.click("Today");
        QVERIFY(driver.words().contains("Another try"));
        QCOMPARE(driver.top().findChildren<ShelfCard*>().size() - puzzlesAndRace, Reminders::mostOfAGame);
    }

    void theLongQueueOfAnEarlierReleaseShowsItsFirstCardsAndCountsTheRest()
    {
        WindowDriver driver;
        driver.click("Today");
        const qsizetype puzzlesAndRace = driver.top().findChildren<ShelfCard*>().size();
        driver.context().progressStore.restore(remindersAround(driver.clock.day, 300));
        driver.relaunch();
        driver.click("Today");
        QCOMPARE(driver.top().findChildren<ShelfCard*>().size() - puzzlesAndRace, 2 * ReminderShelf::mostCards);
        QVERIFY(driver.words().contains("150 positions from your own games"));
        QVERIFY(driver.words().contains("The first 24 of 150"));

        beginWhatIsDue(driver);
        QCOMPARE(driver.context().quiz.questions().size(), Reminders::most);
        QCOMPARE(driver.context().progressStore.learning().reminders.all().size(), 300);
    }

    void givingUpLeavesNothingToTryAgain()
    {
        WindowDriver driver;
        driver.context().backgroundReview.start();
        for (const GameKind kind : {GameKind::Classic, GameKind::Marathon, GameKind::Sprint}) {
            QSignalSpy reviewed(&driver.context().backgroundReview, &BackgroundReview::reviewed);
            driver.play(kind);
            driver.topOut();
            QTRY_COMPARE_WITH_TIMEOUT(reviewed.size(), 1, patience);
            const coach::Review review =
                coach::reviewOf(driver.engine().playthrough().replay(), content::openerIndex()).value();
            QCOMPARE(review.defeat.value().cause, coach::Defeat::Cause::GaveUp);
            QVERIFY(review.mistakes.empty() && review.summary.accuracy <= 15);
        }
        QCOMPARE(driver.context().progressStore.learning().reminders.all().size(), 0);
    }

    void aReminderCanBeDismissedWhetherItIsDueOrNot()
    {
        for (const bool isDue : {true, false}) {
            WindowDriver driver;
            remind(driver);
            if (!isDue) {
                beginWhatIsDue(driver);
                answer(driver, intoTheWell);
            }
            beginWhatIsDue(driver);
            isDue ? driver.click("Dismiss") : WindowDriver::tap(Qt::Key_Delete);
            QVERIFY(driver.words().contains("Dismissed: 1"));
            remind(driver);
            QVERIFY(driver.context().progressStore.learning().reminders.all().isEmpty());
        }
    }

    void whatIsDueCanBeDoneByKeysAlone()
    {
        WindowDriver driver;
        remind(driver);
        beginWhatIsDue(driver);
        QVERIFY(driver.words().contains("Find a better move"));
        for (const auto& row : driver.scene().tiles)
            QVERIFY(std::ranges::none_of(row, &Tile::outlined));

        answer(driver, acrossTheWell);
        QVERIFY(driver.words().contains("Not quite!"));
        QVERIFY(driver.words().contains("It comes back tomorrow."));
        WindowDriver::tap(Qt::Key_H);
        const Scene first = driver.scene();
        WindowDriver::tap(Qt::Key_Right);
        QVERIFY(driver.scene().tiles != first.tiles);
        WindowDriver::tap(Qt::Key_Left);
        QVERIFY(driver.scene().tiles == first.tiles);

        WindowDriver::tap(Qt::Key_R);
        answer(driver, intoTheWell);
        QVERIFY(driver.words().contains("Good move!"));
        QCOMPARE(driver.scene().shape, first.shape);
        WindowDriver::tap(Qt::Key_Return);
        QVERIFY(driver.words().contains("Right at the first try: 0 of 1"));
        awaitCoach(driver);
        WindowDriver::tap(Qt::Key_Return);
        QVERIFY(driver.words().contains("All done for today."));
        QVERIFY(driver.words().contains("Tomorrow"));
        QVERIFY(!driver.context().quiz.isActive());

        driver.clock.day += std::chrono::days(1);
        driver.relaunch();
        beginWhatIsDue(driver);
        QCOMPARE(driver.scene().subtitle, "Mirrored");
    }

    void theQuizWaitsWhileThePlayerIsInSettings()
    {
        WindowDriver driver;
        remind(driver);
        beginWhatIsDue(driver);
        driver.trigger("settingsAction");
        WindowDriver::tap(Qt::Key_Escape);
        answer(driver, intoTheWell);
        QVERIFY(driver.words().contains("Good move!"));
    }

    void aWrongLastMoveStaysCrossedOut()
    {
        WindowDriver driver;
        remind(driver);
        beginWhatIsDue(driver);
        answer(driver, acrossTheWell);
        const Scene failed = driver.scene();
        driver.click("Finish");
        QCOMPARE(driver.context().quiz.state(), Quiz::State::Done);
        QVERIFY(driver.scene().tiles == failed.tiles);
    }

    void aSkippedPositionCountsAsComingBack()
    {
        WindowDriver driver;
        remind(driver);
        beginWhatIsDue(driver);
        driver.click("Skip");
        QVERIFY(driver.words().contains("of them will come back"));
    }

    void theMenusWorkTheQuizAndLeaveAnUnfinishedGameAlone()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(5);
        remind(driver);
        beginWhatIsDue(driver);
        driver.trigger("hintAction");
        awaitCoach(driver);
        QCOMPARE(driver.context().quiz.state(), Quiz::State::Explaining);
        driver.trigger("restartAction");
        QCOMPARE(driver.context().quiz.state(), Quiz::State::Asking);
        driver.trigger("homeAction");
        QVERIFY(!driver.context().quiz.isActive());
        driver.click("Continue");
        QCOMPARE(driver.game().tally().pieces, 5);
    }

    void aReviewLeadsThroughItsMistakesAndBack()
    {
        WindowDriver driver;
        playBadly(driver);
        openReview(driver);
        const QString review = driver.words();
        driver.click("Learn from your mistakes");
        QVERIFY(driver.find<QuizPage>());
        const Quiz& quiz = driver.context().quiz;
        while (quiz.state() != Quiz::State::Done)
            driver.click("Skip");
        QVERIFY(driver.words().contains(QString("Skipped: %1").arg(quiz.questions().size())));
        driver.click("Back to the review");
        QCOMPARE(driver.words(), review);
    }

    void escapeRetracesThePlayersSteps()
    {
        WindowDriver driver;
        playBadly(driver);
        openReview(driver);
        driver.click("Learn from your mistakes");
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<ViewerPage>());
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<ResultCard>());

        // Opening a lesson leaves the game, so the way back ends at home.
        openReview(driver);
        emit driver.find<ViewerPage>()->lessonChosen(assignments::Lesson().content().id);
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<ExercisePage>(), patience);
        QVERIFY(driver.words().contains("‹ Review"));
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<ViewerPage>());
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<HomePage>());
    }

    void soundFollowsThePageOnTop()
    {
        WindowDriver driver;
        QTRY_VERIFY(driver.window().navigator().findChild<SoundPlayer*>());
        QSignalSpy wishes(driver.window().navigator().findChild<SoundPlayer*>(), &SoundPlayer::deviceWanted);
        const auto wantsDevice = [&] { return !wishes.isEmpty() && wishes.last().first().toBool(); };
        driver.play(GameKind::Marathon);
        QVERIFY(wantsDevice());
        remind(driver);
        driver.trigger("todayAction");
        QVERIFY(!wantsDevice());
        beginWhatIsDue(driver);
        QVERIFY(driver.find<QuizPage>() && wantsDevice());
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<ShelfCard>() && !wantsDevice());
    }

    void everyReasonOpensItsLesson()
    {
        WindowDriver driver;
        playBadly(driver);
        for (std::size_t reason = 0; reason < coach::reasonCount; ++reason) {
            driver.window().navigator().go(Screen::LatestReplay);
            driver.wait(0ms);
            const QString id = CoachTexts::lessonFor(static_cast<coach::Reason>(reason));
            emit driver.find<ViewerPage>()->lessonChosen(id);
            QTRY_VERIFY_WITH_TIMEOUT(driver.find<ExercisePage>(), patience);
            QCOMPARE(std::get<assignments::Lesson>(driver.context().assignmentRunner.current().assignment).content().id,
                     id);
        }
    }
};

FANGKUAI_TEST(MistakesTest, QApplication)
#include "MistakesTest.moc"
