#include "data/formats/ReplayFile.h"
#include "platform/net/Lobby.h"
#include "platform/net/OwnNetwork.h"
#include "platform/net/Relay.h"
#include "platform/net/Stranger.h"
#include "support/Home.h"
#include "support/Stored.h"
#include "support/Suite.h"

#include <QProcess>
#include <QTest>

#include <csignal>
#include <list>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

constexpr int matchPatience = 240'000;
constexpr Relay::Conditions badNetwork{{100, 200}, 5};

bool hasOwnNetwork = false;

/// The built program, in a home of its own, with the computer at its keys.
class Program {
public:
    Program(const QString& arguments, const QByteArray& settings = {}, const QString& launcher = {})
    {
        put(home_.paths.settings(), "[sound]\nmuted=true\n[view]\nreduced-motion=true\n" + settings);
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("XDG_CONFIG_HOME", home_.folder.filePath("config"));
        variables.insert("XDG_DATA_HOME", home_.folder.filePath("data"));
        variables.insert("QT_QPA_PLATFORM", "offscreen");
        process_.setProcessEnvironment(variables);
        process_.setStandardErrorFile(home_.folder.filePath("errors"));
        // A shell starts its background jobs with SIGINT ignored, and the tests may be one.
        process_.setChildProcessModifier([] {
            for (const int signal : {SIGINT, SIGHUP})
                std::signal(signal, SIG_DFL);
        });
        const QStringList words =
            QProcess::splitCommand(launcher) + QStringList{FANGKUAI_PROGRAM} + QProcess::splitCommand(arguments);
        process_.start(words.front(), words.sliced(1));
    }
    ~Program() { kill(); }
    Q_DISABLE_COPY_MOVE(Program)

    void kill()
    {
        process_.kill();
        process_.waitForFinished();
    }

    /// Sends \a signal, and returns whether the program then ended by itself with success.
    [[nodiscard]] bool exitsOn(int signal)
    {
        return isRunning() && ::kill(static_cast<pid_t>(process_.processId()), signal) == 0
            && QTest::qWaitFor([this] { return !isRunning(); }, patience)
            && process_.exitStatus() == QProcess::NormalExit && process_.exitCode() == 0;
    }

    [[nodiscard]] bool isRunning() const { return process_.state() == QProcess::Running; }
    [[nodiscard]] const Paths& paths() const { return home_.paths; }

    /// Of both seats, as far as the match is written.
    [[nodiscard]] int piecesJournaled() const
    {
        const ReplayStore folder(paths().savedGames());
        const OrFailure<Playthrough> read = readReplayFile(folder.pathOf(folder.ids().value(0)));
        const auto* played = std::get_if<Playthrough>(&read);
        return played != nullptr
            ? played->match().game(Seat::First).tally().pieces + played->match().game(Seat::Second).tally().pieces
            : 0;
    }

    [[nodiscard]] bool hasReplay() const { return !ReplayStore(paths().replays()).ids().isEmpty(); }
    [[nodiscard]] Playthrough replay() const { return std::get<Playthrough>(readReplayFile(replayPath())); }
    [[nodiscard]] bool wasBrokenOff() const { return hasReplay() && replay().match().outcome() == Outcome::Resigned; }

    [[nodiscard]] QByteArray verifiedState() const
    {
        QProcess cli;
        cli.setProcessChannelMode(QProcess::MergedChannels);
        cli.start(FANGKUAI_CLI, {"replay", replayPath()});
        // The relays of other matches need the event loop meanwhile.
        const bool isDone = QTest::qWaitFor([&] { return cli.state() == QProcess::NotRunning; }, matchPatience);
        return isDone && cli.exitCode() == 0 ? cli.readAll() : QByteArray();
    }

private:
    [[nodiscard]] QString replayPath() const
    {
        const ReplayStore folder(paths().replays());
        return folder.pathOf(folder.ids().value(0));
    }

    Home home_;
    QProcess process_;
};

/// A host, and once it listens a guest, with a relay between them.
class Bout {
public:
    struct Terms {
        int seed = 1;
        int rounds = 1;
        int handicap = 0;
        int hostLevel = 3;
        int guestLevel = 3;
    };

    explicit Bout(const Terms& terms, Relay::Conditions conditions = {})
        : relay(port, conditions, terms.seed),
          host(QString("--host %1 --seed %2 --computer %3").arg(port).arg(terms.seed).arg(terms.hostLevel),
               QString("[versus]\nremote-rounds=%1\nremote-handicap=%2\n")
                   .arg(terms.rounds)
                   .arg(terms.handicap)
                   .toUtf8()),
          guest(argumentsOnceHostListens(terms))
    {
    }

    [[nodiscard]] bool isOver() const { return host.hasReplay() && guest.hasReplay(); }
    /// Empty if there is a winner and the two agree on all.
    [[nodiscard]] QByteArray disagreement() const
    {
        const QByteArray state = host.verifiedState();
        if (!host.replay().match().winner() || !guest.replay().match().winner())
            return "broken off";
        if (state.isEmpty() || state != guest.verifiedState())
            return "other states";
        return host.replay().replay().log == guest.replay().replay().log ? "" : "other logs";
    }

