#include "window/match/MatchPage.h"
#include "support/Suite.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
#include "window/kit/Comparison.h"
#include "window/kit/MatchView.h"
#include "window/kit/OptionBox.h"
#include "window/match/SeatPanel.h"
#include "window/viewer/MomentList.h"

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

SeatPanel& panelOf(const Desk& desk, Seat seat)
{
    return *desk.window().findChildren<SeatPanel*>().at(static_cast<qsizetype>(indexOf(seat)));
}

void name(const Desk& desk, Seat seat, const QString& text)
{
    auto* field = panelOf(desk, seat).findChild<QLineEdit*>("name");
    field->setFocus();
    field->selectAll();
    Desk::type(text);
}

void startMatch(Desk& desk)
{
    desk.click("Start the match");
    desk.waitForCountdown();
}

/// By \a drop, which is the loser's key.
void loseRound(Desk& desk, Qt::Key drop)
{
    while (!desk.engine().match().isBetweenRounds() && desk.state() == State::Running) {
        desk.wait(150ms);
        Desk::tap(drop);
    }
}

} // namespace

/// Matches at one computer, from their terms to their review.
class MatchPageTest : public QObject {
    Q_OBJECT

private slots:
    void aGuestDoesNotGetTheOwnersHandling()
    {
        Desk desk;
        desk.context().preferences.change([](Options& options) { options.handling = fastHandling; });
        desk.click("Two players");
        startMatch(desk);
        QCOMPARE(desk.game(Seat::First).handling().arr, 0ms);
        QCOMPARE(desk.game(Seat::Second).handling().arr, Handling().arr);
    }

    void seatsAndTermsArePlayedAndRemembered()
    {
        Desk desk;
        desk.click("Two players");
        name(desk, Seat::First, "Ann Lee ");
        name(desk, Seat::Second, "<b>Bo");
        choose(panelOf(desk, Seat::Second), "Handling", "Relaxed");
        choose(desk.window(), "Rounds to win", "2");
        desk.find<QSlider>()->setValue(6);
        QVERIFY(desk.words().contains("Step 6, for <b>Bo: 3.4 extra grey rows") && desk.words().contains("cut to 45%"));
        QVERIFY(desk.words().contains("level 1 against level 3"));

        desk.relaunch();
        desk.click("Two players");
        Desk::tap(Qt::Key_Return);
        const Setup setup = desk.engine().match().setup();
        QCOMPARE(setup.seating[Seat::First].name, "Ann Lee");
        QCOMPARE(setup.seating[Seat::Second].handling.das, relaxedHandling.das);
        QVERIFY(setup.handicap == Handicap({Seat::Second, 6}));
        QCOMPARE(desk.find<MatchView>()->rivalBoard().scene().title, "<b>Bo");
        QVERIFY(desk.scene().figures.front().pips == Figure::Pips({0, 2}));

        desk.trigger("homeAction");
        desk.click("Computer");
        QVERIFY(desk.engine().match().isRanked());
    }

    void tabGoesAsThePageReads()
    {
        Desk desk;
        const auto nextStops = [](int count) {
            QStringList stops;
            for (; count > 0; --count) {
                Desk::tap(Qt::Key_Tab);
                const QWidget* focused = QApplication::focusWidget();
                const auto* button = qobject_cast<const QAbstractButton*>(focused);
                stops.append(button != nullptr ? button->text() : focused->accessibleName());
            }
            return stops.join(", ");
        };
        desk.click("Two players");
        QCOMPARE(nextStops(13),
                 "‹ Home, Computer, Two players, Network, Name, Handling, Plays with, Name, Handling, "
                 "Plays with, Rounds to win, Handicap, Start the match");
        desk.click("Network");
        Desk::tap(Qt::Key_Return);
        QCOMPARE(nextStops(3), "Stop hosting, Rounds to win, Handicap");
    }

    void otherTermsAgainstTheComputerAreNotRanked()
    {
        Desk desk;
        desk.clickSpoken("Name, rounds and handicap");
        choose(desk.window(), "How strong the computer is", "Level 4");
        desk.find<QSlider>()->setValue(-8);
        QVERIFY(desk.words().contains("Medals need"));
        startMatch(desk);
        QCOMPARE(desk.engine().match().seating().rival().computerLevel, 4);
        QVERIFY(!desk.engine().match().isRanked());
    }

