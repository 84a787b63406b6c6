#include "data/content/Glossary.h"
#include "data/formats/Fumen.h"
#include "support/Suite.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
#include "window/home/HomePage.h"
#include "window/learn/ExercisePage.h"
#include "window/learn/KeyCap.h"
#include "window/learn/LearnPage.h"

#ifdef FANGKUAI_VIRTUAL_PAD
#include "support/VirtualPad.h"
#endif

#include <QApplication>
#include <QClipboard>
#include <QSignalSpy>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

Trainer& trainerOf(const Desk& desk)
{
    return desk.context().tutor.trainer();
}

void letTimePass(Desk& desk, Millis time)
{
    desk.clock.run(*trainerOf(desk).findChild<GameEngine*>(), time);
}

void awaitExercise(Desk& desk, const std::function<void()>& choose)
{
    QSignalSpy began(&desk.context().tutor, &Tutor::began);
    choose();
    QTRY_COMPARE_WITH_TIMEOUT(began.size(), 1, patience);
    desk.wait(0ms);
    QVERIFY(desk.find<ExercisePage>());
}

void pressEnter()
{
    Desk::tap(Qt::Key_Return);
}

void solveWith(Desk& desk, const std::function<void(Action)>& tap)
{
    const Trainer& trainer = trainerOf(desk);
    while (trainer.state() == Trainer::State::Playing) {
        const Game game = trainer.engine().match().game();
        for (const Action action : solver::tapsOf(game, solver::routeTo(game, trainer.nextPlacement().value()).value()))
            tap(action);
        letTimePass(desk, ExercisePage::timeToNotice);
    }
    QCOMPARE(trainer.state(), Trainer::State::Solved);
}

void solveByKeys(Desk& desk)
{
    solveWith(desk, [](Action action) { Desk::tap(action); });
}

