#include "platform/net/OwnNetwork.h"
#include "support/Suite.h"
#include "window/WindowDriver.h"
#include "window/match/NetworkPanel.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

bool hasOwnNetwork = false;

/// Adds a network adapter whose cable leads nowhere.
bool plugIn(const QString& name, const QString& address)
{
    return execute(QString("ip link add name %1 group 1 up type veth peer name to-%1").arg(name))
        && execute(QString("ip link set to-%1 up").arg(name))
        && execute(QString("ip address add %1/24 dev %2").arg(address, name));
}

/// The window, on its page of network matches, and free to use every adapter.
struct NetworkDriver : WindowDriver {
    NetworkDriver()
    {
        network = {net::Config::Scope::Network};
        relaunch();
        clickThrough({"Match", "Network"});
    }

    [[nodiscard]] QString ownAddresses() const
    {
        const auto* label = find<QLabel>("addresses");
        return label != nullptr ? label->text() : QString();
    }

    [[nodiscard]] QStringList listedHosts() const
    {
        QStringList hosts;
        for (const QListWidgetItem* item : find<QListWidget>()->findItems({}, Qt::MatchContains))
            hosts.append(item->text());
        return hosts;
    }
};

} // namespace

/// A computer's addresses, as adapters come and go in a network namespace.
class AddressesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!hasOwnNetwork)
            QSKIP("Network namespaces are not allowed here, and no test may broadcast outside one.");
        QVERIFY(execute("ip link set lo up"));
        if (!plugIn("trial", "10.77.0.2"))
            QSKIP("This system has no veth pairs.");
    }

    /// Removes the adapters that plugIn() has added. The command fails harmlessly if there are none.
    void init() { execute("ip link delete group 1"); }

    /// A system answers from the address of its route to the guest, whichever address was dialled.
    void aHostIsJoinedAtAnAddressThatItDoesNotAnswerFrom()
    {
        net::Lobby host({net::Config::Scope::Network});
        net::Lobby guest({});
        host.host("Ann");
        guest.join("Bo", {"127.0.0.2"});
        QTRY_COMPARE(guest.state(), net::Lobby::State::Waiting);
        host.decline();
        QTRY_VERIFY(guest.error());
        QCOMPARE(guest.error()->kind, net::NetworkError::Kind::Declined);
    }

    void theHostsScreenFollowsItsAdapters()
    {
        const NetworkDriver driver;
        driver.click("Host a match");
        QCOMPARE(driver.ownAddresses(), "");
        QVERIFY(driver.words().contains("not on a network"));

        QVERIFY(plugIn("enp3s0", "10.77.0.2") && plugIn("tun0", "10.8.0.2"));
        QTRY_COMPARE(driver.ownAddresses(), "10.77.0.2 · Cable\n10.8.0.2 · tun0");
        QVERIFY(!driver.words().contains("not on a network"));
        QVERIFY(driver.find<NetworkPanel>()->accessibleDescription().contains(driver.ownAddresses()));

        QVERIFY(plugIn("wlp2s0", "192.168.1.20") && execute("ip route add default via 192.168.1.1"));
        QVERIFY(execute("ip link set to-enp3s0 down"));
        QTRY_COMPARE(driver.ownAddresses(), "192.168.1.20 · Wi-Fi\n10.8.0.2 · tun0");
    }

    void manyAddressesTakeTurnsInTheRoomOfTwo()
    {
        QVERIFY(plugIn("a0", "10.0.0.2") && plugIn("a1", "10.0.1.2"));
        const NetworkDriver driver;
        driver.click("Host a match");
        QTRY_COMPARE(driver.ownAddresses(), "10.0.0.2 · a0\n10.0.1.2 · a1");
        QVERIFY(!driver.words().contains("More addresses"));
        const QSize room = driver.find<NetworkPanel>()->size();

        QVERIFY(plugIn("WWWWWWWWWWWW", "192.168.100.200"));
        QTRY_VERIFY(driver.words().contains("More addresses"));
        driver.click("More addresses");
        QVERIFY(driver.ownAddresses().startsWith("192.168.100.200 · W"));
        QCOMPARE(driver.find<NetworkPanel>()->size(), room);
        driver.click("More addresses");
        QCOMPARE(driver.ownAddresses(), "10.0.0.2 · a0\n10.0.1.2 · a1");
    }

    void theGuestsListFollowsAHostToItsNewAddress()
    {
        QVERIFY(plugIn("eth0", "10.77.0.2"));
        net::Lobby host({net::Config::Scope::Network});
        host.host("Ann");
        const NetworkDriver driver;
        QTRY_COMPARE(driver.listedHosts(), QStringList{"Ann · 10.77.0.2"});
        QVERIFY(plugIn("wlan0", "192.168.1.20") && execute("ip link delete eth0"));
        QTRY_COMPARE(driver.listedHosts(), QStringList{"Ann · 192.168.1.20"});
    }

    void anEmptyListSuggestsTypingTheAddress()
    {
        const NetworkDriver driver;
        QVERIFY(driver.words().contains("Looking…"));
        QTRY_VERIFY_WITH_TIMEOUT(driver.words().contains("Try typing the host's address"), 30'000);
        net::Lobby host({net::Config::Scope::Network});
        host.host("Ann");
        QTRY_VERIFY(driver.words().contains("Choose one to join it."));
    }
};

FANGKUAI_TEST_WITH_MAIN(AddressesTest, [](int argc, char** argv) {
    hasOwnNetwork = enterOwnNetwork();
    return run<AddressesTest, QApplication>(argc, argv);
})
#include "AddressesTest.moc"
