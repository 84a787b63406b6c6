#include "game/replay/Duet.h"
#include "support/Suite.h"

#include "data/formats/ReplayFile.h"
#include "data/formats/StateJson.h"
#include "support/RandomPlayer.h"
#include "support/State.h"

#include <QTest>

#include <map>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

using Foul = Duet::Foul;

/// Every line that the first seat clears attacks, and the second seat plays faster.
Setup linkedSetup(Seat viewpoint, std::uint64_t seed)
{
    Setup setup = Setup::ofVariant(GameKind::Versus, Variant::twoPeople, seed);
    setup.goal = goals::WinRounds{2};
    setup.handicap = {Seat::First, 4};
    setup.linked = true;
    setup.seating.viewpoint = viewpoint;
    setup.seating[opposite(viewpoint)].kind = Occupant::Kind::Remote;
    return setup;
}

void tap(Duet& duet, Action action)
{
    for (const auto kind : {KeyChange::Kind::Press, KeyChange::Kind::Release})
        duet.apply(duet.match().viewpoint(), KeyChange{kind, action});
}

/// Two halves whose reports take up to \a delay, and of which one in ten is lost.
class Pair {
public:
    Pair(std::uint64_t seed, Millis delay)
        : halves{Duet(linkedSetup(Seat::First, seed), {}), Duet(linkedSetup(Seat::Second, seed), {})},
          delay_(delay),
          random_(seed)
    {
    }

    /// Returns false if a report ever changed the hearer's own board within a round.
    bool playUntil(const std::function<bool()>& isDone)
    {
        while (!isDone() && now_ < 1h && !halves[0].foul() && !halves[1].foul()) {
            now_ += 20ms;
            for (const Seat seat : allSeats) {
                play(seat);
                if (!hear(seat))
                    return false;
            }
        }
        return true;
    }

    bool playToTheEnd()
    {
        return playUntil([this] { return halves[0].match().isOver() && halves[1].match().isOver(); });
    }

    std::array<Duet, 2> halves;
    /// Of the second seat's reports.
    std::function<void(Duet::Report&)> tamper;

private:
    void play(Seat seat)
    {
        Duet& half = halves[indexOf(seat)];
        half.advanceTo(seat == Seat::First ? now_ : now_ - delay_ / 2); // The guest starts later.
        const int slowness = 1 + static_cast<int>(delay_ / 1s);         // Or the moves would not fit the reports.
        if (half.match().game().piece() && !half.match().isBetweenRounds()
            && random_.below((seat == Seat::First ? 25 : 15) * slowness) == 0) {
            for (const Action action : tidyMove(half.match().game()))
                tap(half, action);
        }
        Duet::Report report = half.report();
        if (tamper && seat == Seat::Second)
            tamper(report);
        const Millis arrival = now_ + delay_ - Millis(random_.below(1 + static_cast<int>(delay_.count()) / 2));
        if (random_.below(10) > 0)
            inboxes_[indexOf(opposite(seat))].emplace(arrival, report);
    }

    bool hear(Seat seat)
    {
        Duet& half = halves[indexOf(seat)];
        const Match before = half.match();
        for (auto& inbox = inboxes_[indexOf(seat)]; !inbox.empty() && inbox.begin()->first <= now_;)
            half.hear(inbox.extract(inbox.begin()).mapped());
        const Match& after = half.match();
        return after.isBetweenRounds() || after.isOver() || after.round() != before.round()
            || toJson(after.game()) == toJson(before.game());
    }

    Millis delay_;
    Random random_;
    Millis now_{};
    std::array<std::multimap<Millis, Duet::Report>, 2> inboxes_;
};

int arrivalsIn(const Replay& replay)
{
    return static_cast<int>(std::ranges::count_if(replay.log, [](const Entry& entry) {
        return std::get_if<Receive>(std::get_if<Command>(&entry.what)) != nullptr;
    }));
}

} // namespace

class DuetTest : public QObject {
    Q_OBJECT

private slots:
    void bothHalvesEndWithOneLogAtAnyDelay()
    {
        std::uint64_t seed = 0;
        for (const Millis delay : {0ms, 30ms, 200ms, 900ms, 2500ms}) {
            Pair pair(++seed, delay);
            QVERIFY(pair.playToTheEnd());
            const auto& [host, guest] = pair.halves;
            QVERIFY(!host.foul() && !guest.foul());
            QVERIFY(host.match().winner());
            QVERIFY(host.agreed().replay().log == guest.agreed().replay().log);
            QVERIFY(arrivalsIn(host.agreed().replay()) > 0);
            for (const Duet& half : pair.halves) {
                const auto read = readReplay(replayText(half.agreed().replay()));
                QVERIFY(std::get<Playthrough>(read).replay() == half.agreed().replay());
                QCOMPARE(toJson(std::get<Playthrough>(read).match()), toJson(host.match()));
            }
        }
    }

    void theOwnBoardMovesWithNoWordFromTheRival()
    {
        Duet duet(linkedSetup(Seat::Second, 1), {});
        duet.advanceTo(500ms);
        tap(duet, Action::Drop);
        QCOMPARE(duet.match().game().tally().pieces, 1);
        QCOMPARE(duet.takeEvents().back().kind, Event::Kind::Locked);
        QVERIFY(duet.agreed().replay().log.empty());

        duet.hear({.horizon = 600ms});
        duet.advanceTo(600ms);
        QCOMPARE(duet.agreed().match().game().tally().pieces, 1);
        QVERIFY(duet.takeEvents().empty());
    }

