#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "support/TextGame.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
#include "window/viewer/ViewerPage.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QButtonGroup>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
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
QStringList everyString(const Desk& desk)
{
    QStringList strings{desk.window().windowTitle(), desk.scene().title, desk.scene().nextLabel};
    for (const QObject* object : desk.window().findChildren<QObject*>()) {
        // Qt names a tab bar's scroll buttons once. Ours are never shown.
        if (const auto* bar = qobject_cast<const QTabBar*>(object->parent()); bar && !bar->usesScrollButtons())
            continue;
        for (const char* property : {"text", "title", "toolTip", "accessibleName", "placeholderText"})
            strings.append(object->property(property).toString());
    }
    for (const Figure& figure : desk.scene().figures)
        strings.append(figure.label);
    for (const LegendRow& row : desk.scene().legend)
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

/// Dialogs, settings, languages and accessibility.
class DialogsTest : public QObject {
    Q_OBJECT

private slots:
    void highScoresMarkTheNewRowAndAreClearedOnlyAfterAQuestion()
    {
        Desk desk(GameKind::Marathon);
        desk.placeTidily(20);
        desk.topOut();
        desk.click("Play again");
        desk.topOut();
        desk.click("High Scores");
        const auto* rows = desk.find<QTreeWidget>();
        QCOMPARE(rows->topLevelItemCount(), 2);
        QCOMPARE(rows->currentItem()->text(0), "2 ★");

        desk.click("Clear all…");
        Desk::tap(Qt::Key_Return);
        QCOMPARE(rows->topLevelItemCount(), 2);
        desk.click("Clear all…");
        desk.click("Clear");
        QCOMPARE(rows->topLevelItemCount(), 0);
        desk.relaunch([&] { QFile::remove(desk.home.paths.scores()); });
        QVERIFY(desk.records({GameKind::Marathon, 150}).isEmpty());
    }

    void aDamagedScoreFileIsReportedInTheWindow()
    {
        Desk desk(GameKind::Marathon);
        desk.topOut();
        put(desk.home.paths.scores(), "\"junk");
        desk.relaunch();
        QVERIFY(desk.words().contains("The high-score file was damaged"));
        QCOMPARE(desk.records({GameKind::Marathon, 150}).size(), 1);
        desk.click("Dismiss");
        QVERIFY(!desk.words().contains("damaged"));
    }

    void aSettingThatMakesNoSenseIsNamedOnce()
    {
        Desk desk;
        desk.relaunch([&] { put(desk.home.paths.settings(), "[sound]\nvolume=loud\n[keys]\nkeyboard.hold=Sift\n"); });
        QVERIFY(desk.words().contains("keyboard.hold=Sift"));
        QVERIFY(desk.words().contains("volume=loud"));
        desk.relaunch();
        QVERIFY(!desk.words().contains("Dismiss"));
    }

    void aReplayIsWatchedExportedAndDeleted()
    {
        // Windows' own file dialog runs on a thread that can outlive the test and keep the focus.
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        Desk desk(GameKind::Marathon);
        desk.topOut();
        desk.trigger("highScoresAction");
        desk.click("Watch");
        QVERIFY(desk.find<ViewerPage>());

        const ReplayStore store(desk.home.paths.replays());
        const QString copy = desk.home.folder.filePath("copy 1.1");
        desk.trigger("replaysAction");
        desk.click("Export…");
        desk.chooseFile(copy);
        QCOMPARE(contentsOf(copy + ".fkreplay"), contentsOf(store.pathOf(store.ids().value(0))));

        desk.click("Delete…");
        desk.click("Delete");
        QVERIFY(store.ids().isEmpty());
        QCOMPARE(desk.records({GameKind::Marathon, 150}).size(), 1);
    }

    void oldReplaysGoOnlyWhenAskedAndByTheDateOfTheirGame()
    {
        Desk desk;
        const ReplayStore store(desk.home.paths.replays());
        const QStringList kept{"20200101-000000-0000000a", "20270310-000000-00000000", "from Mei"};
        const QStringList old{"20200101-000000-00000000", "20270101-000000-00000000"};
        const QByteArray replay = contentsOf(testFilePath("golden/sprint.fkreplay"));
        for (const QString& id : kept + old)
            put(store.pathOf(id), id == old.first() ? QByteArray(1'000'000, 'x') : replay);
        for (const QString& id : kept)
            setAge(store.pathOf(id), 100'000h);
        ScoreFile scores(desk.home.paths);
        scores.add({.id = kept.first(), .ranked = true, .score = 100});
        QVERIFY(!scores.sync());
        desk.relaunch();

        desk.trigger("replaysAction");
        QVERIFY2(desk.words().contains("5 replays, taking 1.0 MB"), qPrintable(desk.words()));
        const QAbstractItemModel* list = desk.find<QTreeView>()->model();
        QTRY_COMPARE(list->index(0, 0).data(), "Sprint · 40 lines");
        QTRY_COMPARE(list->index(4, 1).data(), "Cannot be read");

        QMenu* ages = desk.find<QPushButton>("deleteOld")->menu();
        emit ages->aboutToShow();
        QCOMPARE(ages->actions()[2]->text(), "Older than a year (1)");
        ages->actions()[1]->trigger();
        QVERIFY(desk.words().contains("Delete 2 old replays?"));
        desk.click("Go back");
        QCOMPARE(store.ids().size(), 5);
        ages->actions()[1]->trigger();
        desk.click("Delete");
        QStringList left = store.ids();
        left.sort();
        QCOMPARE(left, kept);
        QCOMPARE(list->rowCount(), 3);
        QVERIFY(desk.words().contains("3 replays"));
    }

    void statisticsAddUpTheGames()
    {
        Desk desk(GameKind::Marathon);
        desk.topOut();
        const int first = desk.game().tally().pieces;
        desk.click("Play again");
        desk.topOut();
        desk.trigger("statisticsAction");
        QCOMPARE(desk.find("games")->property("text"), "2");
        QCOMPARE(desk.find("pieces")->property("text"), QString::number(first + desk.game().tally().pieces));
    }

    void handlingIsAppliedAndSavedAtOnce()
    {
        const Desk desk(GameKind::Marathon);
        desk.openSettings(Desk::Tab::Handling);
        desk.find("das")->findChild<QSlider*>()->setValue(300);
        desk.find("arr")->findChild<QSlider*>()->setValue(150);
        QVERIFY(desk.words().contains("300 ms") && desk.words().contains("18.0 frames"));
        QCOMPARE(desk.game().handling().arr, 150ms);
        desk.context().preferences.finish();
        QCOMPARE(Preferences(desk.home.paths).options().handling.das, 300ms);

        desk.click("Fast");
        QCOMPARE(desk.game().handling().arr, 0ms);
        desk.click("Restore Defaults");
        QVERIFY(desk.game().handling() == Options().handling);
    }

    void handlingCanBeTyped()
    {
        const Desk desk;
        desk.openSettings(Desk::Tab::Handling);
        const auto type = [&](const char* field, const char* digits) {
            auto* number = desk.find(field)->findChild<QSpinBox*>();
            number->setFocus(Qt::TabFocusReason);
            QTest::keyClicks(number, digits);
            Desk::tap(Qt::Key_Return);
        };
        type("das", "117");
        type("arr", "7");
        type("softDrop", "33");
        type("dasCut", "17");
        desk.click("Fall before sliding");
        QVERIFY(desk.options().handling == (Handling{117ms, 7ms, 33, true, true, 17ms}));
        QCOMPARE(desk.find("das")->findChild<QSlider*>()->value(), 117);

        for (const auto& [typed, meant] :
             {std::pair("16.7", 17ms), {"1,5", 2ms}, {"999", 200ms}, {"-4", 0ms}, {".9", 1ms}}) {
            type("arr", typed);
            QCOMPARE(desk.options().handling.arr, meant);
        }
        type("softDrop", "2");
        QCOMPARE(desk.options().handling.softDrop, Handling::softDropRange.least);
        desk.click("Straight to the bottom");
        QCOMPARE(desk.options().handling.softDrop, Handling::instantSoftDrop);
        desk.click("Standard");
        QVERIFY(desk.options().handling == (Handling{.dropGuard = true, .fallsBeforeSliding = true, .dasCut = 17ms}));
    }

    void anOptionChosenInAGameOfTheFirstFormatIsInItsJournal()
    {
        Setup setup = Setup::of(GameKind::Marathon, 1);
        setup.revision = 1;
        setup.seating.setLocalHandling(Options().handling);
        Playthrough old(setup);
        playTidily(old, 3);
        Desk desk;
        desk.continueWith(old);
        desk.context().preferences.set(&Options::handling, Handling{.dasCut = 50ms});
        desk.placeTidily(1);
        desk.relaunch();
        const Match& saved = desk.context().session.savedGame()->match();
        QCOMPARE(saved.game().tally().pieces, 4);
        QCOMPARE(saved.game().handling().dasCut, 50ms);
    }

    void theTrialBoardPlaysByItself()
    {
        const Desk desk(GameKind::Marathon);
        desk.openSettings(Desk::Tab::Handling);
        desk.board().setFocus();
        const auto before = desk.scene().tiles;
        Desk::tap(Qt::Key_Space);
        QVERIFY(desk.scene().tiles != before);
        QCOMPARE(desk.game().tally().pieces, 0);
    }

    void aThemeReachesDialogsAndIsRemembered()
    {
        Desk desk;
        desk.window().findChild<QMenu*>("themeMenu")->actions().at(indexOf(ThemeChoice::Light))->trigger();
        desk.relaunch();
        desk.trigger("aboutAction");
        QCOMPARE(desk.top().palette().color(QPalette::Window), Theme::light().window);
        desk.context().preferences.set(&Options::theme, ThemeChoice::Dark);
        desk.wait(0ms);
        QCOMPARE(desk.top().palette().color(QPalette::Window), Theme::dark().window);
    }

    void englishToChineseAndBackRestoresEveryString()
    {
        if (!Appearance::canShow(*languageOfCode("zh_CN")))
            QSKIP("No font here has Chinese characters.");
        Desk desk(GameKind::Marathon);
        desk.topOut();
        desk.click("Replay");
        desk.play(GameKind::Practice);
        Desk::tap(Qt::Key_P);
        desk.trigger("zh_CN");
        desk.trigger("en");
        const QStringList english = everyString(desk);
        QVERIFY(english.contains("Paused"));

        desk.trigger("zh_CN");
        static const QRegularExpression englishWord(R"(\b(?!English|Ctrl|fumen|Spin)[A-Z]?[a-z]{3,})");
        QCOMPARE(everyString(desk).filter(englishWord).join("; "), "");
        desk.trigger("en");
        QCOMPARE(everyString(desk), english);
    }

    void chineseIsRememberedAndReachesQtsOwnButtons()
    {
        Desk desk;
        desk.trigger("zh_CN");
        desk.relaunch();
        if (!Appearance::canShow(*languageOfCode("zh_CN"))) {
            QVERIFY(desk.words().contains("Noto Sans CJK"));
            return;
        }
        QCOMPARE(desk.window().windowTitle(), "方块");
        desk.trigger("settingsAction");
        QVERIFY(desk.words().contains("关闭"));
    }

    void everyControlHasANameAndTakesTheKeyboard()
    {
        Desk desk;
        QStringList faults = inaccessibleControls(desk.top());
        const auto inspect = [&] { faults += inaccessibleControls(desk.top()); };
        desk.play(GameKind::Practice);
        Desk::tap(Qt::Key_P);
        inspect();
        desk.play(GameKind::Marathon);
        desk.topOut();
        inspect();
        desk.click("Ask the coach");
        QTRY_VERIFY_WITH_TIMEOUT(desk.find("explanation"), 60'000);
        inspect();
        desk.trigger("lessonsAction");
        inspect();
        Desk::tap(Qt::Key_Return);
        QTRY_VERIFY(desk.find("keyPad"));
        inspect();
        desk.window().navigator().watch(GameKind::Classic);
        inspect();
        for (const char* action : {"highScoresAction", "replaysAction", "statisticsAction", "helpAction"}) {
            desk.trigger(action);
            inspect();
            Desk::tap(Qt::Key_Escape);
        }
        for (const Desk::Tab tab : Desk::allTabs) {
            desk.openSettings(tab);
            inspect();
            Desk::tap(Qt::Key_Escape);
        }
        QCOMPARE(faults.join("; "), "");
    }
};

FANGKUAI_TEST(DialogsTest, QApplication)
#include "DialogsTest.moc"
