#include "game/replay/NetworkMatch.h"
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

using Violation = NetworkMatch::Violation;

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

void tap(NetworkMatch& networkMatch, Action action)
{
    for (const auto kind : {KeyChange::Kind::Press, KeyChange::Kind::Release})
        networkMatch.apply(networkMatch.match().viewpoint(), KeyChange{kind, action});
}

/// Runs both halves of a match. Their reports take up to the given delay, and one in ten is lost.
class Pair {
public:
    Pair(std::uint64_t seed, Millis delay)
        : halves{NetworkMatch(linkedSetup(Seat::First, seed), {}), NetworkMatch(linkedSetup(Seat::Second, seed), {})},
          delay_(delay),
          random_(seed)
    {
    }

    /// Returns false if a report ever changed its receiver's own board within a round.
    bool playUntil(const std::function<bool()>& isDone)
    {
        while (!isDone() && now_ < 1h && !halves[0].violation() && !halves[1].violation()) {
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

    std::array<NetworkMatch, 2> halves;
    /// If set, this alters each of the second seat's reports.
    std::function<void(NetworkMatch::Report&)> tamper;

private:
    void play(Seat seat)
    {
        NetworkMatch& half = halves[indexOf(seat)];
        half.advanceTo(seat == Seat::First ? now_ : now_ - delay_ / 2); // The guest starts later.
        const int slowness = 1 + static_cast<int>(delay_ / 1s);         // Or the moves would not fit the reports.
        if (half.match().game().piece() && !half.match().isBetweenRounds()
            && random_.below((seat == Seat::First ? 25 : 15) * slowness) == 0) {
            for (const Action action : tidyMove(half.match().game()))
                tap(half, action);
        }
        NetworkMatch::Report report = half.report();
        if (tamper && seat == Seat::Second)
            tamper(report);
        const Millis arrival = now_ + delay_ - Millis(random_.below(1 + static_cast<int>(delay_.count()) / 2));
        if (random_.below(10) > 0)
            inboxes_[indexOf(opposite(seat))].emplace(arrival, report);
    }

    bool hear(Seat seat)
    {
        NetworkMatch& half = halves[indexOf(seat)];
        const Match before = half.match();
        for (auto& inbox = inboxes_[indexOf(seat)]; !inbox.empty() && inbox.begin()->first <= now_;)
            half.receive(inbox.extract(inbox.begin()).mapped());
        const Match& after = half.match();
        return after.isBetweenRounds() || after.isOver() || after.round() != before.round()
            || toJson(after.game()) == toJson(before.game());
    }

    Millis delay_;
    Random random_;
    Millis now_{};
    std::array<std::multimap<Millis, NetworkMatch::Report>, 2> inboxes_;
};

int arrivalsIn(const Replay& replay)
{
    return static_cast<int>(std::ranges::count_if(replay.log, [](const Entry& entry) {
        return std::get_if<Receive>(std::get_if<Command>(&entry.what)) != nullptr;
    }));
}

} // namespace

class NetworkMatchTest : public QObject {
    Q_OBJECT

private slots:
    void bothHalvesEndWithOneLogAtAnyDelay()
    {
        std::uint64_t seed = 0;
        for (const Millis delay : {0ms, 30ms, 200ms, 900ms, 2500ms}) {
            Pair pair(++seed, delay);
            QVERIFY(pair.playToTheEnd());
            const auto& [host, guest] = pair.halves;
            QVERIFY(!host.violation() && !guest.violation());
            QVERIFY(host.match().winner());
            QVERIFY(host.agreed().replay().log == guest.agreed().replay().log);
            QVERIFY(arrivalsIn(host.agreed().replay()) > 0);
            for (const NetworkMatch& half : pair.halves) {
                const auto read = readReplay(replayText(half.agreed().replay()));
                QVERIFY(std::get<Playthrough>(read).replay() == half.agreed().replay());
                QCOMPARE(toJson(std::get<Playthrough>(read).match()), toJson(host.match()));
            }
        }
    }

    void theOwnBoardMovesWithNoWordFromTheRival()
    {
        NetworkMatch networkMatch(linkedSetup(Seat::Second, 1), {});
        networkMatch.advanceTo(500ms);
        tap(networkMatch, Action::Drop);
        QCOMPARE(networkMatch.match().game().tally().pieces, 1);
        QCOMPARE(networkMatch.takeEvents().back().kind, Event::Kind::Locked);
        QVERIFY(networkMatch.agreed().replay().log.empty());

        networkMatch.receive({.horizon = 600ms});
        networkMatch.advanceTo(600ms);
        QCOMPARE(networkMatch.agreed().match().game().tally().pieces, 1);
        QVERIFY(networkMatch.takeEvents().empty());
    }

