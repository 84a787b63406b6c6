#include "platform/net/Message.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::net;
using namespace std::chrono_literals;

namespace {

Status statusWith(const std::vector<NetworkMatch::Move>& moves)
{
    return {7, Status::Halt::Paused, 2, false, true, {5, 3, moves, 70'000ms, 9, 0xCAFEF00D}};
}

const Status everyInput = statusWith({{1ms, KeyChange{KeyChange::Kind::Charge, Action::Right}},
                                      {2ms, Handling{100ms, 0ms, 0, true, true, 17ms}},
                                      {3ms, Receive{1, 4}}});

std::vector<Message> oneOfEach()
{
    return {
        Query(),      Advert{1, 24817, "梅"},
        Hello{"Ann"}, Start{1, 2, std::chrono::sys_seconds(3s), 4, Handicap{Seat::Second, 5}, rulesets::league, true},
        everyInput,   Bye{Bye::Reason::Busy}};
}

bool isMalformed(const QByteArray& bytes)
{
    return std::holds_alternative<Malformed>(decode(bytes));
}

} // namespace

class MessageTest : public QObject {
    Q_OBJECT

private slots:
    /// A change here needs a new version of the protocol.
    void theBytesAreAsDocumented()
    {
        const QByteArrayList bodies{
            "00" + QByteArray(qsizetype{2} * 151, '0'),
            "01 0000000000000001 60f1 03e6a285",
            "02 03416e6e",
            "03 00000001 0000000000000002 0000000000000003 04 01 05 05 01",
            "04 00000007 01 00000002 00 01 00000005 00000003 00011170 00000009 cafef00d 03"
            "00000001 00 02 01  00000002 01 0064 0000 0011 00 01 01  00000003 02 0001 04",
            "05 02",
        };
        for (const Message& message : oneOfEach()) {
            const QByteArray bytes = "FKNP" + QByteArray::fromHex("0002 0002" + bodies[message.index()]);
            QCOMPARE(encode(message).toHex(), bytes.toHex());
            QVERIFY(std::get<Message>(decode(bytes)) == message);
        }
    }

    void theLargestFitsADatagram()
    {
        const std::vector moves(NetworkMatch::Report::mostMoves, NetworkMatch::Move{1ms, Handling()});
        QVERIFY(encode(statusWith(moves)).size() <= largestMessage);
        QVERIFY(encode(Advert{.name = QString(Occupant::longestName, 'x')}).size() <= Query::size);
    }

    void aCutOrLongerOneIsMalformed()
    {
        for (const Message& message : oneOfEach()) {
            const QByteArray bytes = encode(message);
            for (qsizetype size = 0; size < bytes.size(); ++size)
                QVERIFY(isMalformed(bytes.first(size)));
            QVERIFY(isMalformed(bytes + '\0'));
        }
    }

    void aValueOutOfItsLimitsIsMalformed()
    {
        const std::vector<Message> messages{
            Advert{.port = 0},
            Hello{QString(Occupant::longestName + 1, 'x')},
            Start{.rounds = 0},
            Start{.rounds = 10},
            Start{.date = std::chrono::sys_seconds(-1s)},
            Start{.handicap = Handicap{.step = Handicap::steps.most + 1}},
            Start{.rules = rulesets::classic},
            Start{.rules = rulesets::master},
            Start{.rules = rulesets::chainedLeague},
            Status{.report = {.horizon = Match::longest + 1ms}},
            statusWith(std::vector(NetworkMatch::Report::mostMoves + 1, NetworkMatch::Move())),
            statusWith({{1ms, KeyChange{.action = static_cast<Action>(allActions.size())}}}),
            statusWith({{1ms, Handling{.das = 0ms}}}),
            statusWith({{1ms, Handling{.softDrop = 4}}}),
            statusWith({{1ms, Receive{0, 0}}}),
        };
        for (const Message& message : messages)
            QVERIFY2(isMalformed(encode(message)), encode(message).toHex());
    }

    void theHandicapMovesOrDoesNot()
    {
        const QByteArray bytes = encode(Start());
        QVERIFY(!std::get<Start>(std::get<Message>(decode(bytes))).handicapMoves);
        QVERIFY(std::get<Start>(std::get<Message>(decode(bytes.chopped(1) + '\1'))).handicapMoves);
        QVERIFY(isMalformed(bytes.chopped(1) + '\2'));
    }

    void anotherVersionIsKnownWhateverFollows()
    {
        for (const Version version : {Version{.protocol = 1}, Version{.rules = 1}})
            QVERIFY(std::get<Version>(decode(encode(Bye(), version) + "anything")) == version);
    }

    void aNameIsOneShortPlainLine()
    {
        const auto heard = [](const QString& name) {
            return std::get<Hello>(std::get<Message>(decode(encode(Hello{name})))).name;
        };
        QCOMPARE(heard(" Ann\r\nLee\a" + QString(QChar(0x202E))), "Ann Lee");
        QCOMPARE(heard("<b>%1</b>"), "<b>%1</b>");
        QCOMPARE(heard(QString("🙂").repeated(30)), QString("🙂").repeated(20));
    }

    void addressesAreReadAsPeopleTypeThem()
    {
        const auto read = [](const QString& text) {
            const std::optional<Destination> destination = Destination::parse(text);
            return destination ? destination->host + ' ' + QString::number(destination->port) : "refused";
        };
        QCOMPARE(read(" 192.168.1.20\n"), "192.168.1.20 24817");
        QCOMPARE(read("１９２。168。1。20：5000"), "192.168.1.20 5000");
        QCOMPARE(read("mei-pc.local:1"), "mei-pc.local 1");
        for (const char* text : {"", ":80", "192.168.1", "192.168.1:80", "192.168.1.256", "192.168.01.2", "1.2.3.4:0",
                                 "1.2.3.4:65536", "1.2.3.4:", "::1", "a b", "http://1.2.3.4"})
            QVERIFY2(read(text) == "refused", text);
    }
};

FANGKUAI_TEST(MessageTest, QCoreApplication)
#include "MessageTest.moc"
