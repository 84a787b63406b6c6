#include "platform/net/Lobby.h"
#include "support/Suite.h"

#include "platform/net/Enet.h"
#include "platform/net/Relay.h"
#include "platform/net/Stranger.h"

#include <QDir>
#include <QSemaphore>
#include <QTest>
#include <QThreadPool>

using namespace fangkuai;
using namespace fangkuai::net;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

using State = Lobby::State;
using Kind = NetworkError::Kind;

/// A side is a lobby on the loopback that keeps the Pairing that it makes.
struct Side : Lobby {
    explicit Side(Port discoveryPort = anyFreePort) : Lobby({.gamePort = anyFreePort, .discoveryPort = discoveryPort})
    {
        connect(this, &Lobby::paired, [this](Pairing& made) { pairing = std::move(made); });
    }

    [[nodiscard]] Port port() const { return hostHandshake()->port(); }
    [[nodiscard]] Destination destination() const { return {"127.0.0.1", port()}; }
    [[nodiscard]] bool has(Kind kind) const { return error() && error()->kind == kind; }

    Pairing pairing;
};

/// Moves the clock that ENet's retries and timeouts follow.
void advanceEnetClock(Millis time)
{
    enet_time_set(enet_time_get() + static_cast<enet_uint32>(time.count()));
}

} // namespace

class LobbyTest : public QObject {
    Q_OBJECT

private slots:
    void aGuestFindsTheHostAsksAndIsLetIn()
    {
        const Port discoveryPort = freePort();
        Side host(discoveryPort);
        Side guest(discoveryPort);
        host.host("Ann");
        guest.look();
        QTRY_COMPARE(guest.found().size(), 1U);
        QCOMPARE(guest.found().front().name, "Ann");

        guest.join("梅", guest.found().front().address.destination());
        QTRY_COMPARE(guest.state(), State::Waiting);
        QCOMPARE(host.state(), State::Asked);
        QCOMPARE(host.rivalName() + host.rivalAddress(), "梅127.0.0.1");
        host.accept({});
        host.pairing.connection->send(Start{.seed = 9});
        QTRY_VERIFY(guest.pairing.connection);
        QCOMPARE(guest.pairing.start.seed, 9U);
        QCOMPARE(guest.pairing.rivalName, "Ann");
        QCOMPARE(guest.pairing.ownSeat, Seat::Second);
        QCOMPARE(guest.state(), State::Closed);
    }

    void aHostThatStopsLeavesTheListAndTellsWhoWaits()
    {
        const Port discoveryPort = freePort();
        Side host(discoveryPort);
        Side looker(discoveryPort);
        Side guest;
        host.host("Ann");
        looker.look();
        guest.join("Bo", {"localhost", host.port()});
        QTRY_VERIFY(looker.found().size() == 1 && guest.state() == State::Waiting);
        host.close();
        QTRY_VERIFY(looker.found().empty() && guest.has(Kind::Left));
    }

    void oneGuestAsksAtATimeAndCanBeDeclined()
    {
        Side host;
        Side first;
        Side second;
        host.host("Ann");
        first.join("Bo", host.destination());
        QTRY_COMPARE(host.state(), State::Asked);
        second.join("Cy", host.destination());
        QTRY_VERIFY(second.has(Kind::Busy));
        QCOMPARE(host.rivalName(), "Bo");
        host.decline();
        QTRY_VERIFY(first.has(Kind::Declined));
        second.join("Cy", host.destination());
        QTRY_COMPARE(host.rivalName(), "Cy");
        second.close();
        QTRY_COMPARE(host.state(), State::Hosting);
    }

    void aPortInUseIsNamed()
    {
        Side host;
        Side other;
        host.host("Ann");
        other.host("Bo", host.port());
        QVERIFY(other.has(Kind::PortInUse));
        QCOMPARE(other.error()->place, QString::number(host.port()));
        QCOMPARE(other.state(), State::Closed);
    }