    void whoeverToppedOutFirstLosesThoughTheNewsComesLate()
    {
        std::array halves{Duet(linkedSetup(Seat::First, 1), {}), Duet(linkedSetup(Seat::Second, 1), {})};
        for (Duet& half : halves) {
            half.advanceTo(&half == halves.data() ? 101ms : 100ms);
            while (!half.match().game().isOver())
                tap(half, Action::Drop);
            half.advanceTo(200ms);
        }
        halves[0].hear(halves[1].report());
        halves[1].hear(halves[0].report());
        for (const Duet& half : halves) {
            QCOMPARE(half.match().roundsWon(Seat::First), 1);
            QVERIFY(!half.match().game(Seat::First).isOver());
        }
    }

    void eachFalseReportIsItsOwnFoul()
    {
        const auto foulOf = [](const Duet::Report& report) {
            Duet duet(linkedSetup(Seat::First, 1), {});
            duet.advanceTo(3s);
            duet.hear({.horizon = 1s});
            duet.hear(report);
            return duet.foul();
        };
        QCOMPARE(foulOf({.moves = {{1s, KeyChange()}}, .horizon = 2s}), std::nullopt);
        QCOMPARE(foulOf({.moves = {{999ms, KeyChange()}}, .horizon = 2s}), Foul::ImpossibleMove);
        QCOMPARE(foulOf({.moves = {{3s, KeyChange()}}, .horizon = 2s}), Foul::ImpossibleMove);
        QCOMPARE(foulOf({.moves = {{1s, Handling{.das = 0ms}}}, .horizon = 2s}), Foul::ImpossibleMove);
        QCOMPARE(foulOf({.movesBefore = 1, .horizon = 2s}), Foul::ImpossibleMove);
        QCOMPARE(foulOf({.movesHeard = 1, .horizon = 2s}), Foul::ImpossibleMove);
        QCOMPARE(foulOf({.moves = {{1s, Receive{0, 1}}}, .horizon = 2s}), Foul::WrongAttack);
        QCOMPARE(foulOf({.moves = {{1s, Receive{1, 1}}}, .horizon = 2s}), Foul::WrongAttack);
        QCOMPARE(foulOf({.horizon = 2s, .checks = 1}), Foul::OtherState);
        QCOMPARE(foulOf({.horizon = 3s + Duet::widestGap + 1ms}), Foul::WrongClock);
        QCOMPARE(foulOf({.moves = {Duet::mostMovesInASecond + 1, {1s, KeyChange()}}, .horizon = 2s}),
                 Foul::TooManyMoves);
    }

    void aRivalWhoseClockStandsStillIsFound()
    {
        Duet duet(linkedSetup(Seat::First, 1), {});
        duet.advanceTo(Duet::widestGap);
        QVERIFY(!duet.foul());
        duet.advanceTo(Duet::widestGap + 1ms);
        QCOMPARE(duet.foul(), Foul::WrongClock);
    }

    void aRivalWhoCheatsInPlayIsFound()
    {
        const auto foulOf = [](const std::function<void(Duet::Deed&)>& change, bool hidesHashes) {
            Pair pair(3, 100ms);
            pair.tamper = [&](Duet::Report& report) {
                for (Duet::Move& move : report.moves)
                    change(move.deed);
                report.checks = hidesHashes ? 0 : report.checks;
            };
            pair.playToTheEnd();
            return pair.halves[0].foul();
        };
        const auto addsARow = [](Duet::Deed& deed) {
            if (auto* arrival = std::get_if<Receive>(&deed))
                ++arrival->rows;
        };
        const auto mirrors = [](Duet::Deed& deed) {
            if (auto* key = std::get_if<KeyChange>(&deed); key != nullptr && key->action == Action::Left)
                key->action = Action::Right;
        };
        QCOMPARE(foulOf(addsARow, true), Foul::WrongAttack);
        QCOMPARE(foulOf(mirrors, false), Foul::OtherState);
    }

    void aRivalWhoLetsNoAttackArriveIsFound()
    {
        Duet duet(linkedSetup(Seat::First, 1), {});
        for (Millis now = 1s; now < 1min && !duet.foul(); now += 500ms) {
            duet.advanceTo(now);
            for (const Action action : tidyMove(duet.match().game()))
                tap(duet, action);
            duet.hear({.horizon = now});
        }
        QCOMPARE(duet.foul(), Foul::WrongAttack);
    }

    void aMatchThatIsBrokenOffHasAWholeReplayAndNoWinner()
    {
        Pair pair(2, 100ms);
        Duet& guest = pair.halves[1];
        pair.playUntil([&] { return guest.now() > 5s; });
        guest.apply(Seat::Second, Resign{});
        QVERIFY(guest.match().isOver() && !guest.match().winner());
        QVERIFY(std::get<Playthrough>(readReplay(replayText(guest.agreed().replay()))).replay().isFinished());
    }

    void takenOverItGoesOnAtOneComputer()
    {
        Pair pair(2, 900ms);
        const Playthrough& agreed = pair.halves[0].agreed();
        pair.playUntil([&] { return !agreed.match().attacksBoundFor(Seat::Second).empty(); });
        const Millis moment = agreed.now();
        pair.playToTheEnd();

        Playthrough taken = Playthrough::takeOver(agreed.replay(), moment);
        QVERIFY(!taken.match().isLinked());
        QVERIFY(taken.match().game(Seat::Second).garbage().waitingRows() > 0);
        taken.mark();
        QCOMPARE(stateOf(std::get<Playthrough>(readReplay(replayText(taken.replay()))).match()),
                 stateOf(taken.match()));
    }
};

FANGKUAI_TEST(DuetTest, QCoreApplication)
#include "DuetTest.moc"
