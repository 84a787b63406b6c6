#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "support/TextGame.h"
#include "window/WindowDriver.h"
#include "window/board/Backdrop.h"
#include "window/board/BoardWidget.h"
#include "window/kit/PanelPage.h"
#include "window/viewer/ViewerPage.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QButtonGroup>
#include <QFileDialog>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTreeView>
#include <QTreeWidget>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// Of all pages that the window has made, whether shown or not.
QStringList everyString(const WindowDriver& driver)
{
    QStringList strings{driver.window().windowTitle(), driver.scene().title, driver.scene().nextLabel};
    for (const QObject* object : driver.window().findChildren<QObject*>()) {
        // Qt names a tab bar's scroll buttons once. Ours are never shown.
        if (const auto* bar = qobject_cast<const QTabBar*>(object->parent()); bar && !bar->usesScrollButtons())
            continue;
        for (const char* property : {"text", "title", "toolTip", "accessibleName", "placeholderText"})
            strings.append(object->property(property).toString());
    }
    for (const Figure& figure : driver.scene().figures)
        strings.append(figure.label);
    for (const LegendRow& row : driver.scene().legend)
        strings << row.meaning << row.keys;
    strings.removeAll({});
    strings.sort();
    return strings;
}

/// The visible controls that a screen reader could not name, or that Tab does not reach.
QStringList inaccessibleControls(QWidget& top)
{
    QStringList faults;
    for (QWidget* widget : top.findChildren<QWidget*>()) {
        const bool isPart = widget->objectName().startsWith("qt_") || widget->focusProxy() != nullptr;
        if (!widget->isVisible() || isPart)
            continue;
        const QString description = widget->metaObject()->className() + (' ' + widget->objectName());
        const bool takesFocus = (widget->focusPolicy() & Qt::TabFocus) != 0;
        if (takesFocus && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            faults.append(description + " has no name");
        // Menus and keys stand in for the buttons beside the board, and arrows lead on from the open one of some tabs.
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool hasStandIn = widget->inherits("fangkuai::IconButton") || widget->inherits("fangkuai::KeyCap");
        const QAbstractButton* open =
            button != nullptr && button->group() != nullptr ? button->group()->checkedButton() : nullptr;
        if (button != nullptr && !hasStandIn && !takesFocus && (open == nullptr || open->focusPolicy() == Qt::NoFocus))
            faults.append(description + " takes no focus");
    }
    return faults;
}

} // namespace

/// The records and the settings, languages and accessibility.
class PagesTest : public QObject {
    Q_OBJECT

private slots:
    void aThemeIsChosenFromItsPicture()
    {
        const WindowDriver driver;
        driver.openSettings(SettingsTab::Look);
        driver.click("Handheld");
        QCOMPARE(driver.options().theme, ThemeChoice::Handheld);
        WindowDriver::tap(Qt::Key_Left);
        QCOMPARE(driver.options().theme, ThemeChoice::Retro);
        driver.click("Restore defaults");
        QCOMPARE(driver.window().findChild<QButtonGroup*>()->checkedButton()->text(), "As the system");
    }

    void highScoresMarkTheNewRowAndAreClearedOnlyAfterAQuestion()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(20);
        driver.topOut();
        driver.click("Play again");
        driver.topOut();
        driver.chooseMore("High Scores");
        const auto* rows = driver.find<QTreeWidget>();
        QCOMPARE(rows->topLevelItemCount(), 2);
        QCOMPARE(rows->currentItem()->text(0), "2 ★");