    void silenceIsGivenUpOnAtBothEnds()
    {
        Side host;
        host.host("Ann");
        const Stranger mute(host.port());
        const auto deaf = anySocket();
        Side guest;
        guest.join("Bo", {"127.0.0.1", deaf->port()});
        QTRY_VERIFY_WITH_TIMEOUT(guest.has(Kind::NoAnswer), 30'000);
        QCOMPARE(mute.dismissal(), Kind::Lost);
    }

    void aStartSentDuringACutIsRepeatedUntilTheLinkReturns()
    {
        Side host;
        Side guest;
        host.host("Ann");
        Relay relay(host.port(), {});
        guest.join("Bo", relay.destination());
        QTRY_COMPARE(guest.state(), State::Waiting);
        relay.setCut(true);
        host.accept({});
        host.pairing.connection->send(Start{.seed = 9});
        for (auto cut = 0s; cut < 20s; ++cut) {
            const int sentBefore = relay.datagramsFromHost();
            advanceEnetClock(1s);
            QVERIFY(QTest::qWaitFor([&] { return relay.datagramsFromHost() > sentBefore; }));
        }
        QCOMPARE(guest.state(), State::Waiting);
        relay.setCut(false);
        QTRY_VERIFY(guest.pairing.connection);
        QCOMPARE(guest.pairing.start.seed, 9U);
    }

    void aCutThatDoesNotEndFreesBothSidesOfTheLobby()
    {
        Side host;
        Side guest;
        host.host("Ann");
        Relay relay(host.port(), {});
        guest.join("Bo", relay.destination());
        QTRY_COMPARE(guest.state(), State::Waiting);
        relay.setCut(true);
        QVERIFY(QTest::qWaitFor([&] {
            advanceEnetClock(1s);
            return guest.has(Kind::Lost) && host.state() == State::Hosting;
        }));
    }

    /// Qt paints through that pool, so a look-up must neither wait for it nor hold it up.
    void aLookUpDoesNotUseTheGlobalThreadPool()
    {
        QThreadPool& pool = *QThreadPool::globalInstance();
        QSemaphore gate;
        for (int thread = 0; thread < pool.maxThreadCount(); ++thread)
            pool.start([&] { gate.acquire(); });
        const auto openGate = qScopeGuard([&] {
            gate.release(pool.maxThreadCount());
            pool.waitForDone();
        });
        Side host;
        Side guest;
        host.host("Ann");
        guest.join("Bo", {"localhost", host.port()});
        QTRY_COMPARE(guest.state(), State::Waiting);
    }

    void anotherVersionIsNamedOnBothSides()
    {
        Side host;
        host.host("Ann");
        const Stranger newer(host.port());
        newer.sendBytes(encode(Hello{"Bo"}, {.protocol = 3}));
        QTRY_VERIFY(host.has(Kind::OtherVersion));
        QCOMPARE(host.error()->version.protocol, 3);
        QCOMPARE(host.state(), State::Hosting);

        const Stranger older;
        Side guest;
        guest.join("Bo", {"127.0.0.1", older.port()});
        QVERIFY(older.waitForHello());
        older.sendBytes(encode(Bye(), {.rules = 1}));
        QTRY_VERIFY(guest.has(Kind::OtherVersion));
        QCOMPARE(guest.error()->version.rules, 1);
    }

    void aGuestThatBreaksTheOrderIsDismissedAndTheHostGoesOn()
    {
        Side host;
        host.host("Ann");
        for (const QByteArray& bytes : {QByteArray("GET / HTTP/1.1"), encode(Start()), encode(Status())}) {
            const Stranger stranger(host.port());
            stranger.sendBytes(bytes);
            QCOMPARE(stranger.dismissal(), Kind::Accused);
            QCOMPARE(host.state(), State::Hosting);
        }
    }

    void aThirdPartyCannotJoinOrEndAMatch()
    {
        Side host;
        host.host("Ann");
        const Port port = host.port();
        const Stranger early(port);
        const Stranger guest(port);
        guest.send(Hello{"Bo"});
        QTRY_COMPARE(host.state(), State::Asked);
        host.accept({});
        int heard = 0;
        bool hasEnded = false;
        connect(host.pairing.connection.get(), &Connection::received, [&] { ++heard; });
        connect(host.pairing.connection.get(), &Connection::ended, [&] { hasEnded = true; });

        early.send(Bye());
        const Stranger late(port);
        late.send(Status());
        QCOMPARE(late.dismissal(), Kind::Busy);
        anySocket()->send({Address::loopback, port}, encode(Bye()));
        guest.send(Status());
        QTRY_COMPARE(heard, 1);
        QVERIFY(!hasEnded);
    }

    void noSocketOutlastsWhatItWasFor()
    {
#ifndef Q_OS_LINUX
        QSKIP("It counts sockets in /proc.");
#endif
        const auto sockets = [] {
            const QFileInfoList files = QDir("/proc/self/fd").entryInfoList(QDir::System | QDir::Files);
            return std::ranges::count_if(
                files, [](const QFileInfo& file) { return file.symLinkTarget().contains("socket:"); });
        };
        const auto before = sockets();
        Side side;
        QCOMPARE(sockets(), before);
        side.look();
        QCOMPARE(sockets(), before + 1);
        side.host("Ann");
        QCOMPARE(sockets(), before + 2);
        side.join("Ann", {"127.0.0.1", freePort()});
        QTRY_COMPARE(sockets(), before + 1);
        side.close();
        QCOMPARE(sockets(), before);
    }
};

FANGKUAI_TEST(LobbyTest, QCoreApplication)
#include "LobbyTest.moc"