int strongestMark(const Scene& scene)
{
    int strongest = 0;
    for (const auto& row : scene.tiles) {
        for (const Tile tile : row)
            strongest = std::max<int>(strongest, tile.mark.strength);
    }
    return strongest;
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void aNewPlayerIsOfferedTheFirstLessonOnce()
    {
        Desk desk;
        QVERIFY(desk.words().contains("New here?"));
        QCOMPARE(focusedText(), "Classic");
        pressEnter();
        QCOMPARE(desk.scene().title, "Classic");
        desk.relaunch();
        QVERIFY(!desk.words().contains("New here?"));
    }

    void theFirstChapterCanBeDoneByMouseAlone()
    {
        Desk desk;
        awaitExercise(desk, [&] { desk.click("New here?"); });
        QCOMPARE(desk.scene().title, "Lesson 1.1");
        for (const course::Lesson& lesson : course::chapters().front().lessons) {
            QVERIFY(desk.words().contains(lesson.text.shown()));
            solveWith(desk, [&](Action action) {
                const QList caps = desk.window().findChildren<KeyCap*>();
                KeyCap* cap = *std::ranges::find(caps, action, &KeyCap::action);
                QVERIFY2(cap->isVisible(), qPrintable(lesson.id));
                QTest::mouseClick(cap, Qt::LeftButton);
            });
            QCOMPARE(desk.find("stars")->accessibleName(), "3 of 3 stars");
            awaitExercise(desk, [&] { desk.click("Next lesson"); });
        }
        desk.relaunch();
        desk.click("Lessons");
        QCOMPARE(focusedText(), course::chapters()[1].lessons.front().title.shown());
    }

    void failingIsToldAtOnceAndRetriedWithOneKey()
    {
        Desk desk;
        desk.trigger("lessonsAction");
        awaitExercise(desk, pressEnter);
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_Space, Qt::Key_Return}) {
            Desk::tap(Qt::Key_Space);
            QVERIFY(desk.scene().caption.endsWith("R: try again"));
            Desk::tap(Qt::Key_Space); // It was meant for the next piece.
            QCOMPARE(trainerOf(desk).state(), Trainer::State::Failed);
            letTimePass(desk, ExercisePage::timeToNotice);
            Desk::tap(key);
            QCOMPARE(desk.scene().caption, "");
            QCOMPARE(trainerOf(desk).engine().match().game().tally().pieces, 0);
        }
        Desk::tap(Qt::Key_Escape);
        QVERIFY(desk.find<LearnPage>());
        QVERIFY(!trainerOf(desk).isActive());
        Desk::tap(Qt::Key_Escape);
        QVERIFY(desk.find<HomePage>());
    }

    void hintsComeInSteps()
    {
        Desk desk;
        desk.trigger("puzzlesAction");
        awaitExercise(desk, pressEnter);
        const auto outlined = [&] { return countTiles(desk.scene(), [](Tile tile) { return tile.outlined; }); };
        Desk::tap(Qt::Key_H);
        QVERIFY(desk.words().contains("Play the "));
        QCOMPARE(outlined(), 0);
        desk.trigger("hintAction");
        QCOMPARE(outlined(), 4);
        QVERIFY(!desk.scene().caption.contains("Drop"));
        desk.click("Which keys? (H)");
        QVERIFY(desk.scene().caption.endsWith("Drop"));
    }

    void aMissedTSpinIsNamedAndTheGlossaryKeepsThePlace()
    {
        Desk desk;
        desk.trigger("lessonsAction");
        awaitExercise(desk, [&] { desk.click("Your first T-spin"); });
        Desk::tap(Qt::Key_Space);
        QVERIFY(desk.scene().caption.startsWith("That was no T-spin"));
        desk.trigger("glossaryAction");
        QCOMPARE(focusedText(), "Overhang");
        QVERIFY(desk.words().contains("Attack"));
        Desk::tap(Qt::Key_Escape);
        Desk::tap(Qt::Key_R);
        solveByKeys(desk);
    }

    void anOpenersOutlinesFadeAndItCopiesAsAFumen()
    {
        Desk desk;
        desk.trigger("openersAction");
        QVERIFY(desk.words().contains(course::openerBook().credit.shown()));
        QList<int> strengths;
        for (int run = 0; run <= Tutor::fullFluency; ++run) {
            awaitExercise(desk, pressEnter);
            strengths.append(strongestMark(desk.scene()));
            solveByKeys(desk);
        }
        QCOMPARE(strengths, (QList{4, 4, 3, 2, 1, 0}));
        Desk::tap(Qt::Key_C, Qt::ControlModifier);
        const auto pages = std::get<std::vector<FumenPage>>(Fumen::readPages(QApplication::clipboard()->text()));
        QCOMPARE(pages.size(), trainerOf(desk).attempt().played().size() + 1);
    }

    void todayCountsTheDaysAndKeepsTheRacesTime()
    {
        Desk desk;
        desk.trigger("todayAction");
        awaitExercise(desk, pressEnter);
        solveByKeys(desk);
        Desk::tap(Qt::Key_Escape);
        QCOMPARE(focusedText().left(2), "2.");

        desk.clock.day += std::chrono::days(1);
        desk.trigger("todayAction");
        QCOMPARE(focusedText().left(2), "1.");
        desk.click("Race of the day");
        QCOMPARE(desk.scene().subtitle, "Race of the day");
        Desk::tap(Qt::Key_R);
        QCOMPARE(desk.engine().match().setup().seed, 20270315U);
        desk.waitForCountdown();
        while (desk.engine().isUnderway())
            desk.placeTidily(1);
        QCOMPARE(desk.engine().match().outcome(), Outcome::Completed);
        QVERIFY(desk.words().contains("Your best today: "));
        const Duration time = desk.engine().match().now();
        desk.relaunch();
        desk.trigger("todayAction");
        QVERIFY(desk.words().contains("2 days in a row"));
        QCOMPARE(desk.context().notebook.studies().on(desk.clock.day).bestRace, time);
    }

    void todayTurnsOverAtMidnightUntouched()
    {
        Desk desk;
        desk.clock.restOfDay = 10ms;
        desk.trigger("todayAction");
        QVERIFY(desk.words().contains("March 14") || desk.words().contains("14 March"));
        desk.clock.day += std::chrono::days(1);
        QTRY_VERIFY(desk.words().contains("March 15") || desk.words().contains("15 March"));
    }

    void anUnfinishedGameWaitsWhileThePlayerLearns()
    {
        Desk desk(GameKind::Marathon);
        desk.playUntilScored();
        const qint64 score = desk.game().tally().score;
        desk.trigger("lessonsAction");
        awaitExercise(desk, pressEnter);
        desk.trigger("restartAction");
        solveByKeys(desk);
        desk.trigger("homeAction");
        QVERIFY(!trainerOf(desk).isActive());
        desk.click("Continue");
        QCOMPARE(desk.game().tally().score, score);
    }

    void theLanguageChangesInTheMidstOfALesson()
    {
        Desk desk;
        desk.trigger("glossaryAction");
        QCOMPARE(desk.window().findChildren<ShelfCard*>().size(), std::ssize(course::glossary()));
        desk.trigger("lessonsAction");
        awaitExercise(desk, pressEnter);
        const QString english = desk.words();
        desk.trigger("zh_CN");
        QVERIFY(desk.words().contains(assignments::Lesson().content().text.byLanguage["zh_CN"]));
        QCOMPARE(desk.scene().title, "第 1.1 课");
        desk.trigger("en");
        QCOMPARE(desk.words(), english);
    }

    void aGamepadReachesTheBoardAndTheButtons()
    {
#ifdef FANGKUAI_VIRTUAL_PAD
        Desk desk;
        VirtualPad pad;
        QTRY_COMPARE(desk.context().gamepads.count(), 1);
        const auto push = [&](PadButton button) { QVERIFY(pad.push(button, desk.context().gamepads)); };
        for (const PadButton button : {PadButton::Down, PadButton::Down, PadButton::South})
            push(button);
        QVERIFY(desk.find<LearnPage>());
        awaitExercise(desk, [&] { push(PadButton::South); });
        push(PadButton::Up);
        QVERIFY(desk.scene().caption.endsWith("Back: try again"));
        push(PadButton::Back);
        for (const PadButton button : {PadButton::Start, PadButton::Right, PadButton::South})
            push(button);
        QCOMPARE(trainerOf(desk).state(), Trainer::State::Showing);
        letTimePass(desk, 10s);
        push(PadButton::South);
        const Bindings bindings;
        solveWith(desk, [&](Action action) {
            push(bindings.keys({Scheme::Gamepad, controlOf(action)}).front().padButton().value());
        });
        push(PadButton::East);
        QVERIFY(desk.find<LearnPage>());
#else
        QSKIP("This build has no SDL2 with virtual gamepads.");
#endif
    }
};

FANGKUAI_TEST(LearningTest, QApplication)
#include "LearningTest.moc"
