#include "support/Printing.h"
#include "support/Suite.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
#include "window/home/GameCard.h"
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

GameCard& cardNamed(const Desk& desk, const QString& name)
{
    for (GameCard* card : desk.window().findChildren<GameCard*>()) {
        if (card->text() == name)
            return *card;
    }
    qFatal("no card is called %s", qPrintable(name));
}

void chooseOnCard(const Desk& desk, const QString& card, const QString& choice)
{
    for (QComboBox* box : cardNamed(desk, card).findChildren<QComboBox*>()) {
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
        Desk desk;
        // Most desktops give their font by this alias.
        const QFont alias("Sans Serif", 10);
        desk.relaunch([&] { QApplication::setFont(alias); });
        QCOMPARE(QFontInfo(desk.window().font()).family(), QFontInfo(alias).family());
    }
#endif

    void everyWayToPlayHasACardThatTheArrowsReach()
    {
        const Desk desk;
        QStringList visited{focusedText()};
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Left,
                                  Qt::Key_Left, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up,
                                  Qt::Key_Left, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right}) {
            Desk::tap(key);
            visited.append(focusedText());
        }
        QCOMPARE(visited.join(", "),
                 "Classic, Basic, Marathon, Sprint, Master, Console, Dig, Ultra, Lessons, Openers, Practice, "
                 "Watch, Today, Puzzles, Today, Computer, Two players");
        Desk::tap(Qt::Key_Down);
        QCOMPARE(focusedText(), "Network");
        Desk::tap(Qt::Key_Down);
        QCOMPARE(focusedText(), "How to play");
    }

    void aCardStartsWithItsOwnOptionsAndRemembersThem()
    {
        Desk desk;
        chooseOnCard(desk, "Marathon", "Endless");
        chooseOnCard(desk, "Marathon", "Level 7");
        desk.relaunch();
        cardNamed(desk, "Marathon").findChild<QComboBox*>()->setFocus();
        Desk::tap(Qt::Key_Return);
        QCOMPARE(desk.scene().subtitle, "Endless");
        QCOMPARE(desk.game().level(), 7);
    }

    void sprintConsoleAndMasterHaveTheirChoices()
    {
        const Desk desk;
        chooseOnCard(desk, "Sprint", "100 lines");
        chooseOnCard(desk, "Console", "Level 29");
        chooseOnCard(desk, "Master", "Level 500");
        QCOMPARE(cardNamed(desk, "Master").content().result, "Not ranked");
        desk.click("Sprint");
        QCOMPARE(desk.figure("Lines left"), "100");
        desk.trigger("homeAction");
        desk.click("Console");
        QCOMPARE(desk.figure("Level"), "29");
        QVERIFY(desk.engine().match().isRanked());
        desk.trigger("homeAction");
        desk.click("Master");
        QCOMPARE(desk.figure("Level"), "500/600");
        QCOMPARE(desk.scene().subtitle, "Not ranked");
    }

    void noOptionCoversAnotherOrLeavesItsCard()
    {
        const Desk desk;
        for (const char* language : {"en", "zh_CN"}) {
            desk.resize({1100, 720});
            desk.trigger("glossaryAction"); // The language changes while the page is hidden.
            desk.trigger(language);
            desk.trigger("homeAction");
            for (int width = 1100; width >= 640; width -= 20) {
                desk.resize({width, 720});
                for (const GameCard* card : desk.window().findChildren<GameCard*>()) {
                    QRegion room = card->rect();
                    for (const QWidget* option : card->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                        QVERIFY2((QRegion(option->geometry()) - room).isEmpty(), qPrintable(card->text()));
                        QCOMPARE(option->width(), option->sizeHint().width());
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
            QVERIFY(QString(face.picture).contains(QRegularExpression("^([.IOTSZJLXiotszjl]{5}( |$)){5}$")));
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
        const Desk desk;
        auto* number = cardNamed(desk, "Basic").findChild<QSpinBox*>();
        const auto* word = cardNamed(desk, "Basic").findChild<QComboBox*>();
        QCOMPARE(word->currentText(), "Normal");
        desk.click("Basic");
        QVERIFY(desk.engine().match().isRanked());

        desk.trigger("homeAction");
        chooseOnCard(desk, "Basic", "Slow");
        QCOMPARE(number->value(), 1500);
        QCOMPARE(cardNamed(desk, "Basic").content().result, "Not ranked");
        for (const auto& [typed, meant] : {std::pair("5000", 2000), {"1,200", 1200}, {"1", 100}}) {
            number->setFocus(Qt::TabFocusReason);
            QTest::keyClicks(number, typed);
            number->clearFocus();
            QCOMPARE(number->value(), meant);
        }
        QCOMPARE(word->currentIndex(), -1);
        desk.click("Basic");
        QCOMPARE(desk.engine().match().setup().interval, 100ms);
    }

    void aGameWithAFriendLeavesTheComputersLevel()
    {
        Desk desk;
        chooseOnCard(desk, "Computer", "Level 3");
        desk.click("Two players");
        desk.click("Start the match");
        QCOMPARE(desk.engine().match().setup().variant().number, Variant::twoPeople);
        desk.trigger("homeAction");
        desk.window().navigator().watch(GameKind::Versus);
        QCOMPARE(desk.engine().match().seating().rival().computerLevel, 3);
        desk.relaunch();
        desk.click("Computer");
        QCOMPARE(desk.engine().match().setup().variant().number, 3);
    }

    void watchPlaysTheGameThatWasChosenForIt()
    {
        const Desk desk;
        chooseOnCard(desk, "Watch", "Sprint");
        desk.click("Watch");
        QVERIFY(desk.context().session.isWatching());
        QCOMPARE(desk.scene().title, "Sprint");
    }

    void storedResultsHaveTheirMedals()
    {
        Desk desk;
        QCOMPARE(cardNamed(desk, "Sprint").content().medal, std::nullopt);
        QCOMPARE(cardNamed(desk, "Sprint").content().result, "For Bronze: within 6:00");
        desk.relaunch([&] { put(desk.home.paths.scores(), contentsOf(testFilePath("samples/version-1/scores.ini"))); });
        const Result best = desk.records({GameKind::Sprint, 40}).value(0);
        QVERIFY(best.completed && best.time < 6min);
        QVERIFY(cardNamed(desk, "Sprint").content().medal.has_value());
        QVERIFY(cardNamed(desk, "Sprint").content().result.startsWith("Best "));
    }

    void anEmptyListInvitesAGame()
    {
        for (const char* action : {"highScoresAction", "replaysAction", "statisticsAction"}) {
            const Desk desk;
            Desk::tap(Qt::Key_Down);
            desk.trigger(action);
            desk.click("Play Ultra");
            QVERIFY(!desk.showsDialog());
            QCOMPARE(desk.scene().title, "Ultra");
        }
    }

    void settingsOpenOnLookAndSound()
    {
        const Desk desk;
        desk.click("Settings");
        desk.click("Music");
        QVERIFY(!desk.options().music);
        desk.click("Restore Defaults");
        QVERIFY(desk.options().music);
    }

    void howToPlayHasPicturesAndTheScoring()
    {
        const Desk desk;
        desk.click("How to play");
        const QTextDocument* guide = desk.find<QTextBrowser>()->document();
        QVERIFY(guide->toPlainText().contains("100\n300\n500\n800"));
        QVERIFY(guide->toPlainText().contains("Console\n40\n100\n300\n1,200"));
        QCOMPARE(guide->toHtml().count("<img"), 6 + std::ssize(allMedals));
        QVERIFY(!guide->resource(QTextDocument::ImageResource, QUrl("picture-1")).value<QImage>().isNull());
    }
};

FANGKUAI_TEST(HomeTest, QApplication)
#include "HomeTest.moc"