    const net::Port port = freePort();
    Relay relay;
    Program host;
    Program guest;

private:
    [[nodiscard]] QString argumentsOnceHostListens(const Terms& terms) const
    {
        const Stranger probe(port);
        return QString("--join %1 --computer %2").arg(relay.destination().text()).arg(terms.guestLevel);
    }
};

/// Some with a handicap, some of several rounds, and the stronger on either side.
Bout::Terms termsFor(int seed)
{
    const bool isHostStronger = seed % 2 == 0;
    const int help = seed % 4 < 2 ? 0 : 7;
    const int weaker = help == 0 ? 2 : 3;
    return {seed, seed % 3 == 0 ? 2 : 1, isHostStronger ? help : -help, isHostStronger ? 4 : weaker,
            isHostStronger ? weaker : 4};
}

} // namespace

/// Two copies of the real program. All runs in a network namespace of its own, or else stays on the loopback.
class TwoProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (hasOwnNetwork)
            QVERIFY(execute("ip link set lo up"));
    }

    /// `./dev bench network` asks for more.
    void matchesOverABadNetworkEndTheSameOnBothSides()
    {
        const int matches = std::max(2, qEnvironmentVariableIntValue("FANGKUAI_MATCHES"));
        constexpr std::size_t mostAtOnce = 8;
        std::list<Bout> bouts;
        int rounds = 0;
        std::size_t entries = 0;
        for (int seed = 1; seed <= matches || !bouts.empty();) {
            if (seed <= matches && bouts.size() < mostAtOnce) {
                bouts.emplace_back(termsFor(seed), badNetwork);
                ++seed;
                continue;
            }
            QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(bouts, &Bout::isOver), 2 * matchPatience);
            const auto bout = std::ranges::find_if(bouts, &Bout::isOver);
            QCOMPARE(bout->disagreement(), "");
            rounds += bout->host.replay().match().round() + 1;
            entries += bout->host.replay().replay().log.size();
            bouts.erase(bout);
        }
        qInfo("%d matches agree, with %d rounds and %zu entries in their logs", matches, rounds, entries);
    }

    void aMatchGoesOnAfterACut()
    {
        Bout bout({.hostLevel = 4, .guestLevel = 2}, badNetwork);
        QTRY_VERIFY_WITH_TIMEOUT(bout.guest.piecesJournaled() > 2, matchPatience);
        bout.relay.setCut(true);
        QTest::qWait(10'000);
        QVERIFY(!bout.host.hasReplay() && !bout.guest.hasReplay());
        bout.relay.setCut(false);
        QTRY_VERIFY_WITH_TIMEOUT(bout.isOver(), matchPatience);
        QCOMPARE(bout.disagreement(), "");
    }

    void whicheverSideIsKilledBothKeepTheReplay()
    {
        Bout first({.rounds = 7});
        Bout second({.rounds = 7});
        QTRY_VERIFY_WITH_TIMEOUT(first.host.piecesJournaled() > 4 && second.guest.piecesJournaled() > 4, matchPatience);
        first.host.kill();
        second.guest.kill();
        QTRY_VERIFY_WITH_TIMEOUT(first.guest.wasBrokenOff() && second.host.wasBrokenOff(), matchPatience);
        QVERIFY(first.guest.isRunning() && second.host.isRunning());
        for (const Program* killed : {&first.host, &second.guest}) {
            const SavedGames::SearchResult atNextLaunch = SavedGames(killed->paths()).search({});
            QVERIFY(atNextLaunch.unfinished.isEmpty() && atNextLaunch.notices.isEmpty());
            QCOMPARE(atNextLaunch.unfiled.size(), 1);
            QVERIFY(std::get<Playthrough>(readReplay(atNextLaunch.unfiled.front().replay)).replay().isFinished());
        }
    }

    void aSignalToEndSaysGoodbyeAndSaves_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGHUP") << SIGHUP;
    }

    void aSignalToEndSaysGoodbyeAndSaves()
    {
        QFETCH(int, signal);
        const net::Port port = freePort();
        Program host(QString("--host %1 --computer 1").arg(port));
        const Stranger guest(port);
        guest.send(net::Hello{"Bo"});
        QVERIFY(guest.waitForStart());
        QVERIFY(host.exitsOn(signal));
        QCOMPARE(guest.dismissal(), net::NetworkError::Kind::Left);
        QVERIFY(host.wasBrokenOff());
        QVERIFY(contentsOf(host.paths().settings()).contains("geometry="));
    }

    void aDeadNameServerDoesNotDelayTheEnd()
    {
        if (!hasOwnNetwork)
            QSKIP("Network namespaces are not allowed here, and the test needs a name server's port.");
        const auto server =
            std::get<std::unique_ptr<net::BroadcastSocket>>(net::BroadcastSocket::open({net::Address::loopback, 53}));
        const QSignalSpy queries(server.get(), &net::BroadcastSocket::received);
        // With these options the look-up lasts longer than the test's patience.
        const QTemporaryDir etc;
        put(etc.filePath("resolv.conf"), "nameserver 127.0.0.1\noptions timeout:30 attempts:5\n");
        put(etc.filePath("nsswitch.conf"), "hosts: dns\n");
        put(etc.filePath("launch"),
            "set -e\n"
            "for name in resolv.conf nsswitch.conf; do mount --bind \"$(dirname \"$0\")/$name\" /etc/$name; done\n"
            "exec \"$@\"\n");
        Program guest("--join nobody.test", {}, "unshare --mount sh " + etc.filePath("launch"));
        QTRY_VERIFY_WITH_TIMEOUT(!queries.isEmpty(), patience);
        QVERIFY(guest.exitsOn(SIGTERM));
    }

    void aGuestThatSendsRubbishOrFloodsEndsOnlyItsMatch()
    {
        for (const bool floods : {false, true}) {
            const net::Port port = freePort();
            const Program host(QString("--host %1 --computer 1").arg(port));
            const Stranger guest(port);
            guest.send(net::Hello{"Eve"});
            QVERIFY(guest.waitForStart());
            for (int burst = 0; burst < 1000 && !guest.isDismissed(); ++burst) {
                for (int count = 0; count < 100; ++count)
                    floods ? guest.send(net::Status()) : guest.sendBytes("rubbish");
                QTest::qWait(10);
            }
            QCOMPARE(guest.dismissal(), net::NetworkError::Kind::Accused);
            QTRY_VERIFY_WITH_TIMEOUT(host.wasBrokenOff(), matchPatience);
            QVERIFY(host.isRunning());
        }
    }

    void aThirdPartysFloodDoesNotSpoilAMatch()
    {
        const Bout bout({.hostLevel = 4, .guestLevel = 1});
        QTRY_VERIFY_WITH_TIMEOUT(bout.host.piecesJournaled() > 0, matchPatience);
        const auto socket = anySocket();
        Random random(1);
        QTimer flood;
        flood.callOnTimeout([&] {
            for (int count = 0; count < 200; ++count) {
                QByteArray bytes(1 + random.below(1400), '\0');
                std::ranges::generate(bytes.begin(), bytes.begin() + std::min<qsizetype>(bytes.size(), 32),
                                      [&] { return static_cast<char>(random.next()); });
                socket->send({net::Address::loopback, bout.port}, bytes);
            }
        });
        flood.start(20ms);
        QCOMPARE(Stranger(bout.port).dismissal(), net::NetworkError::Kind::Busy);
        QTRY_VERIFY_WITH_TIMEOUT(bout.isOver(), matchPatience);
        QCOMPARE(bout.disagreement(), "");
    }

    void aHostIsFoundFromAnotherComputer()
    {
        if (!hasOwnNetwork)
            QSKIP("Network namespaces are not allowed here, and no test may broadcast outside one.");
        QProcess computer;
        computer.start("unshare", {"--net", "sh", "-c", "echo; read line"});
        QVERIFY(computer.waitForReadyRead(matchPatience));
        const QString there = QString("nsenter --preserve-credentials --net --target %1 ").arg(computer.processId());
        if (!execute(QString("ip link add near type veth peer name far netns %1").arg(computer.processId())))
            QSKIP("This system has no veth pairs.");
        QVERIFY(execute("ip address add 10.77.0.1/24 dev near") && execute("ip link set near up"));
        QVERIFY(execute(there + "ip address add 10.77.0.2/24 dev far") && execute(there + "ip link set far up"));

        const Program usual("--host", "[left-seat]\nname=Ann\n", there);
        const Program other("--host 5000", "[left-seat]\nname=Bo\n", there);
        net::Lobby lobby({net::Config::Scope::Network});
        lobby.look();
        QTRY_COMPARE_WITH_TIMEOUT(lobby.found().size(), 2U, matchPatience);
        QStringList listed;
        for (const net::HostFinder::Found& each : lobby.found())
            listed.append(each.name + ' ' + each.address.text());
        listed.sort();
        QCOMPARE(listed, QStringList({"Ann 10.77.0.2", "Bo 10.77.0.2:5000"}));
        lobby.join("Cy", lobby.found().front().address.destination());
        QTRY_COMPARE_WITH_TIMEOUT(lobby.state(), net::Lobby::State::Waiting, matchPatience);
        computer.closeWriteChannel();
        computer.waitForFinished();
    }
};

static int runTwoProgramsTest(int argc, char** argv)
{
    hasOwnNetwork = enterOwnNetwork();
    const QCoreApplication application(argc, argv);
    TwoProgramsTest test;
    return QTest::qExec(&test, argc, argv);
}

FANGKUAI_TEST_WITH_MAIN(TwoProgramsTest, runTwoProgramsTest)
#include "TwoProgramsTest.moc"
