#include "window/match/MatchPage.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/kit/Comparison.h"
#include "window/kit/KeyCap.h"
#include "window/kit/MatchView.h"
#include "window/kit/OptionBox.h"
#include "window/match/SeatPanel.h"
#include "window/play/WarmUpPage.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QSlider>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

void choose(const QWidget& within, const QString& list, const QString& entry)
{
    for (OptionBox* box : within.findChildren<OptionBox*>()) {
        if (box->isVisible() && box->accessibleName() == list)
            emit box->activated(box->findText(entry));
    }
}

SeatPanel& panelOf(const WindowDriver& driver, Seat seat)
{
    return *driver.window().findChildren<SeatPanel*>().at(static_cast<qsizetype>(indexOf(seat)));
}

/// Seats a guest of this name.
void name(const WindowDriver& driver, Seat seat, const QString& text)
{
    auto* sitter = panelOf(driver, seat).findChild<QComboBox*>("sitter");
    emit sitter->activated(sitter->findText("Guest"));
    auto* field = panelOf(driver, seat).findChild<QLineEdit*>("name");
    field->setFocus();
    field->selectAll();
    WindowDriver::type(text);
}

void startMatch(WindowDriver& driver)
{
    driver.click("Start the match");
    driver.waitForCountdown();
}

/// By \a drop, which is the loser's key.
void loseRound(WindowDriver& driver, Qt::Key drop)
{
    while (!driver.engine().match().isBetweenRounds() && driver.state() == State::Running) {
        driver.wait(150ms);
        WindowDriver::tap(drop);
    }
}

} // namespace

/// Matches at one computer, from their terms to their review.
class MatchPageTest : public QObject {
    Q_OBJECT

private slots:
    void aGuestDoesNotGetTheOwnersHandling()
    {
        WindowDriver driver;
        driver.context().preferences.change([](Options& options) { options.handling = fastHandling; });
        driver.clickThrough({"Match", "Two players"});
        startMatch(driver);
        QCOMPARE(driver.game(Seat::First).handling().arr, 0ms);
        QCOMPARE(driver.game(Seat::Second).handling().arr, Handling().arr);
    }

    void seatsAndTermsArePlayedAndRemembered()
    {
        WindowDriver driver;
        driver.clickThrough({"Match", "Two players"});
        name(driver, Seat::First, "Ann Lee ");
        name(driver, Seat::Second, "<b>Bo");
        choose(panelOf(driver, Seat::Second), "Handling", "Relaxed");
        choose(driver.window(), "Rounds to win", "2");
        driver.find<QSlider>()->setValue(6);
        QVERIFY(driver.words().contains("Some help for <b>Bo (+6): each line cleared sends 3.4 extra grey rows")
                && driver.words().contains("cut to 45%"));
        QVERIFY(driver.words().contains("the Goat against the Rooster"));

        driver.relaunch();
        driver.clickThrough({"Match", "Two players"});
        WindowDriver::tap(Qt::Key_Return);
        driver.click("Begin");
        const Setup setup = driver.engine().match().setup();
        QCOMPARE(setup.seating[Seat::First].name, "Ann Lee");
        QCOMPARE(setup.seating[Seat::Second].handling.das, relaxedHandling.das);
        QVERIFY(setup.handicap == Handicap({Seat::Second, 6}));
        QCOMPARE(driver.find<MatchView>()->rivalBoard().scene().title, "<b>Bo");
        QVERIFY(driver.scene().figures.front().pips == Figure::Pips({0, 2}));

        driver.trigger("homeAction");
        driver.clickThrough({"Games", "Versus", "Begin"});
        QVERIFY(driver.engine().match().isRanked());
    }

