#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/home/NextStepButton.h"
#include "window/home/PlayersPage.h"
#include "window/kit/PlayerButton.h"
#include "window/match/MatchPage.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

constexpr Table marathonTable{GameKind::Marathon, 150};

/// A window in which the first player is called Mum.
struct FamilyWindow : WindowDriver {
    FamilyWindow() { context().preferences.set(&Options::name, "Mum"); }

    [[nodiscard]] QString playerName() const { return context().profiles.roster().current().name; }
    void add(const QString& name) const
    {
        trigger("playersAction");
        click("New player");
        type(name);
        tap(Qt::Key_Return);
    }
    void switchTo(const QString& name) const
    {
        trigger("playersAction");
        click(name);
    }
    [[nodiscard]] int piecesLeftIn(GameKind kind) const
    {
        const Playthrough* left = context().session.unfinishedGame({kind});
        return left != nullptr ? left->match().game().tally().pieces : 0;
    }
};

} // namespace

/// A family at one computer.
class PlayersTest : public QObject {
    Q_OBJECT

private slots:
    void twoClicksAddAPlayerAndTwoSwitchBack()
    {
        WindowDriver driver;
        driver.click("Player 1");
        driver.click("New player");
        QCOMPARE(driver.options().name, "Player 2");
        WindowDriver::type("<b>A&B</b>");
        WindowDriver::tap(Qt::Key_Return);
        QVERIFY(driver.window().navigator().isAtHome());

        driver.relaunch();
        QCOMPARE(driver.options().name, "<b>A&B</b>");
        driver.click("<b>AB</b>");
        driver.click("Player 1");
        QVERIFY(driver.window().navigator().isAtHome());
        QVERIFY(driver.context().profiles.roster().currentId().isFirst());
    }

