#include "data/content/OpenerBook.h"
#include "support/Files.h"
#include "support/Mistakes.h"
#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/journey/ScrollView.h"
#include "window/text/GameTexts.h"
#include "window/viewer/VerdictPanel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSlider>
#include <QTabBar>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

bool isOnScreen(const QWidget& window)
{
    return window.screen()->availableGeometry().contains(window.frameGeometry());
}

bool canBeScrolledTo(const QWidget* widget)
{
    const QWidget* parent = widget->parentWidget();
    return parent != nullptr
        && (qobject_cast<const QAbstractScrollArea*>(parent) != nullptr || canBeScrolledTo(parent));
}

/// Lists the widgets that are off the screen, outside their parent, or smaller than their minimum size.
QStringList misfits(const QWidget& top)
{
    QStringList faults;
    if (!isOnScreen(*top.window()))
        faults.append(top.metaObject()->className());
    for (const QWidget* widget : top.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != top.window() || widget->size().isEmpty())
            continue;
        const bool hasWords = qobject_cast<const QLabel*>(widget) || qobject_cast<const QAbstractButton*>(widget);
        const int needed =
            widget->hasHeightForWidth() ? widget->heightForWidth(widget->width()) : widget->minimumSizeHint().height();
        const bool isSqueezed =
            hasWords && (widget->height() < needed || widget->width() < widget->minimumSizeHint().width());
        if (isSqueezed || !(canBeScrolledTo(widget) || widget->parentWidget()->rect().contains(widget->geometry())))
            faults.append(widget->metaObject()->className() + (' ' + widget->objectName()));
    }
    return faults;
}

using Inspection = std::function<void(const QString& where)>;

void inspectPractice(WindowDriver& driver, const Inspection& inspect)
{
    for (const char* tab : {"playTab", "editTab", "solveTab", "saveTab", "shareTab"}) {
        driver.find<QAbstractButton>(tab)->click();
        inspect(tab);
    }
    PracticeMode& practiceMode = driver.context().practiceMode;
    practiceMode.practice.load({.board = boardOf(std::vector<std::string>(4, "XXXXXXX...")).value()});
    driver.window().navigator().go(Screen::Odds);
    QTRY_VERIFY_WITH_TIMEOUT(!practiceMode.study.isWorking(), 60'000);
    inspect("odds");
    QVERIFY(practiceMode.study.demonstrate(0));
    WindowDriver::tap(Qt::Key_Escape);
    driver.wait(0ms);
    driver.find<QAbstractButton>("solveTab")->click();
    inspect("solution");
    driver.clock.jump(1s);
    driver.wait(1ms);
    inspect("pause");
}

void inspectWhatMenusOpen(WindowDriver& driver, const Inspection& inspect)
{
    for (const char* action :
         {"highScoresAction", "replaysAction", "statisticsAction", "helpAction", "aboutAction", "openAction"}) {
        driver.trigger(action);
        inspect(action);
        WindowDriver::tap(Qt::Key_Escape);
    }
    for (const SettingsTab tab : WindowDriver::settingsTabs) {
        driver.openSettings(tab);
        inspect("settings");
        WindowDriver::tap(Qt::Key_Escape);
    }
}

} // namespace