    void aMatchWaitsUntilBothHaveTriedTheirKeys()
    {
        WindowDriver driver;
        driver.clickThrough({"Match", "Two players", "Start the match"});
        const GameEngine& warmUp = *driver.find<WarmUpPage>()->liveEngine();
        QStringList keys;
        for (const KeyCap* cap : driver.top().findChildren<KeyCap*>())
            keys.append(cap->accessibleDescription());
        QCOMPARE(keys.join(' '), "A D S Q W C Space ← → ↓ . ↑ / Enter");

        const Point start = warmUp.match().game().piece()->origin;
        WindowDriver::tap(Qt::Key_A);
        driver.clock.jump(1min);
        WindowDriver::tap(Qt::Key_Left);
        QCOMPARE(warmUp.match().game().piece()->origin, (Point{start.x - 1, start.y}));
        QCOMPARE(warmUp.state(), State::Running);
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(driver.find<MatchView>()->rivalBoard().scene().banner, "Ready!");
        QCOMPARE(driver.state(), State::Idle);

        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.state(), State::Countdown);
        QCOMPARE(driver.game(Seat::First).tally().pieces + driver.game(Seat::Second).tally().pieces, 0);
    }

    void leavingTheWarmUpKeepsTheUnfinishedMatch()
    {
        WindowDriver driver(GameKind::Versus);
        driver.placeTidily(3);
        driver.trigger("homeAction");
        driver.clickThrough({"Match", "Start the match", "Start a new game"});
        WindowDriver::tap(Qt::Key_Escape);
        QVERIFY(driver.find<MatchPage>());
        driver.clickThrough({"Start the match", "Continue it"});
        QCOMPARE(driver.game().tally().pieces, 3);
    }

    void tabGoesAsThePageReads()
    {
        WindowDriver driver;
        const auto nextStops = [](int count) {
            QStringList stops;
            for (; count > 0; --count) {
                WindowDriver::tap(Qt::Key_Tab);
                const QWidget* focused = QApplication::focusWidget();
                const auto* button = qobject_cast<const QAbstractButton*>(focused);
                stops.append(button != nullptr ? button->text() : focused->accessibleName());
            }
            return stops.join(", ");
        };
        driver.clickThrough({"Match", "Two players"});
        QCOMPARE(nextStops(16),
                 "‹ Back, Computer, Two players, Network, Who plays, Handling, Plays with, Who plays, Guest's name, "
                 "Handling, "
                 "Plays with, Rounds to win, Rules, Handicap, Self-adjusting, Start the match");
        driver.click("Network");
        WindowDriver::tap(Qt::Key_Return);
        QCOMPARE(nextStops(4), "Stop hosting, Rounds to win, Rules, Handicap");
    }

    void eachKindOfMatchHasItsOwnRulesAndModernIsTheDefault()
    {
        WindowDriver driver;
        driver.click("Match");
        choose(driver.window(), "Rules", "League rules");
        QVERIFY(driver.words().contains("Medals need the Modern rules."));
        driver.click("Start the match");
        driver.waitForCountdown();
        QCOMPARE(driver.game(Seat::Second).rules().set, rulesets::league);
        QVERIFY(!driver.engine().match().isRanked());
        QCOMPARE(driver.scene().subtitle, "League");

        driver.relaunch();
        QCOMPARE(driver.options().terms[indexOf(Opponent::Computer)].rules, rulesets::league);
        driver.clickThrough({"Match", "Two players", "Start the match"});
        driver.waitForCountdown();
        QCOMPARE(driver.game().rules().set, rulesets::modern);
    }

    void aMatchShowsItsRatesOnlyToThoseWhoAskForDetails()
    {
        WindowDriver driver(GameKind::Versus);
        QCOMPARE(driver.figure("Attack a minute") + driver.figure("Pieces a second") + driver.figure("Back-to-back"),
                 "");
        driver.context().preferences.set(&Options::details, true);
        driver.wait(1900ms);
        WindowDriver::tap(Qt::Key_Space);
        driver.wait(100ms);
        QCOMPARE(driver.figure("Attack a minute"), "0.0");
        QCOMPARE(driver.figure("Pieces a second"), "0.50");
        QCOMPARE(driver.figure("Back-to-back"), "0");
    }

    void otherTermsAgainstTheComputerAreNotRanked()
    {
        WindowDriver driver;
        driver.click("Match");
        driver.click("Monkey");
        QVERIFY(driver.words().contains("Monkey · 10 of 12") && driver.words().contains("full of tricks"));
        driver.find<QSlider>()->setValue(-8);
        QVERIFY(driver.words().contains("Medals need"));
        startMatch(driver);
        QCOMPARE(driver.engine().match().seating().rival().animal, Animal::Monkey);
        QVERIFY(!driver.engine().match().isRanked());
    }

    void startStaysInSightOnASmallScreen()
    {
        WindowDriver driver;
        driver.clickThrough({"Match", "Two players"});
        const auto* start = driver.find<MatchPage>()->findChild<QWidget*>("start");
        driver.resize(driver.window().minimumSize());
        QCOMPARE(start->visibleRegion().boundingRect(), start->rect());
        choose(driver.window(), "Handling", "Custom");
        for (const QSize size : {QSize(640, 460), driver.window().minimumSize()}) {
            driver.resize(size);
            QCOMPARE(start->visibleRegion().boundingRect(), start->rect());
        }
    }

    void eachRoundAndTheMatchCompareBothSides()
    {
        WindowDriver driver;
        driver.clickThrough({"Match", "Two players"});
        choose(driver.window(), "Rounds to win", "2");
        startMatch(driver);
        loseRound(driver, Qt::Key_Space);
        const double seconds = std::chrono::duration<double>(driver.engine().match().now()).count();
        const QString speed =
            QString("Pieces a second %1 : 0.00").arg(driver.game().tally().pieces / seconds, 0, 'f', 2);
        driver.wait(3s);
        QVERIFY(driver.find<Comparison>()->accessibleName().startsWith("Round 1 Player 1 : Guest"));
        QVERIFY(driver.find<Comparison>()->accessibleName().contains(speed));
        driver.wait(2s);
        QVERIFY(!driver.find<Comparison>());

        loseRound(driver, Qt::Key_Space);
        QVERIFY(driver.words().contains("Guest wins!"));
        QVERIFY(!driver.find<Comparison>());
        driver.chooseMore("Details");
        QVERIFY(driver.find<Comparison>()->accessibleName().startsWith("Player 1 : Guest"));
    }

    void theTallyFollowsTheNamesWhicheverSideTheySit()
    {
        WindowDriver driver;
        driver.clickThrough({"Match", "Two players"});
        driver.context().preferences.set(&Options::name, "Ann");
        name(driver, Seat::Second, "Bo");
        choose(driver.window(), "Rounds to win", "1");
        startMatch(driver);
        loseRound(driver, Qt::Key_Space);
        driver.waitOutMashGuard();
        WindowDriver::tap(Qt::Key_R);
        driver.waitForCountdown();
        loseRound(driver, Qt::Key_Space);
        QVERIFY(driver.words().contains("Matches won: Ann (0), Bo (2)"));

        driver.relaunch();
        QCOMPARE(storedHistory(driver.home.paths).back().headToHead->names[1], "Bo");
        driver.clickThrough({"Match", "Two players"});
        name(driver, Seat::First, "bo");
        name(driver, Seat::Second, "Cy");
        QVERIFY(!driver.words().contains("Matches won"));
        name(driver, Seat::Second, "Ann");
        QVERIFY(driver.words().contains("Matches won: bo (2), Ann (0)"));
    }

    void theCoachReviewsEitherSeatBesideTheOtherBoard()
    {
        WindowDriver driver;
        driver.clickThrough({"Match", "Two players"});
        choose(driver.window(), "Rounds to win", "1");
        startMatch(driver);
        loseRound(driver, Qt::Key_Return);
        driver.waitOutMashGuard();
        driver.click("Ask the coach");
        const MatchView* view = driver.find<MatchView>();
        QCOMPARE(view->rivalBoard().scene().title, "Guest");
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("noMoments"), patience);
        QVERIFY(!driver.find("defeat"));

        driver.click("Other player");
        QTRY_VERIFY_WITH_TIMEOUT(driver.words().contains("Why round 1 was lost: the last pieces were dropped"),
                                 patience);
        QCOMPARE(view->ownBoard().scene().title, "Guest");
        QCOMPARE(view->rivalBoard().scene().title, "Player 1");
        for (const QSize size : {QSize(640, 420), QSize(1920, 1050)}) {
            driver.resize(size);
            BoardWidget& own = view->ownBoard();
            BoardWidget& rival = view->rivalBoard();
            QVERIFY(rival.isVisible() && rival.x() > own.cellRect({Board::width - 1, 0}).right());
            QVERIFY(rival.cellRect({}).width() >= 4 && rival.cellRect({}).width() < own.cellRect({}).width());
        }
    }
};

FANGKUAI_TEST(MatchPageTest, QApplication)
#include "MatchPageTest.moc"
