#include "support/Printing.h"
#include "view/BoardWidget.h"
#include "window/Desk.h"
#include "window/home/GameCard.h"

#include <QApplication>
#include <QComboBox>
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

void choose(const Desk& desk, const QString& card, const QString& choice)
{
    for (QComboBox* box : cardNamed(desk, card).findChildren<QComboBox*>()) {
        if (const int index = box->findText(choice); index >= 0) {
            emit box->activated(index);
            return;
        }
    }
    qFatal("%s offers no %s", qPrintable(card), qPrintable(choice));
}

QString focusedText()
{
    return QApplication::focusWidget()->property("text").toString();
}

} // namespace

/// The home page, and the ways that lead to a first game.
class HomeTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayToPlayHasACardThatTheArrowsReach()
    {
        const Desk desk;
        QStringList visited{focusedText()};
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Left, Qt::Key_Down,
                                  Qt::Key_Right, Qt::Key_Right, Qt::Key_Right}) {
            Desk::tap(key);
            visited.append(focusedText());
        }
        QCOMPARE(visited.join(", "),
                 "Classic, Basic, Marathon, Dig, Ultra, Sprint, Practice, Watch, Computer, Two players");
        Desk::tap(Qt::Key_Down);
        QCOMPARE(focusedText(), "How to play");
    }

    void aCardStartsWithItsOwnOptionsAndRemembersThem()
    {
        Desk desk;
        choose(desk, "Marathon", "Endless");
        choose(desk, "Marathon", "Level 7");
        desk.relaunch();
        cardNamed(desk, "Marathon").findChild<QComboBox*>()->setFocus();
        Desk::tap(Qt::Key_Return);
        QCOMPARE(desk.scene().subtitle, "Endless");
        QCOMPARE(desk.game().level(), 7);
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
        choose(desk, "Basic", "Slow");
        QCOMPARE(number->value(), 1500);
        QCOMPARE(cardNamed(desk, "Basic").content().result, "Not ranked");
        number->setValue(1);
        QCOMPARE(word->currentIndex(), -1);
        desk.click("Basic");
        QCOMPARE(desk.engine().match().setup().interval, 100ms);
    }

    void aGameWithAFriendLeavesTheComputersLevel()
    {
        Desk desk;
        choose(desk, "Computer", "Level 3");
        desk.click("Two players");
        QCOMPARE(desk.engine().match().setup().variant, humanOpponent);
        desk.trigger("homeAction");
        desk.relaunch();
        desk.click("Computer");
        QCOMPARE(desk.engine().match().setup().variant, 3);
    }

    void watchPlaysTheGameThatWasChosenForIt()
    {
        const Desk desk;
        choose(desk, "Watch", "Sprint");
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
            desk.click("Play Sprint");
            QVERIFY(!desk.showsDialog());
            QCOMPARE(desk.scene().title, "Sprint");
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
        QCOMPARE(guide->toHtml().count("<img"), 6 + std::ssize(allMedals));
        QVERIFY(!guide->resource(QTextDocument::ImageResource, QUrl("picture-1")).value<QImage>().isNull());
    }
};

QTEST_MAIN(HomeTest)
#include "HomeTest.moc"