    void aTakenNameIsRefusedWithTheReason()
    {
        const FamilyWindow driver;
        driver.add("mum");
        QVERIFY(driver.find<PlayersPage>());
        QVERIFY(driver.words().contains("Another player is called Mum."));
        WindowDriver::tap(Qt::Key_Escape);
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.window().navigator().isAtHome());
        QCOMPARE(driver.playerName(), "Player 2");
    }

    void aChildWhoTypesAtOnceRenamesNobody()
    {
        const FamilyWindow driver;
        driver.click("Mum");
        QVERIFY(!driver.find<QLineEdit>());
        WindowDriver::type("Lele");
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.playerName(), "Mum");
    }

    void theSecondHalfOfADoubleClickChoosesNothingOnTheNextPage()
    {
        FamilyWindow driver;
        driver.click("Mum");
        const QList<PlayerButton*> buttons = driver.find<PlayersPage>()->findChildren<PlayerButton*>();
        const QWidget* add = *std::ranges::find(buttons, "New player", &PlayerButton::text);
        const QPoint place = add->mapTo(&driver.window(), add->rect().center());
        for (const QEvent::Type press : {QEvent::MouseButtonPress, QEvent::MouseButtonDblClick}) {
            driver.clickAt(place, press);
            QCOMPARE(driver.playerName(), "Player 2");
            QCOMPARE(driver.window().childAt(place)->property("text"), "Mum");
        }
        QVERIFY(driver.find<QLineEdit>()->hasFocus());
    }

    void aGameWithNoScoreYetIsNotLostUnasked()
    {
        FamilyWindow driver;
        driver.play(GameKind::Classic);
        driver.placeTidily(1);
        driver.trigger("homeAction");
        driver.clickThrough({"Games", "Classic", "Continue it"});
        QCOMPARE(driver.game().tally().score, 0);
        QCOMPARE(driver.game().tally().pieces, 1);
    }

    void aMatchGoesOnUnderThePlayersNewNames()
    {
        FamilyWindow driver;
        driver.add("Lele");
        driver.switchTo("Mum");
        driver.clickThrough({"Match", "Two players", "Start the match"});
        driver.waitForCountdown();
        WindowDriver::tap(Qt::Key_Space);
        driver.switchTo("Lele");
        QVERIFY(!driver.context().profiles.rename("乐乐"));
        driver.switchTo("Mum");
        QCOMPARE(driver.find<NextStepButton>()->step().detail, "Versus · Mum 0 : 0 Lele");
        driver.clickThrough({"Continue", "Resume"});
        driver.waitForCountdown();
        driver.loseMatch(Seat::First);
        QVERIFY(driver.words().contains("乐乐 wins"));
        driver.trigger("friendMatchAction");
        QVERIFY(driver.words().contains("Matches won: Mum (0), 乐乐 (1)"));
    }

    void theChildsOwnBestIsPraisedAndHerGoalIsHerOwn()
    {
        FamilyWindow driver;
        driver.context().archive.file(
            {{.id = "mums", .table = marathonTable, .ranked = true, .score = 20'000, .name = "Mum"}, {}});
        driver.add("乐乐");
        driver.play(GameKind::Marathon);
        driver.topOut();
        QVERIFY2(driver.words().contains("Rank 2 · Your first record!"), qPrintable(driver.words()));
        QVERIFY(driver.words().contains("Next goal: ") && !driver.words().contains("Silver"));
        QVERIFY(!driver.find<QLineEdit>());

        driver.chooseMore("High Scores");
        const auto* table = driver.find<QTreeWidget>();
        QCOMPARE(table->topLevelItem(0)->text(1) + ' ' + table->topLevelItem(1)->text(1), "Mum 乐乐");
    }

    void anotherPlayersRecordCanBeWatched()
    {
        FamilyWindow driver;
        driver.add("乐乐");
        driver.play(GameKind::Marathon);
        driver.topOut();
        driver.switchTo("Mum");
        driver.play(GameKind::Marathon);
        driver.trigger("highScoresAction");
        auto* table = driver.find<QTreeWidget>();
        table->setCurrentItem(table->topLevelItem(0));
        driver.click("Watch");
        QTRY_VERIFY(driver.find("takeOver"));
    }

    void eachHasTheirOwnKeysLookLanguageAndFirstGames()
    {
        FamilyWindow driver;
        driver.context().preferences.change([](Options& options) {
            options.theme = ThemeChoice::Retro;
            options.keys["keyboard.drop"] = "J";
            options.gamesPlayed = Options::firstGames;
        });
        driver.add("乐乐");
        QVERIFY(driver.context().appearance.theme() != Theme::retro());
        QVERIFY(driver.words().contains("Play Classic ›"));
        driver.play(GameKind::Classic);
        QVERIFY(!driver.scene().legend.isEmpty());
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.game().tally().pieces, 1);
        driver.trigger("ghostAction");
        driver.trigger("zh_CN");

        driver.switchTo("Mum");
        QCOMPARE(driver.window().windowTitle(), "Fangkuai");
        QVERIFY(driver.context().appearance.theme() == Theme::retro());
        QVERIFY(driver.window().findChild<QAction*>("ghostAction")->isChecked());
        driver.play(GameKind::Classic);
        QVERIFY(driver.scene().legend.isEmpty());
        WindowDriver::tap(Qt::Key_Space);
        WindowDriver::tap(Qt::Key_J);
        QCOMPARE(driver.game().tally().pieces, 1);
    }

    void eachLeavesOneGameOfEachKindAndNobodyIsAskedToGiveOneUp()
    {
        FamilyWindow driver;
        const auto begin = [&driver](GameKind kind, int pieces) {
            driver.play(kind);
            QVERIFY(!driver.showsDialog());
            driver.placeTidily(pieces);
        };
        begin(GameKind::Marathon, 7);
        begin(GameKind::Practice, 2);
        begin(GameKind::Dig, 3);
        driver.add("乐乐");
        QVERIFY(driver.context().session.savedGame() == nullptr);
        begin(GameKind::Marathon, 4);

        driver.switchTo("Mum");
        for (int launch = 0; launch < 2; ++launch) {
            QCOMPARE(driver.piecesLeftIn(GameKind::Marathon), 7);
            QCOMPARE(driver.piecesLeftIn(GameKind::Practice), 2);
            QCOMPARE(driver.piecesLeftIn(GameKind::Dig), 3);
            driver.relaunch();
        }
        driver.switchTo("乐乐");
        QCOMPARE(driver.piecesLeftIn(GameKind::Marathon), 4);
    }

    void anUnfinishedGameOfTheSameKindCanBeContinuedOrGivenUp()
    {
        FamilyWindow driver;
        driver.play(GameKind::Marathon);
        driver.placeTidily(7);
        driver.play(GameKind::Dig);
        driver.placeTidily(3);
        driver.play(GameKind::Marathon);
        driver.click("Continue it");
        QCOMPARE(driver.game().tally().pieces, 7);

        driver.play(GameKind::Dig);
        driver.click("Start a new game");
        QCOMPARE(driver.game().tally().pieces, 0);
        driver.relaunch();
        QCOMPARE(driver.piecesLeftIn(GameKind::Marathon), 7);
        QCOMPARE(driver.piecesLeftIn(GameKind::Dig), 0);
    }

    void thePracticeBoardAlwaysWaits()
    {
        FamilyWindow driver;
        driver.play(GameKind::Practice);
        driver.placeTidily(2);
        for (const GameKind kind : {GameKind::Practice, GameKind::Classic, GameKind::Practice})
            driver.play(kind);
        QVERIFY(!driver.showsDialog());
        QCOMPARE(driver.game().tally().pieces, 2);

        driver.context().session.releaseGames();
        driver.window().navigator().games().playAtOnce(GameKind::Practice);
        QTRY_COMPARE(driver.game().tally().pieces, 2);
        driver.relaunch();
        QCOMPARE(filesIn(driver.home.paths.savedGames(), "*.fkreplay").size(), 1);
    }

    void theSeatsAreChosenFromThePlayersAndBothGetTheResult()
    {
        FamilyWindow driver;
        driver.add("乐乐");
        const Paths childs = driver.home.paths.of(driver.context().profiles.roster().currentId());
        driver.trigger("friendMatchAction");
        QComboBox* right = driver.window().findChildren<QComboBox*>("sitter").value(1);
        QCOMPARE(right->currentText(), "Mum");
        emit right->activated(right->findText("Guest"));
        driver.find<QLineEdit>("name")->setFocus();
        QTest::keyClicks(driver.find<QLineEdit>("name"), "mum");
        driver.click("Start the match");
        driver.waitForCountdown();
        driver.loseMatch(Seat::Second);
        QVERIFY(driver.words().contains("乐乐 wins"));
        QVERIFY(storedHistory(childs).value(0).completed);
        QVERIFY(storedHistory(driver.home.paths).value(0).headToHead == Result::HeadToHead({{"Mum", "乐乐"}, {0, 3}}));
    }

    void thePlayerAtTheRightIsCoachedOnTheirOwnMovesAlone()
    {
        FamilyWindow driver;
        driver.context().preferences.change([](Options& options) { options.chooseSitter(1, sitters::Self()); });
        driver.context().backgroundReview.start();
        driver.window().navigator().games().play({GameKind::Versus, Variant::twoPeople});
        driver.waitForCountdown();
        driver.loseMatch(Seat::First);
        QTRY_VERIFY_WITH_TIMEOUT(driver.context().backgroundReview.isIdle(), patience);
        driver.wait({});
        const Result own = storedHistory(driver.home.paths).value(0);
        QVERIFY(own.completed);
        QCOMPARE(own.review.value().moves, 0);
        QVERIFY(driver.context().progressStore.learning().reminders.all().isEmpty());
    }

    void whoeverTakesOverFromTheMatchPageReturnsToIt()
    {
        const FamilyWindow driver;
        driver.add("乐乐");
        driver.trigger("computerMatchAction");
        driver.click("乐乐");
        driver.click("Mum");
        QCOMPARE(driver.playerName(), "Mum");
        QVERIFY(driver.find<MatchPage>());
    }

    void removingAsksFirstAndCanBeUndoneAfterARelaunch()
    {
        FamilyWindow driver;
        driver.add("乐乐");
        driver.play(GameKind::Marathon);
        driver.placeTidily(4);
        driver.trigger("playersAction");
        driver.click("Remove this player…");
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.playerName(), "乐乐");
        driver.click("Remove this player…");
        driver.click("Remove");
        QCOMPARE(driver.playerName(), "Mum");

        driver.relaunch();
        driver.trigger("playersAction");
        QVERIFY(!driver.words().contains("乐乐") && !driver.words().contains("Remove"));
        driver.click("Bring back…");
        QMenu* removed = driver.find<QMenu>();
        removed->actions().value(0)->trigger();
        removed->close();
        QTRY_COMPARE(driver.piecesLeftIn(GameKind::Marathon), 4);
        QCOMPARE(driver.playerName(), "乐乐");
    }

    void clearedScoresComeBackAfterARelaunch()
    {
        FamilyWindow driver;
        driver.play(GameKind::Marathon);
        driver.topOut();
        const QList<Result> records = driver.records(marathonTable);
        driver.trigger("highScoresAction");
        QVERIFY(!driver.find("undoClear"));
        driver.click("Clear all…");
        driver.click("Clear");
        QCOMPARE(driver.records(marathonTable).size(), 0);
        WindowDriver::tap(Qt::Key_Escape);

        driver.relaunch();
        driver.trigger("highScoresAction");
        driver.click("Undo clearing");
        QCOMPARE(driver.records(marathonTable), records);
        QVERIFY(!driver.find("undoClear"));
    }
};

FANGKUAI_TEST(PlayersTest, QApplication)
#include "PlayersTest.moc"
