#include "ai/coach/Tempo.h"
#include "support/Suite.h"

#include "game/core/Finesse.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using coach::Tempo;

namespace {

void press(Playthrough& game, Action action, Millis held = 10ms)
{
    game.apply(Seat::First, KeyChange{KeyChange::Kind::Press, action});
    game.advanceTo(game.now() + held);
    game.apply(Seat::First, KeyChange{KeyChange::Kind::Release, action});
}

/// Each piece is placed tidily, all at once, after its time.
Tempo tempoOfTimes(const std::vector<Millis>& times)
{
    Playthrough game(Setup::of(GameKind::Sprint, 3));
    for (const Millis time : times) {
        game.advanceTo(game.now() + time);
        for (const Action action : tidyMove(game.match().game()))
            press(game, action, 0ms);
    }
    return coach::tempoOf(game.replay()).value();
}

int costOf(const std::vector<KeyUse>& keys)
{
    int cost = 0;
    for (const KeyUse key : keys)
        cost += finesseCost(key.action);
    return cost;
}

} // namespace

class TempoTest : public QObject {
    Q_OBJECT

private slots:
    void onlyRacesHaveOne()
    {
        for (const GameInfo& info : allGames()) {
            QCOMPARE(coach::hasTempo(Setup::of(info.kind, 1)),
                     info.kind == GameKind::Sprint || info.kind == GameKind::Dig);
        }
    }

    void hesitationsComeLongestFirst()
    {
        const Tempo tempo = tempoOfTimes({400ms, 400ms, 800ms, 400ms, 799ms, 3s, 400ms, 300ms, 400ms});
        QCOMPARE(std::ssize(tempo.spans), 9);
        QCOMPARE(tempo.usual, 400ms);
        QCOMPARE(std::ssize(tempo.hesitations), 2);
        QCOMPARE(tempo.hesitations[0].number, 6);
        QCOMPARE(tempo.hesitations[0].begin, 2799ms);
        QCOMPARE(tempo.hesitations[0].time(), 3s);
        QCOMPARE(tempo.hesitations[1].number, 3);
        QCOMPARE(tempo.hesitated, 2600ms + 400ms);
    }

    void aBlinkIsNoHesitation() { QVERIFY(tempoOfTimes({100ms, 100ms, 340ms, 100ms}).hesitations.empty()); }

    void hesitationsThatAreNotListedStillCount()
    {
        std::vector<Millis> times(20, 200ms);
        times.resize(32, 1200ms);
        const Tempo tempo = tempoOfTimes(times);
        QCOMPARE(tempo.hesitations.size(), Tempo::mostHesitations);
        QCOMPARE(tempo.hesitated, 12s);
    }

    void aFaultHasTheKeysPressedAndThoseThatWereEnough()
    {
        Playthrough game(Setup::of(GameKind::Sprint, 3));
        // What was pressed before a hold was for another piece.
        for (const Action action : {Action::Rotate, Action::Hold, Action::Right, Action::Down})
            press(game, action);
        press(game, Action::Left, 600ms);
        press(game, Action::Drop);
        press(game, Action::Right, 600ms);
        press(game, Action::Drop);

        const Tempo tempo = coach::tempoOf(game.replay()).value();
        QCOMPARE(std::ssize(tempo.faults), 1);
        const Tempo::FinesseFault& fault = tempo.faults.front();
        QCOMPARE(fault.span.number, 1);
        QVERIFY((fault.pressed == std::vector<KeyUse>{{Action::Right, false}, {Action::Left, true}}));
        QVERIFY((fault.enough == std::vector<KeyUse>{{Action::Left, true}}));
        QCOMPARE(fault.extraKeys, 1);
    }

    void theFaultsAreThoseThatTheGameCounted()
    {
        int faults = 0;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Playthrough game(Setup::of(seed % 2 == 0 ? GameKind::Sprint : GameKind::Dig, seed));
            Random random(seed);
            mashKeys(game, random, 400);
            const Tempo tempo = coach::tempoOf(game.replay()).value();
            QCOMPARE(tempo.faultCount, game.match().game().tally().finesseFaults);
            QCOMPARE(std::ssize(tempo.spans), game.match().game().tally().pieces);
            for (const Tempo::FinesseFault& fault : tempo.faults) {
                QVERIFY(fault.extraKeys > 0);
                QVERIFY(fault.pressed.size() == Tempo::mostKeys
                        || costOf(fault.pressed) - costOf(fault.enough) == fault.extraKeys);
            }
            faults += tempo.faultCount;
        }
        QVERIFY(faults > 50);
    }

    void theSplitsReachTheGoal_data()
    {
        QTest::addColumn<GameKind>("kind");
        QTest::addColumn<int>("variant");
        QTest::addColumn<QList<int>>("lasts");
        QTest::newRow("Sprint") << GameKind::Sprint << 40 << QList{10, 20, 30, 40};
        QTest::newRow("a last split that is shorter") << GameKind::Dig << 18 << QList{10, 18};
        QTest::newRow("a race shorter than a split") << GameKind::Dig << 5 << QList{5};
    }

    void theSplitsReachTheGoal()
    {
        QFETCH(GameKind, kind);
        QFETCH(int, variant);
        QFETCH(QList<int>, lasts);
        Setup setup = Setup::of(kind, 3);
        setup.goal = setup.info().variant(variant)->goal;
        Playthrough game(setup);
        playTidily(game, 1000);
        QCOMPARE(game.match().outcome(), Outcome::Completed);

        QList<int> found;
        Tempo::Split before;
        for (const Tempo tempo = coach::tempoOf(game.replay()).value(); const Tempo::Split& split : tempo.splits) {
            QCOMPARE(split.first, before.last + 1);
            QCOMPARE(split.begin, before.end);
            QCOMPARE(split.firstPiece > 1 ? tempo.spans.at(split.firstPiece - 2).end : 0ms, split.begin);
            found.append(split.last);
            before = split;
        }
        QCOMPARE(found, lasts);
        QCOMPARE(before.end, game.now());
    }

    void aGameWithNoPieceHasNothing()
    {
        const Tempo tempo = tempoOfTimes({});
        QVERIFY(tempo.spans.empty() && tempo.hesitations.empty() && tempo.splits.empty());
    }

    void itCanBeStopped()
    {
        Playthrough game(Setup::of(GameKind::Sprint, 3));
        playTidily(game, 3);
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!coach::tempoOf(game.replay(), stop.get_token()));
    }
};

FANGKUAI_TEST(TempoTest, QCoreApplication)
#include "TempoTest.moc"
