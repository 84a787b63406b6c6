#include "support/Printing.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/home/DoorButton.h"
#include "window/home/GameCard.h"
#include "window/home/HomePage.h"
#include "window/home/NextStepButton.h"
#include "window/text/GameFace.h"

#include <QApplication>
#include <QComboBox>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTextBrowser>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

void openGames(const WindowDriver& driver)
{
    driver.trigger("homeAction");
    driver.click("Games");
}

GameCard& cardNamed(const WindowDriver& driver, const QString& name)
{
    for (GameCard* card : driver.window().findChildren<GameCard*>()) {
        if (card->text() == name)
            return *card;
    }
    qFatal("no card is called %s", qPrintable(name));
}

void chooseOnCard(const WindowDriver& driver, const QString& card, const QString& choice)
{
    for (QComboBox* box : cardNamed(driver, card).findChildren<QComboBox*>()) {
        if (const int index = box->findText(choice); index >= 0) {
            emit box->activated(index);
            return;
        }
    }
    qFatal("%s offers no %s", qPrintable(card), qPrintable(choice));
}

} // namespace

/// The home page, and the ways that lead to a first game.
class HomeTest : public QObject {
    Q_OBJECT

private slots:
#ifdef Q_OS_LINUX
    void englishIsSetInTheDesktopsFontAndNotTheChineseOne()
    {
        WindowDriver driver;
        // Most desktops give their font by this alias.
        const QFont alias("Sans Serif", 10);
        driver.relaunch([&] { QApplication::setFont(alias); });
        QCOMPARE(QFontInfo(driver.window().font()).family(), QFontInfo(alias).family());
    }
#endif