/// Tests that everything fits a screen of 1280 x 720 at 150 %, with a task bar.
class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(QApplication::primaryScreen()->size(), QSize(853, 440)); }

    void theWindowsPlaceIsRemembered()
    {
        WindowDriver driver;
        driver.window().setGeometry(60, 33, 700, 400);
        driver.wait(0ms);
        const QRect place = driver.window().geometry();
        driver.relaunch();
        QCOMPARE(driver.window().geometry(), place);
        WindowDriver::tap(Qt::Key_F11);
        QVERIFY(driver.window().isFullScreen());
    }

    void aPlaceFromALargerScreenIsMadeToFit_data()
    {
        QTest::addColumn<QRect>("place");
        QTest::addColumn<bool>("maximised");
        QTest::newRow("too large") << QRect(40, 40, 1500, 950) << false;
        QTest::newRow("over the corner") << QRect(600, 300, 700, 400) << false;
        QTest::newRow("on a screen that is gone") << QRect(-2000, 900, 700, 400) << false;
        QTest::newRow("too large, and then maximised") << QRect(40, 40, 1500, 950) << true;
    }

    void aPlaceFromALargerScreenIsMadeToFit()
    {
        QFETCH(QRect, place);
        QFETCH(bool, maximised);
        WindowDriver driver;
        driver.window().setGeometry(place);
        if (maximised)
            driver.window().showMaximized();
        driver.wait(0ms);
        driver.relaunch();
        QCOMPARE(driver.window().isMaximized(), maximised);
        driver.window().showNormal();
        driver.wait(0ms);
        QVERIFY(isOnScreen(driver.window()));
    }

    void everyStopOfTheJourneyIsWhole_data() { everyPageAndDialogIsWhole_data(); }

    void everyStopOfTheJourneyIsWhole()
    {
        QFETCH(QByteArray, language);
        WindowDriver driver;
        driver.trigger(language);
        driver.window().resize(driver.window().minimumSize());
        QStringList faults;
        const auto inspect = [&](const QString& where) {
            driver.wait(0ms);
            for (const QString& fault : misfits(driver.top()))
                faults.append(where + ": " + fault);
        };
        // A stage that has been failed shows the most buttons, and one with a star the longest sentence.
        for (const Stage& stage : journey().stages)
            driver.context().progressStore.changeStage(stage.id, [](StageRecord& record) { record = {.failures = 3}; });
        driver.play(GameKind::Journey);
        driver.topOut();
        inspect("a failure");
        driver.window().navigator().go(JourneyTab::Scroll);
        QSet<int> heights;
        for (const int stars : {3, 1}) {
            driver.passStages(stars == 3 ? 0 : static_cast<int>(journey().stages.size()), stars);
            WindowDriver::tap(Qt::Key_Home);
            const ScrollView& scroll = *driver.find<ScrollView>();
            for (const Stop& stop : QList(scroll.itinerary().stops)) {
                inspect(stop.stage->id);
                heights.insert(scroll.height());
                if (stars == 3 && stop.kind == Stop::Kind::Stage)
                    driver.passStages(stop.stage->number);
                else
                    WindowDriver::tap(Qt::Key_Right);
            }
        }
        QCOMPARE(heights.size(), 1);
        driver.window().navigator().go(JourneyTab::Album);
        inspect("album");
        QCOMPARE(faults.join("; "), "");
    }

    void everyPageAndDialogIsWhole_data()
    {
        QTest::addColumn<QByteArray>("language");
        QTest::newRow("English") << QByteArray("en");
        QTest::newRow("Chinese") << QByteArray("zh_CN");
    }

    void everyPageAndDialogIsWhole()
    {
        QFETCH(QByteArray, language);
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        WindowDriver driver;
        driver.trigger(language);
        driver.window().resize(driver.window().minimumSize());
        QStringList faults;
        const auto inspect = [&](const QString& where) {
            driver.wait(0ms);
            for (const QString& fault : misfits(driver.top()))
                faults.append(where + ": " + fault);
        };
        Navigator& navigator = driver.window().navigator();

        inspect("start");
        for (const Screen screen : {Screen::Games, Screen::Players}) {
            navigator.go(screen);
            inspect("a screen");
        }
        driver.context().progressStore.change([](LearningProgress& learning) {
            learning.keepOpener(QString(OwnOpener::longestName, 'W'),
                                {content::openerBook().pages[1].opener.firstBag(), 3612});
            for (const char* id : {"tki-3", "mountainous-stacking-2"})
                learning.openerFluency[id] = LearningProgress::fluencyToKnow;
        });
        for (const LearnTab shelf :
             {LearnTab::Glossary, LearnTab::Openers, LearnTab::Today, LearnTab::Puzzles, LearnTab::Lessons}) {
            navigator.go(shelf);
            inspect("shelf");
        }
        for (const Assignment& assignment : std::vector<Assignment>{
                 assignments::Lesson{5, 0}, assignments::Puzzles(),
                 assignments::Puzzles{.theme = exercises::themeOf(exercises::Tactic::Spin)},
                 assignments::Opener{"tki-3"}, assignments::Opener{"dt-cannon"}, assignments::OpenerChoice(),
                 assignments::SecondClear{.supply = {std::vector(11, PieceType::O)}},
                 assignments::Opener{OwnOpener::idFor(QString(OwnOpener::longestName, 'W'))}}) {
            QSignalSpy began(&driver.context().assignmentRunner, &AssignmentRunner::began);
            driver.context().assignmentRunner.begin(assignment);
            QVERIFY(began.wait(60'000));
            driver.context().assignmentRunner.exerciseRunner().giveHint();
            inspect("exercise");
        }
        driver.find<QPushButton>("rename")->click();
        inspect("own opener");
        WindowDriver::tap(Qt::Key_Escape);
        driver.play(GameKind::Practice);
        inspectPractice(driver, inspect);
        driver.play(GameKind::Marathon);
        driver.placeTidily(30);
        for (int mistakes = 0; mistakes < 4; ++mistakes)
            WindowDriver::tap(Qt::Key_Space);
        navigator.go(Screen::Home);
        inspect("continue");
        WindowDriver::tap(Qt::Key_Return);
        navigator.currentPage()->perform(PageCommand::Resume);
        driver.waitForCountdown();
        navigator.currentPage()->perform(PageCommand::Restart);
        inspect("question");
        WindowDriver::tap(Qt::Key_Escape);
        inspect("pause with a score");
        navigator.currentPage()->perform(PageCommand::EndGame);
        inspect("result");
        driver.window().findChild<QAction*>("showDetails")->trigger();
        inspect("details");
        Playthrough master(Setup::of(GameKind::Master, 5));
        playTidily(master, 150);
        driver.continueWith(master);
        driver.window().resize(driver.window().minimumSize());
        driver.window().navigator().currentPage()->perform(PageCommand::EndGame);
        inspect("a grade, with details");
        driver.window().navigator().games().watch(GameKind::Versus);
        QTest::qWait(50); // A combo box may resize itself a moment after it is filled.
        inspect("watch");
        driver.window().navigator().games().play({GameKind::Versus, Variant::twoPeople});
        inspect("warm-up");
        driver.waitForCountdown();
        driver.trigger("pauseAction");
        inspect("pause of two");
        inspectWhatMenusOpen(driver, inspect);
        QCOMPARE(faults.join("; "), "");
    }

    void customAndImportedGamesAreWhole_data() { everyPageAndDialogIsWhole_data(); }

    void customAndImportedGamesAreWhole()
    {
        QFETCH(QByteArray, language);
        WindowDriver driver(GameKind::Practice);
        driver.trigger(language);
        QStringList faults;
        const auto inspect = [&](const QString& where) {
            driver.resize(driver.window().minimumSize());
            for (const QString& fault : misfits(driver.top()))
                faults.append(where + ": " + fault);
        };
        for (const CustomTab tab : {CustomTab::Practice, CustomTab::Game}) {
            driver.window().navigator().go(tab);
            inspect("custom");
        }
        driver.dropFile(testFilePath("samples/import/league.ttrm"));
        inspect("rounds");
        WindowDriver::tap(Qt::Key_Return);
        inspect("an imported round");
        driver.find<QAbstractButton>("takeOver")->click();
        inspect("playing on");
        QCOMPARE(faults.join("; "), "");
    }

    void aMatchIsWhole_data() { everyPageAndDialogIsWhole_data(); }

    void aMatchIsWhole()
    {
        QFETCH(QByteArray, language);
        WindowDriver driver;
        driver.trigger(language);
        driver.context().preferences.change([](Options& options) {
            options.name = QString(longestPlayerName, 'W');
            options.sides[1].guestName = QString(longestPlayerName, u'梅');
            options.terms.fill({1, Handicap{Seat::First, 8}});
        });
        QStringList faults;
        const auto inspect = [&](const QString& where) {
            driver.resize(driver.window().minimumSize());
            for (const QString& fault : misfits(driver.top()))
                faults.append(where + ": " + fault);
        };
        for (const char* action : {"networkMatchAction", "computerMatchAction", "friendMatchAction"}) {
            driver.trigger(action);
            inspect(action);
        }
        driver.window().navigator().host({});
        inspect("hosting");
        driver.window().navigator().games().play({GameKind::Versus, Variant::twoPeople});
        driver.waitForCountdown();
        driver.topOut();
        inspect("result");
        driver.window().navigator().go(Screen::LatestReview);
        inspect("review");
        QCOMPARE(faults.join("; "), "");
    }

    void theReviewIsWhole_data() { everyPageAndDialogIsWhole_data(); }

    void theReviewIsWhole()
    {
        QFETCH(QByteArray, language);
        WindowDriver driver;
        driver.trigger(language);
        driver.window().resize(driver.window().minimumSize());
        driver.playDeal(GameKind::Sprint, 3);
        driver.placeTidily(29);
        driver.misjudge(3);
        driver.topOut();
        driver.window().navigator().go(Screen::LatestReview);
        QStringList faults;
        const auto inspect = [&](const QString& where) {
            driver.resize(driver.window().minimumSize());
            for (const QString& fault : misfits(driver.top()))
                faults.append(where + ": " + fault);
        };
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("lesson"), patience);
        inspect("verdict");
        driver.find<QTabBar>()->setCurrentIndex(1);
        WindowDriver::tap(Qt::Key_Down);
        QVERIFY(driver.find("explanation"));
        inspect("mistake");
        WindowDriver::tap(Qt::Key_C);
        inspect("clip of a line");
        WindowDriver::tap(Qt::Key_I);
        inspect("clip of a stretch");
        WindowDriver::tap(Qt::Key_C);
        driver.find<QTabBar>()->setCurrentIndex(2);
        for (const char* topic : {"splits", "hesitations", "finesse"}) {
            driver.find<QAbstractButton>(topic)->click();
            WindowDriver::tap(Qt::Key_Down);
            inspect(topic);
        }
        QVERIFY(driver.find("enough"));
        driver.find<QTabBar>()->setCurrentIndex(0);
        const Replay& replay = driver.context().replayPlayer.replayCursor().replay();
        driver.find<VerdictPanel>()->showVerdict(coach::reviewOf(replay, content::openerIndex()).value(), {}, true);
        inspect("no key moment");
        driver.find<VerdictPanel>()->showProgress({.moves = 9, .accuracy = 100}, 9, 30);
        inspect("progress");
        QCOMPARE(faults.join("; "), "");
    }

    void theQuizIsWhole_data() { everyPageAndDialogIsWhole_data(); }

    void theQuizIsWhole()
    {
        QFETCH(QByteArray, language);
        WindowDriver driver;
        driver.trigger(language);
        driver.window().resize(driver.window().minimumSize());
        Quiz& quiz = driver.context().quiz;
        coach::Review review;
        review.mistakes = {blockedWell()};
        const std::vector<std::function<void()>> steps{
            [&] { driver.trigger("todayAction"); },
            [&] { quiz.noteReview(review); },
            [&] { driver.trigger("homeAction"); },
            [&] { driver.trigger("todayAction"); },
            [&] { driver.click(GameTexts::name(GameKind::Marathon)); },
            [] { WindowDriver::tap(Qt::Key_Space); },
            [&] { quiz.showVariation(); },
            [&] { quiz.goOn(); },
        };
        for (const auto& step : steps) {
            step();
            QTRY_VERIFY_WITH_TIMEOUT(quiz.state() != Quiz::State::Thinking, 60'000);
            driver.wait(0ms);
            QCOMPARE(misfits(driver.top()).join("; "), "");
        }
        QCOMPARE(quiz.state(), Quiz::State::Done);
    }

    void changingAKeyLeavesTheListWhereItWas()
    {
        const WindowDriver driver;
        driver.openSettings(SettingsTab::Keys);
        QScrollBar* bar = driver.find<QScrollArea>()->verticalScrollBar();
        bar->setValue(20);
        driver.click("Space");
        WindowDriver::tap(Qt::Key_V);
        QCOMPARE(driver.options().keys.value("keyboard.drop"), "V");
        QCOMPARE(bar->value(), 20);
    }

    void scrolledSettingsAreWholeAtEveryHeight()
    {
        const WindowDriver driver;
        driver.openSettings(SettingsTab::Handling);
        const auto* area = driver.find<QScrollArea>();
        for (int height = 380; height < 620; height += 4) {
            driver.resize({driver.window().width(), height});
            QCOMPARE(area->widget()->width(), area->viewport()->width());
            QVERIFY(area->widget()->height() >= area->widget()->heightForWidth(area->widget()->width()));
        }
    }

    void theWheelScrollsTheSettingsAndChangesNone()
    {
        const WindowDriver driver;
        driver.openSettings(SettingsTab::Handling);
        auto* slider = driver.find("das")->findChild<QSlider*>();
        const QPointF place = slider->rect().center();
        QWheelEvent wheel(place, slider->mapToGlobal(place), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(slider, &wheel);
        QCOMPARE(slider->sliderPosition(), Handling().das.count());
    }
};

static int runScreensTest(int argc, char** argv)
{
    // The file is given without its path, because the colon after a drive letter would end the option.
    QDir::setCurrent(testFilePath("window/shell"));
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=low-screen.json");
    const QApplication application(argc, argv);
    ScreensTest test;
    return QTest::qExec(&test, argc, argv);
}

FANGKUAI_TEST_WITH_MAIN(ScreensTest, runScreensTest)
#include "ScreensTest.moc"