    void whoeverToppedOutFirstLosesThoughTheNewsComesLate()
    {
        std::array halves{NetworkMatch(linkedSetup(Seat::First, 1), {}),
                          NetworkMatch(linkedSetup(Seat::Second, 1), {})};
        for (NetworkMatch& half : halves) {
            half.advanceTo(&half == halves.data() ? 101ms : 100ms);
            while (!half.match().game().isOver())
                tap(half, Action::Drop);
            half.advanceTo(200ms);
        }
        halves[0].receive(halves[1].report());
        halves[1].receive(halves[0].report());
        for (const NetworkMatch& half : halves) {
            QCOMPARE(half.match().roundsWon(Seat::First), 1);
            QVERIFY(!half.match().game(Seat::First).isOver());
        }
    }

    void eachFalseReportIsItsOwnViolation()
    {
        const auto violationOf = [](const NetworkMatch::Report& report) {
            NetworkMatch networkMatch(linkedSetup(Seat::First, 1), {});
            networkMatch.advanceTo(3s);
            networkMatch.receive({.horizon = 1s});
            networkMatch.receive(report);
            return networkMatch.violation();
        };
        QCOMPARE(violationOf({.moves = {{1s, KeyChange()}}, .horizon = 2s}), std::nullopt);
        QCOMPARE(violationOf({.moves = {{999ms, KeyChange()}}, .horizon = 2s}), Violation::ImpossibleMove);
        QCOMPARE(violationOf({.moves = {{3s, KeyChange()}}, .horizon = 2s}), Violation::ImpossibleMove);
        QCOMPARE(violationOf({.moves = {{1s, Handling{.das = 0ms}}}, .horizon = 2s}), Violation::ImpossibleMove);
        QCOMPARE(violationOf({.movesBefore = 1, .horizon = 2s}), Violation::ImpossibleMove);
        QCOMPARE(violationOf({.movesHeard = 1, .horizon = 2s}), Violation::ImpossibleMove);
        QCOMPARE(violationOf({.moves = {{1s, Receive{0, 1}}}, .horizon = 2s}), Violation::WrongAttack);
        QCOMPARE(violationOf({.moves = {{1s, Receive{1, 1}}}, .horizon = 2s}), Violation::WrongAttack);
        QCOMPARE(violationOf({.horizon = 2s, .checks = 1}), Violation::OtherState);
        QCOMPARE(violationOf({.horizon = 3s + NetworkMatch::widestGap + 1ms}), Violation::WrongClock);
        QCOMPARE(violationOf({.moves = {NetworkMatch::mostMovesInASecond + 1, {1s, KeyChange()}}, .horizon = 2s}),
                 Violation::TooManyMoves);
    }

    void aRivalWhoseClockStandsStillIsFound()
    {
        NetworkMatch networkMatch(linkedSetup(Seat::First, 1), {});
        networkMatch.advanceTo(NetworkMatch::widestGap);
        QVERIFY(!networkMatch.violation());
        networkMatch.advanceTo(NetworkMatch::widestGap + 1ms);
        QCOMPARE(networkMatch.violation(), Violation::WrongClock);
    }

    void aRivalWhoCheatsInPlayIsFound()
    {
        const auto violationOf = [](const std::function<void(NetworkMatch::Input&)>& change, bool hidesHashes) {
            Pair pair(3, 100ms);
            pair.tamper = [&](NetworkMatch::Report& report) {
                for (NetworkMatch::Move& move : report.moves)
                    change(move.input);
                report.checks = hidesHashes ? 0 : report.checks;
            };
            pair.playToTheEnd();
            return pair.halves[0].violation();
        };
        const auto addsARow = [](NetworkMatch::Input& input) {
            if (auto* arrival = std::get_if<Receive>(&input))
                ++arrival->rows;
        };
        const auto mirrors = [](NetworkMatch::Input& input) {
            if (auto* key = std::get_if<KeyChange>(&input); key != nullptr && key->action == Action::Left)
                key->action = Action::Right;
        };
        QCOMPARE(violationOf(addsARow, true), Violation::WrongAttack);
        QCOMPARE(violationOf(mirrors, false), Violation::OtherState);
    }

    void aRivalWhoLetsNoAttackArriveIsFound()
    {
        NetworkMatch networkMatch(linkedSetup(Seat::First, 1), {});
        for (Millis now = 1s; now < 1min && !networkMatch.violation(); now += 500ms) {
            networkMatch.advanceTo(now);
            for (const Action action : tidyMove(networkMatch.match().game()))
                tap(networkMatch, action);
            networkMatch.receive({.horizon = now});
        }
        QCOMPARE(networkMatch.violation(), Violation::WrongAttack);
    }

    void aMatchThatIsBrokenOffHasAWholeReplayAndNoWinner()
    {
        Pair pair(2, 100ms);
        NetworkMatch& guest = pair.halves[1];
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

FANGKUAI_TEST(NetworkMatchTest, QCoreApplication)
#include "NetworkMatchTest.moc"