    void homeHasOneNextStepAFewDoorsAndNoOptions()
    {
        const WindowDriver driver;
        const auto* home = driver.find<HomePage>();
        QCOMPARE(home->findChildren<NextStepButton*>().size(), 1);
        QCOMPARE_LE(home->findChildren<DoorButton*>().size(), 6);
        QVERIFY(!driver.find<QComboBox>() && !driver.find<QSpinBox>());
        QStringList visited{focusedText()};
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Left, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right,
              Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Left}) {
            WindowDriver::tap(key);
            visited.append(focusedText());
        }
        visited.removeDuplicates();
        visited.removeAll({});
        QCOMPARE(visited.join(", "),
                 "Begin the journey, Play Classic ›, Journey, Games, Match, Learn, Today, Records, Player 1");
    }

    void theNextStepFollowsWhatThePlayerDidLast()
    {
        WindowDriver driver(GameKind::Marathon);
        driver.placeTidily(3);
        driver.relaunch();
        QCOMPARE(focusedText(), "Continue");

        driver.play(GameKind::Ultra);
        driver.topOut();
        driver.relaunch();
        QCOMPARE(focusedText(), "Play Ultra");
        QVERIFY(driver.find<NextStepButton>()->step().detail.startsWith("Best "));
        QVERIFY(driver.words().contains("Continue Marathon"));
        WindowDriver::tap(Qt::Key_Down);
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.game().tally().pieces, 3);
    }

    void aPinnedGameIsTheNextStepWithItsOptionsUntilItIsUnpinned()
    {
        WindowDriver driver;
        driver.click("Games");
        chooseOnCard(driver, "Sprint", "20 lines");
        driver.clickSpoken("Pin Dig to the home page");
        driver.clickSpoken("Pin Sprint to the home page");
        QVERIFY(!cardNamed(driver, "Dig").content().isPinned);
        driver.play(GameKind::Marathon);
        driver.placeTidily(2);
        driver.relaunch();
        QCOMPARE(focusedText(), "Play Sprint · 20 lines");
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.figure("Lines left"), "20");

        openGames(driver);
        driver.clickSpoken("Pin Sprint to the home page");
        driver.relaunch();
        QCOMPARE(focusedText(), "Continue");
    }

    void everyGameIsTwoClicksAway()
    {
        const WindowDriver driver;
        for (const GameInfo& info : presetGames()) {
            driver.trigger("homeAction");
            driver.clickThrough({"Games", GameFace::of(info.kind).name});
            if (info.hasTwoSeats())
                driver.click("Begin");
            QVERIFY(driver.engine().isUnderway());
            QCOMPARE(driver.engine().match().setup().kind, info.kind);
        }
    }

    void everyGameHasACardThatTheArrowsReach()
    {
        const WindowDriver driver;
        driver.click("Games");
        QStringList visited{focusedText()};
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Left,
                                  Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right}) {
            WindowDriver::tap(key);
            visited.append(focusedText());
        }
        QCOMPARE(visited.join(", "),
                 "Classic, Basic, Marathon, Sprint, Master, Console, Dig, Ultra, Versus, Practice, Watch");
    }

    void aCardStartsWithItsOwnOptionsAndRemembersThem()
    {
        WindowDriver driver;
        driver.click("Games");
        chooseOnCard(driver, "Marathon", "Endless");
        chooseOnCard(driver, "Marathon", "Level 7");
        driver.relaunch();
        driver.click("Games");
        cardNamed(driver, "Marathon").findChild<QComboBox*>()->setFocus();
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.scene().subtitle, "Endless");
        QCOMPARE(driver.game().level(), 7);
        driver.waitForCountdown();
        driver.placeTidily(1);
        openGames(driver);
        QVERIFY(cardNamed(driver, "Marathon").content().result.startsWith("Unfinished"));
    }

    void sprintConsoleAndMasterHaveTheirChoices()
    {
        const WindowDriver driver;
        driver.click("Games");
        chooseOnCard(driver, "Sprint", "100 lines");
        chooseOnCard(driver, "Console", "Level 29");
        chooseOnCard(driver, "Master", "Level 500");
        QCOMPARE(cardNamed(driver, "Master").content().result, "Not ranked");
        driver.click("Sprint");
        QCOMPARE(driver.figure("Lines left"), "100");
        openGames(driver);
        driver.click("Console");
        QCOMPARE(driver.figure("Level"), "29");
        QVERIFY(driver.engine().match().isRanked());
        openGames(driver);
        driver.click("Master");
        QCOMPARE(driver.figure("Level"), "500/600");
        QCOMPARE(driver.scene().subtitle, "Not ranked");
    }

    void noOptionCoversAnotherOrLeavesItsCard()
    {
        const WindowDriver driver;
        for (const char* language : {"en", "zh_CN"}) {
            driver.resize({1100, 720});
            driver.trigger("glossaryAction"); // The language changes while the page is hidden.
            driver.trigger(language);
            driver.window().navigator().go(Screen::Games);
            for (int width = 1100; width >= 640; width -= 20) {
                driver.resize({width, 720});
                for (const GameCard* card : driver.window().findChildren<GameCard*>()) {
                    QRegion room = card->rect();
                    for (const QWidget* option : card->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                        QVERIFY2((QRegion(option->geometry()) - room).isEmpty(), qPrintable(card->text()));
                        QVERIFY(option->inherits("fangkuai::IconButton")
                                || option->width() == option->sizeHint().width());
                        room -= option->geometry();
                    }
                }
            }
        }
    }

    void everyGameHasAFaceOfItsOwn()
    {
        QSet<QString> names;
        QSet<QString> pictures;
        QSet<Qt::Key> shortcuts;
        for (const GameInfo& info : allGames()) {
            const GameFace face = GameFace::of(info.kind);
            QVERIFY(QString(face.picture).contains(QRegularExpression("^([.*~IOTSZJLXiotszjl]{5}( |$)){5}$")));
            QCOMPARE_LE(face.gauges.size(), info.hasTwoSeats() ? 5 : 6);
            names.insert(face.name);
            pictures.insert(face.picture);
            shortcuts.insert(face.shortcut);
        }
        QCOMPARE((QList{names.size(), pictures.size(), shortcuts.size()}), QList<qsizetype>(3, std::ssize(allGames())));
        // As released.
        QCOMPARE(GameFace::of(GameKind::Versus).shortcut, Qt::Key_7);
        QCOMPARE(GameFace::of(GameKind::Practice).shortcut, Qt::Key_8);
    }

    void basicsSpeedIsAWordWithTheNumberBehindIt()
    {
        const WindowDriver driver;
        driver.click("Games");
        auto* number = cardNamed(driver, "Basic").findChild<QSpinBox*>();
        const auto* word = cardNamed(driver, "Basic").findChild<QComboBox*>();
        QCOMPARE(word->currentText(), "Normal");
        driver.click("Basic");
        QVERIFY(driver.engine().match().isRanked());

        openGames(driver);
        chooseOnCard(driver, "Basic", "Slow");
        QCOMPARE(number->value(), 1500);
        QCOMPARE(cardNamed(driver, "Basic").content().result, "Not ranked");
        for (const auto& [typed, meant] : {std::pair("5000", 2000), {"1,200", 1200}, {"1", 100}}) {
            number->setFocus(Qt::TabFocusReason);
            QTest::keyClicks(number, typed);
            number->clearFocus();
            QCOMPARE(number->value(), meant);
        }
        QCOMPARE(word->currentIndex(), -1);
        driver.click("Basic");
        QCOMPARE(driver.engine().match().setup().interval, 100ms);
    }

    void aGameWithAFriendLeavesTheComputersLevel()
    {
        WindowDriver driver;
        driver.click("Games");
        chooseOnCard(driver, "Versus", "Rooster");
        driver.trigger("friendMatchAction");
        driver.clickThrough({"Start the match", "Begin"});
        QCOMPARE(driver.engine().match().setup().variant().number, Variant::twoPeople);
        driver.trigger("homeAction");
        driver.window().navigator().games().watch(GameKind::Versus);
        QCOMPARE(driver.engine().match().seating().rival().animal, Animal::Rooster);
        driver.relaunch();
        driver.clickThrough({"Games", "Versus", "Begin"});
        QCOMPARE(driver.engine().match().setup().variant().number, 3);
    }

    void watchPlaysTheGameThatWasChosenForIt()
    {
        const WindowDriver driver;
        driver.click("Games");
        chooseOnCard(driver, "Watch", "Sprint");
        driver.click("Watch");
        QVERIFY(driver.context().session.isWatching());
        QCOMPARE(driver.scene().title, "Sprint");
    }

    void storedResultsHaveTheirMedals()
    {
        WindowDriver driver;
        driver.click("Games");
        QCOMPARE(cardNamed(driver, "Sprint").content().medal, std::nullopt);
        QCOMPARE(cardNamed(driver, "Sprint").content().result, "For Bronze: within 6 minutes");
        driver.relaunch(
            [&] { put(driver.home.paths.scores(), contentsOf(testFilePath("samples/version-1/scores.ini"))); });
        driver.click("Games");
        const Result best = driver.records({GameKind::Sprint, 40}).value(0);
        QVERIFY(best.completed && best.time < 6min);
        QVERIFY(cardNamed(driver, "Sprint").content().medal.has_value());
        QVERIFY(cardNamed(driver, "Sprint").content().result.startsWith("Best "));
    }

    void anEmptyListInvitesAGame()
    {
        for (const char* action : {"highScoresAction", "replaysAction", "statisticsAction"}) {
            const WindowDriver driver;
            driver.click("Games");
            WindowDriver::tap(Qt::Key_Down);
            driver.trigger(action);
            QVERIFY(driver.words().contains("Play Ultra"));
            WindowDriver::tap(Qt::Key_Return);
            QVERIFY(!driver.showsDialog());
            QCOMPARE(driver.scene().title, "Ultra");
        }
    }

    void settingsOpenOnLookAndSound()
    {
        const WindowDriver driver;
        driver.clickSpoken("Settings");
        driver.click("Music");
        QVERIFY(!driver.options().music);
        driver.click("Restore defaults");
        QVERIFY(driver.options().music);
    }

    void howToPlayHasPicturesAndTheScoring()
    {
        const WindowDriver driver;
        driver.clickSpoken("Settings");
        driver.click("How to play");
        const QTextDocument* guide = driver.find<QTextBrowser>()->document();
        QVERIFY(guide->toPlainText().contains("100\n300\n500\n800"));
        QVERIFY(guide->toPlainText().contains("Console\n40\n100\n300\n1,200"));
        QCOMPARE(guide->toHtml().count("<img"), 6 + std::ssize(allMedals));
        QVERIFY(!guide->resource(QTextDocument::ImageResource, QUrl("picture-1")).value<QImage>().isNull());
    }
};

FANGKUAI_TEST(HomeTest, QApplication)
#include "HomeTest.moc"