        driver.click("Clear all…");
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(rows->topLevelItemCount(), 2);
        driver.click("Clear all…");
        driver.click("Clear");
        QCOMPARE(rows->topLevelItemCount(), 0);
        driver.relaunch([&] { QFile::remove(driver.home.paths.scores()); });
        QVERIFY(driver.records({GameKind::Marathon, 150}).isEmpty());
    }

    void recordsSettingsAndHelpArePagesFromWhichEscGoesBack()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(3);
        WindowDriver::tap(Qt::Key_F11);
        for (const char* action :
             {"highScoresAction", "replaysAction", "statisticsAction", "settingsAction", "helpAction"}) {
            driver.trigger(action);
            QVERIFY(!driver.showsDialog() && driver.window().isFullScreen());
            QVERIFY(driver.window().windowTitle().endsWith(" – Fangkuai"));
            QVERIFY(driver.find<PanelPage>()->isAncestorOf(QApplication::focusWidget()));
            WindowDriver::tap(Qt::Key_Escape);
            QCOMPARE(focusedText(), "Resume");
            QCOMPARE(driver.window().windowTitle(), "Fangkuai");
            QCOMPARE(driver.game().tally().pieces, 3);
        }
    }

    void backLeadsFromAReplayToItsListAndOnToTheResult()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        driver.chooseMore("High Scores");
        driver.click("Replays");
        const auto* list = driver.find<QTreeView>();
        driver.click("Watch");
        QVERIFY(driver.find<ViewerPage>());
        WindowDriver::tap(Qt::Key_Escape);
        QCOMPARE(driver.find<QTreeView>(), list);
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.words().contains("Play again"));
    }

    void theRecordsKeepTheirGameAcrossTabsAndLanguages()
    {
        const WindowDriver driver;
        driver.click("Records");
        WindowDriver::tap(Qt::Key_Down);
        driver.click("Insights");
        QVERIFY(driver.words().contains("Play Basic"));
        driver.trigger("zh_CN");
        QCOMPARE(driver.find<QListWidget>()->currentRow(), 1);
        QCOMPARE(driver.words().contains("Play Basic"), !Appearance::canShow(*languageOfCode("zh_CN")));
    }

    void aDamagedScoreFileIsReportedInTheWindow()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        put(driver.home.paths.scores(), "\"junk");
        driver.relaunch();
        QVERIFY(driver.words().contains("The high-score file was damaged"));
        QCOMPARE(driver.records({GameKind::Marathon, 150}).size(), 1);
        driver.click("Dismiss");
        QVERIFY(!driver.words().contains("damaged"));
    }

    void aSettingThatMakesNoSenseIsNamedOnce()
    {
        WindowDriver driver;
        driver.relaunch(
            [&] { put(driver.home.paths.settings(), "[sound]\nvolume=loud\n[keys]\nkeyboard.hold=Sift\n"); });
        QVERIFY(driver.words().contains("keyboard.hold=Sift"));
        QVERIFY(driver.words().contains("volume=loud"));
        driver.relaunch();
        QVERIFY(!driver.words().contains("Dismiss"));
    }

    void aReplayIsWatchedExportedAndDeleted()
    {
        // Windows' own file dialog runs on a thread that can outlive the test and keep the focus.
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        driver.trigger("highScoresAction");
        driver.click("Watch");
        QVERIFY(driver.find<ViewerPage>());

        const ReplayStore store(driver.home.paths.replays());
        const QString copy = driver.home.folder.filePath("copy 1.1");
        driver.trigger("replaysAction");
        driver.click("Export…");
        driver.chooseFile(copy);
        QCOMPARE(contentsOf(copy + ".fkreplay"), contentsOf(store.pathOf(store.ids().value(0))));

        driver.click("Delete…");
        driver.click("Delete");
        QVERIFY(store.ids().isEmpty());
        QCOMPARE(driver.records({GameKind::Marathon, 150}).size(), 1);
    }

    void oldReplaysGoOnlyWhenAskedAndByTheDateOfTheirGame()
    {
        WindowDriver driver;
        const ReplayStore store(driver.home.paths.replays());
        const QStringList kept{"20200101-000000-0000000a", "20270310-000000-00000000", "from Mei"};
        const QStringList old{"20200101-000000-00000000", "20270101-000000-00000000"};
        const QByteArray replay = contentsOf(testFilePath("golden/sprint.fkreplay"));
        for (const QString& id : kept + old)
            put(store.pathOf(id), id == old.first() ? QByteArray(1'000'000, 'x') : replay);
        for (const QString& id : kept)
            setAge(store.pathOf(id), 100'000h);
        Standings scores(driver.home.paths);
        scores.add({.id = kept.first(), .ranked = true, .score = 100});
        QVERIFY(!scores.sync());
        driver.relaunch();

        driver.trigger("replaysAction");
        QVERIFY2(driver.words().contains("5 replays, taking 1.0 MB"), qPrintable(driver.words()));
        const QAbstractItemModel* list = driver.find<QTreeView>()->model();
        QTRY_COMPARE(list->index(0, 0).data(), "Sprint · 40 lines");
        QTRY_COMPARE(list->index(4, 1).data(), "Cannot be read");

        QMenu* ages = driver.find<QPushButton>("deleteOld")->menu();
        emit ages->aboutToShow();
        QCOMPARE(ages->actions()[2]->text(), "Older than a year (1)");
        ages->actions()[1]->trigger();
        QVERIFY(driver.words().contains("Delete 2 old replays?"));
        driver.click("Go back");
        QCOMPARE(store.ids().size(), 5);
        ages->actions()[1]->trigger();
        driver.click("Delete");
        QStringList left = store.ids();
        left.sort();
        QCOMPARE(left, kept);
        QCOMPARE(list->rowCount(), 3);
        QVERIFY(driver.words().contains("3 replays"));
    }

    void statisticsAddUpTheGames()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        const int first = driver.game().tally().pieces;
        driver.click("Play again");
        driver.topOut();
        driver.trigger("statisticsAction");
        QCOMPARE(driver.find("games")->property("text"), "2");
        QCOMPARE(driver.find("pieces")->property("text"), QString::number(first + driver.game().tally().pieces));
    }

    void handlingIsAppliedAndSavedAtOnce()
    {
        const WindowDriver driver(GameKind::Marathon);
        driver.openSettings(SettingsTab::Handling);
        driver.find("das")->findChild<QSlider*>()->setValue(300);
        driver.find("arr")->findChild<QSlider*>()->setValue(150);
        QVERIFY(driver.words().contains("300 ms") && driver.words().contains("18.0 frames"));
        QCOMPARE(driver.game().handling().arr, 150ms);
        driver.context().preferences.finish();
        QCOMPARE(Preferences(driver.home.paths).options().handling.das, 300ms);

        driver.click("Fast");
        QCOMPARE(driver.game().handling().arr, 0ms);
        driver.click("Restore defaults");
        QVERIFY(driver.game().handling() == Options().handling);
    }

    void handlingCanBeTyped()
    {
        const WindowDriver driver;
        driver.openSettings(SettingsTab::Handling);
        const auto type = [&](const char* field, const char* digits) {
            auto* number = driver.find(field)->findChild<QSpinBox*>();
            number->setFocus(Qt::TabFocusReason);
            QTest::keyClicks(number, digits);
            WindowDriver::tap(Qt::Key_Return);
        };
        type("das", "117");
        type("arr", "7");
        type("softDrop", "33");
        type("dasCut", "17");
        driver.click("Fall before sliding");
        QVERIFY(driver.options().handling == (Handling{117ms, 7ms, 33, true, true, 17ms}));
        QCOMPARE(driver.find("das")->findChild<QSlider*>()->value(), 117);

        for (const auto& [typed, meant] :
             {std::pair("16.7", 17ms), {"1,5", 2ms}, {"999", 200ms}, {"-4", 0ms}, {".9", 1ms}}) {
            type("arr", typed);
            QCOMPARE(driver.options().handling.arr, meant);
        }
        type("softDrop", "2");
        QCOMPARE(driver.options().handling.softDrop, Handling::softDropRange.least);
        driver.click("Straight to the bottom");
        QCOMPARE(driver.options().handling.softDrop, Handling::instantSoftDrop);
        driver.click("Standard");
        QVERIFY(driver.options().handling == (Handling{.dropGuard = true, .fallsBeforeSliding = true, .dasCut = 17ms}));
    }

    void anOptionChosenInAGameOfTheFirstFormatIsInItsJournal()
    {
        Setup setup = Setup::of(GameKind::Marathon, 1);
        setup.revision = 1;
        setup.seating.setLocalHandling(Options().handling);
        Playthrough old(setup);
        playTidily(old, 3);
        WindowDriver driver;
        driver.continueWith(old);
        driver.context().preferences.set(&Options::handling, Handling{.dasCut = 50ms});
        driver.placeTidily(1);
        driver.relaunch();
        const Match& saved = driver.context().session.savedGame()->match();
        QCOMPARE(saved.game().tally().pieces, 4);
        QCOMPARE(saved.game().handling().dasCut, 50ms);
    }

    void theTrialBoardPlaysByItself()
    {
        const WindowDriver driver(GameKind::Marathon);
        driver.openSettings(SettingsTab::Handling);
        driver.board().setFocus();
        const auto before = driver.scene().tiles;
        WindowDriver::tap(Qt::Key_Space);
        QVERIFY(driver.scene().tiles != before);
        QCOMPARE(driver.game().tally().pieces, 0);
    }

    void aThemeReachesDialogsAndIsRemembered()
    {
        WindowDriver driver;
        driver.window().findChild<QMenu*>("themeMenu")->actions().at(indexOf(ThemeChoice::Light))->trigger();
        driver.relaunch();
        driver.trigger("aboutAction");
        QCOMPARE(driver.top().palette().color(QPalette::Window), Theme::light().window);
        driver.context().preferences.set(&Options::theme, ThemeChoice::Dark);
        driver.wait(0ms);
        QCOMPARE(driver.top().palette().color(QPalette::Window), Theme::dark().window);
    }

    void englishToChineseAndBackRestoresEveryString()
    {
        if (!Appearance::canShow(*languageOfCode("zh_CN")))
            QSKIP("No font here has Chinese characters.");
        WindowDriver driver(GameKind::Marathon);
        driver.topOut();
        driver.chooseMore("Replay");
        driver.play(GameKind::Practice);
        WindowDriver::tap(Qt::Key_P);
        driver.trigger("zh_CN");
        driver.trigger("en");
        const QStringList english = everyString(driver);
        QVERIFY(english.contains("Paused"));

        driver.trigger("zh_CN");
        static const QRegularExpression englishWord(R"(\b(?!Ctrl|fumen|Spin)[A-Z]?[a-z]{3,})");
        QStringList chinese = everyString(driver);
        // The menu names each language in that language.
        for (const Language& language : allLanguages())
            chinese.replaceInStrings(QString(language.name).remove('&'), "");
        QCOMPARE(chinese.filter(englishWord).join("; "), "");
        driver.trigger("en");
        QCOMPARE(everyString(driver), english);
    }

    void noPageHasEnglishLeftInChinese()
    {
        if (!Appearance::canShow(*languageOfCode("zh_CN")))
            QSKIP("No font here has Chinese characters.");
        const WindowDriver driver;
        driver.trigger("zh_CN");
        const QList<Location> locations{
            Screen::Home,        Screen::Games,        Screen::Players,   Opponent::Friend,  RecordsTab::HighScores,
            RecordsTab::Replays, RecordsTab::Insights, SettingsTab::Look, SettingsTab::Keys, SettingsTab::Handling};
        for (const Location& location : locations) {
            driver.window().navigator().go(location);
            QCOMPARE(driver.words().split('\n').filter(QRegularExpression("[A-Za-z][a-z]{3,}")).join("; "), "");
        }
    }

    void chineseIsRememberedAndReachesQtsOwnButtons()
    {
        WindowDriver driver;
        driver.trigger("zh_CN");
        driver.relaunch();
        if (!Appearance::canShow(*languageOfCode("zh_CN"))) {
            QVERIFY(driver.words().contains("Noto Sans CJK"));
            return;
        }
        QCOMPARE(driver.window().windowTitle(), "方块");
        driver.trigger("aboutAction");
        QVERIFY(driver.words().contains("关闭"));
    }

    void everyControlHasANameAndTakesTheKeyboard()
    {
        WindowDriver driver;
        QStringList faults = inaccessibleControls(driver.top());
        const auto inspect = [&] { faults += inaccessibleControls(driver.top()); };
        for (const Location location :
             {Location(Screen::Games), {Screen::Players}, {Opponent::Friend}, {Opponent::Computer}}) {
            driver.window().navigator().go(location);
            inspect();
        }
        driver.play(GameKind::Practice);
        WindowDriver::tap(Qt::Key_P);
        inspect();
        driver.playDeal(GameKind::Marathon, 3);
        driver.misjudge(3);
        driver.topOut();
        inspect();
        driver.click("Ask the coach");
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("explanation"), 60'000);
        inspect();
        driver.trigger("lessonsAction");
        inspect();
        WindowDriver::tap(Qt::Key_Return);
        QTRY_VERIFY(driver.find("keyPad"));
        inspect();
        driver.window().navigator().games().watch(GameKind::Classic);
        inspect();
        for (const char* action : {"highScoresAction", "replaysAction", "statisticsAction", "helpAction"}) {
            driver.trigger(action);
            inspect();
            WindowDriver::tap(Qt::Key_Escape);
        }
        for (const SettingsTab tab : WindowDriver::settingsTabs) {
            driver.openSettings(tab);
            inspect();
            WindowDriver::tap(Qt::Key_Escape);
        }
        QCOMPARE(faults.join("; "), "");
    }

    void anOpenPageShowsAnAidForColourAtOnce()
    {
        const WindowDriver driver;
        driver.resize({1280, 800}); // Narrower cards have no pictures.
        // QWidget::grab() would paint afresh, and so hide what is stale.
        const auto shown = [&driver] {
            QTest::qWait(50);
            if (!QTest::qWaitFor([&driver] { return driver.find<Backdrop>()->isSettled(); }, 60'000))
                qFatal("the landscape does not come");
            QTest::qWait(50);
            return driver.window().screen()->grabWindow(driver.window().winId()).toImage();
        };
        Navigator& navigator = driver.window().navigator();
        for (const Location& location :
             QList<Location>{Screen::Games, LearnTab::Lessons, LearnTab::Openers, SettingsTab::Help}) {
            navigator.go(location);
            const QImage before = shown();
            driver.trigger("colourBlindAction");
            const QImage after = shown();
            QVERIFY(after != before);
            navigator.go(Screen::Home);
            navigator.go(location);
            QCOMPARE(shown(), after);
        }
    }
};

FANGKUAI_TEST(PagesTest, QApplication)
#include "PagesTest.moc"