    void startStaysInSightOnASmallScreen()
    {
        Desk desk;
        desk.click("Two players");
        const auto* start = desk.find<MatchPage>()->findChild<QWidget*>("start");
        desk.resize(desk.window().minimumSize());
        QCOMPARE(start->visibleRegion().boundingRect(), start->rect());
        choose(desk.window(), "Handling", "Custom");
        for (const QSize size : {QSize(640, 460), desk.window().minimumSize()}) {
            desk.resize(size);
            QCOMPARE(start->visibleRegion().boundingRect(), start->rect());
        }
    }

    void eachRoundAndTheMatchCompareBothSides()
    {
        Desk desk;
        desk.click("Two players");
        choose(desk.window(), "Rounds to win", "2");
        startMatch(desk);
        loseRound(desk, Qt::Key_Space);
        const double seconds = std::chrono::duration<double>(desk.engine().match().now()).count();
        const QString speed = QString("Pieces a second %1 : 0.00").arg(desk.game().tally().pieces / seconds, 0, 'f', 2);
        desk.wait(3s);
        QVERIFY(desk.find<Comparison>()->accessibleName().startsWith("Round 1 Left player : Right player"));
        QVERIFY(desk.find<Comparison>()->accessibleName().contains(speed));
        desk.wait(2s);
        QVERIFY(!desk.find<Comparison>());

        loseRound(desk, Qt::Key_Space);
        QVERIFY(desk.words().contains("Right player wins"));
        QVERIFY(desk.find<Comparison>()->accessibleName().startsWith("Left player : Right player"));
    }

    void theTallyFollowsTheNamesWhicheverSideTheySit()
    {
        Desk desk;
        desk.click("Two players");
        name(desk, Seat::First, "Ann");
        name(desk, Seat::Second, "Bo");
        choose(desk.window(), "Rounds to win", "1");
        startMatch(desk);
        loseRound(desk, Qt::Key_Space);
        desk.waitOutMashGuard();
        Desk::tap(Qt::Key_R);
        desk.waitForCountdown();
        loseRound(desk, Qt::Key_Space);
        QVERIFY(desk.find<Comparison>()->accessibleName().endsWith("Matches won 0 : 2"));

        desk.relaunch();
        QCOMPARE(storedHistory(desk.home.paths).back().duel->names[1], "Bo");
        desk.click("Two players");
        name(desk, Seat::First, "bo");
        name(desk, Seat::Second, "Cy");
        QVERIFY(!desk.words().contains("Matches won"));
        name(desk, Seat::Second, "Ann");
        QVERIFY(desk.words().contains("Matches won: bo 2 : 0 Ann"));
    }

    void theCoachReviewsEitherSeatBesideTheOtherBoard()
    {
        Desk desk;
        desk.click("Two players");
        choose(desk.window(), "Rounds to win", "1");
        startMatch(desk);
        loseRound(desk, Qt::Key_Return);
        desk.waitOutMashGuard();
        desk.click("Ask the coach");
        const MatchView* view = desk.find<MatchView>();
        QCOMPARE(view->rivalBoard().scene().title, "Right player");
        const auto listsMistakes = [&desk] {
            const MomentList* list = desk.find<MomentList>();
            return list != nullptr && list->topLevelItemCount() > 0;
        };
        QVERIFY(!listsMistakes());

        desk.click("Other player");
        QTRY_VERIFY_WITH_TIMEOUT(listsMistakes(), 60'000);
        QCOMPARE(view->ownBoard().scene().title, "Right player");
        QCOMPARE(view->rivalBoard().scene().title, "Left player");
        for (const QSize size : {QSize(640, 420), QSize(1920, 1050)}) {
            desk.resize(size);
            BoardWidget& own = view->ownBoard();
            BoardWidget& rival = view->rivalBoard();
            QVERIFY(rival.isVisible() && rival.x() > own.cellRect({Board::width - 1, 0}).right());
            QVERIFY(rival.cellRect({}).width() >= 4 && rival.cellRect({}).width() < own.cellRect({}).width());
        }
    }
};

FANGKUAI_TEST(MatchPageTest, QApplication)
#include "MatchPageTest.moc"
