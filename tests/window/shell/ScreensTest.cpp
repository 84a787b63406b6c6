#include "support/Mistakes.h"
#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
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

/// What is off the screen, out of its parent, or smaller than it can be.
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

} // namespace

/// On what a screen of 1280 x 720 leaves at 150 %, with a task bar.
class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(QApplication::primaryScreen()->size(), QSize(853, 440)); }

    void theWindowsPlaceIsRemembered()
    {
        Desk desk;
        desk.window().setGeometry(60, 33, 700, 400);
        desk.wait(0ms);
        const QRect place = desk.window().geometry();
        desk.relaunch();
        QCOMPARE(desk.window().geometry(), place);
        Desk::tap(Qt::Key_F11);
        QVERIFY(desk.window().isFullScreen());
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
        Desk desk;
        desk.window().setGeometry(place);
        if (maximised)
            desk.window().showMaximized();
        desk.wait(0ms);
        desk.relaunch();
        QCOMPARE(desk.window().isMaximized(), maximised);
        desk.window().showNormal();
        desk.wait(0ms);
        QVERIFY(isOnScreen(desk.window()));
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
        Desk desk;
        desk.trigger(language);
        desk.window().resize(desk.window().minimumSize());
        QStringList faults;
        const auto inspect = [&](const QString& where) {
            desk.wait(0ms);
            for (const QString& fault : misfits(desk.top()))
                faults.append(where + ": " + fault);
        };
        Navigator& navigator = desk.window().navigator();

        inspect("start");
        for (const Request shelf :
             {Request::Glossary, Request::Openers, Request::Today, Request::Puzzles, Request::Lessons}) {
            navigator.handle(shelf);
            inspect("shelf");
        }
        for (const Assignment& assignment :
             std::vector<Assignment>{assignments::Lesson{5, 0}, assignments::Puzzles(), assignments::Opener()}) {
            QSignalSpy began(&desk.context().tutor, &Tutor::began);
            desk.context().tutor.begin(assignment);
            QVERIFY(began.wait(60'000));
            desk.context().tutor.trainer().giveHint();
            inspect("exercise");
        }
        desk.play(GameKind::Practice);
        for (const char* tab : {"playTab", "editTab", "solveTab", "saveTab", "shareTab"}) {
            desk.find<QAbstractButton>(tab)->click();
            inspect(tab);
        }
        desk.clock.jump(1s);
        desk.wait(1ms);
        inspect("pause");
        desk.play(GameKind::Marathon);
        desk.placeTidily(30);
        for (int mistakes = 0; mistakes < 4; ++mistakes)
            Desk::tap(Qt::Key_Space);
        navigator.handle(Request::Home);
        inspect("continue");
        navigator.handle(Request::Continue);
        navigator.handle(Request::Resume);
        desk.waitForCountdown();
        navigator.handle(Request::Restart);
        inspect("question");
        Desk::tap(Qt::Key_Escape);
        inspect("pause with a score");
        navigator.handle(Request::EndGame);
        inspect("result");
        desk.find<QAbstractButton>("showDetails")->click();
        inspect("details");
        Playthrough master(Setup::of(GameKind::Master, 5));
        playTidily(master, 150);
        desk.continueWith(master);
        desk.window().resize(desk.window().minimumSize());
        desk.window().navigator().handle(Request::EndGame);
        inspect("a grade, with details");
        desk.window().navigator().watch(GameKind::Versus);
        QTest::qWait(50); // A combo box may resize itself a moment after it is filled.
        inspect("watch");
        desk.window().navigator().play({GameKind::Versus, Variant::twoPeople});
        desk.trigger("pauseAction");
        inspect("pause of two");

        for (const char* action :
             {"highScoresAction", "replaysAction", "statisticsAction", "helpAction", "aboutAction", "openAction"}) {
            desk.trigger(action);
            inspect(action);
            desk.top().close();
        }
        for (const Desk::Tab tab : Desk::allTabs) {
            desk.openSettings(tab);
            inspect("settings");
            desk.top().close();
        }
        QCOMPARE(faults.join("; "), "");
    }

    void aMatchIsWhole_data() { everyPageAndDialogIsWhole_data(); }

    void aMatchIsWhole()
    {
        QFETCH(QByteArray, language);
        Desk desk;
        desk.trigger(language);
        desk.context().preferences.change([](Options& options) {
            options.sides[0].name = QString(longestPlayerName, 'W');
            options.sides[1].name = QString(longestPlayerName, u'梅');
            options.terms.fill({1, Handicap{Seat::First, 8}});
        });
        QStringList faults;
        const auto inspect = [&](const QString& where) {
            desk.resize(desk.window().minimumSize());
            for (const QString& fault : misfits(desk.top()))
                faults.append(where + ": " + fault);
        };
        for (const char* action : {"networkMatchAction", "computerMatchAction", "friendMatchAction"}) {
            desk.trigger(action);
            inspect(action);
        }
        desk.window().navigator().host({});
        inspect("hosting");
        desk.window().navigator().play({GameKind::Versus, Variant::twoPeople});
        desk.waitForCountdown();
        desk.topOut();
        inspect("result");
        desk.window().navigator().handle(Request::Review);
        inspect("review");
        QCOMPARE(faults.join("; "), "");
    }

    void theReviewIsWhole_data() { everyPageAndDialogIsWhole_data(); }

    void theReviewIsWhole()
    {
        QFETCH(QByteArray, language);
        Desk desk;
        desk.trigger(language);
        desk.window().resize(desk.window().minimumSize());
        desk.play(GameKind::Sprint);
        desk.placeTidily(30);
        desk.topOut();
        desk.window().navigator().handle(Request::Review);
        QStringList faults;
        const auto inspect = [&](const QString& where) {
            desk.resize(desk.window().minimumSize());
            for (const QString& fault : misfits(desk.top()))
                faults.append(where + ": " + fault);
        };
        QTRY_VERIFY_WITH_TIMEOUT(desk.find("lesson"), 60'000);
        inspect("verdict");
        Desk::tap(Qt::Key_Down);
        QVERIFY(desk.find("explanation"));
        inspect("mistake");
        desk.find<QTabBar>()->setCurrentIndex(2);
        for (const char* topic : {"splits", "hesitations", "finesse"}) {
            desk.find<QAbstractButton>(topic)->click();
            Desk::tap(Qt::Key_Down);
            inspect(topic);
        }
        QVERIFY(desk.find("enough"));
        desk.find<QTabBar>()->setCurrentIndex(0);
        desk.find<VerdictPanel>()->showProgress({.moves = 9, .accuracy = 100}, 9, 30);
        inspect("progress");
        QCOMPARE(faults.join("; "), "");
    }

    void theQuizIsWhole_data() { everyPageAndDialogIsWhole_data(); }

    void theQuizIsWhole()
    {
        QFETCH(QByteArray, language);
        Desk desk;
        desk.trigger(language);
        desk.window().resize(desk.window().minimumSize());
        Quiz& quiz = desk.context().quiz;
        review::Review review;
        review.mistakes = {blockedWell()};
        const std::vector<std::function<void()>> steps{
            [&] { desk.trigger("dueTodayAction"); },
            [&] { quiz.noteReview(review); },
            [&] { desk.trigger("homeAction"); },
            [&] { desk.trigger("dueTodayAction"); },
            [] { Desk::tap(Qt::Key_Return); },
            [] { Desk::tap(Qt::Key_Space); },
            [&] { quiz.showLine(); },
            [&] { quiz.goOn(); },
        };
        for (const auto& step : steps) {
            step();
            QTRY_VERIFY_WITH_TIMEOUT(quiz.state() != Quiz::State::Thinking, 60'000);
            desk.wait(0ms);
            QCOMPARE(misfits(desk.top()).join("; "), "");
        }
        QCOMPARE(quiz.state(), Quiz::State::Done);
    }

    void changingAKeyLeavesTheListWhereItWas()
    {
        const Desk desk;
        desk.openSettings(Desk::Tab::Keys);
        QScrollBar* bar = desk.find<QScrollArea>()->verticalScrollBar();
        bar->setValue(20);
        desk.click("Space");
        Desk::tap(Qt::Key_V);
        QCOMPARE(desk.options().keys.value("keyboard.drop"), "V");
        QCOMPARE(bar->value(), 20);
    }

    void scrolledSettingsAreWholeAtEveryHeight()
    {
        const Desk desk;
        desk.openSettings(Desk::Tab::Handling);
        const auto* area = desk.find<QScrollArea>();
        for (int height = 380; height < 620; height += 4) {
            desk.top().resize(desk.top().width(), height);
            QCoreApplication::processEvents();
            QCOMPARE(area->widget()->width(), area->viewport()->width());
            QVERIFY(area->widget()->height() >= area->widget()->heightForWidth(area->widget()->width()));
        }
    }

    void theWheelScrollsTheSettingsAndChangesNone()
    {
        const Desk desk;
        desk.openSettings(Desk::Tab::Handling);
        auto* slider = desk.find("das")->findChild<QSlider*>();
        const QPointF place = slider->rect().center();
        QWheelEvent wheel(place, slider->mapToGlobal(place), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(slider, &wheel);
        QCOMPARE(slider->sliderPosition(), Handling().das.count());
    }
};

static int runScreensTest(int argc, char** argv)
{
    // By its name alone, since the colon after a drive letter would end the option.
    QDir::setCurrent(testFilePath("window/shell"));
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=low-screen.json");
    const QApplication application(argc, argv);
    ScreensTest test;
    return QTest::qExec(&test, argc, argv);
}

FANGKUAI_TEST_WITH_MAIN(ScreensTest, runScreensTest)
#include "ScreensTest.moc"
