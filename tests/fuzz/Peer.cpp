#include "data/formats/ReplayFile.h"
#include "fuzz/Targets.h"
#include "platform/net/Message.h"

namespace fangkuai::test {

Breach fuzzPeer(const QByteArray& input)
{
    Setup setup = Setup::ofVariant(GameKind::Versus, Variant::twoPeople);
    setup.linked = true;
    setup.seating[Seat::Second].kind = Occupant::Kind::Remote;
    NetworkMatch networkMatch(setup, {});
    const QByteArray envelope = net::encode(net::Bye()).chopped(2);
    net::decode(input);

    for (qsizetype begin = 0; begin < input.size(); begin += 1 + static_cast<quint8>(input[begin])) {
        const auto decoded = net::decode(envelope + input.mid(begin + 1, static_cast<quint8>(input[begin])));
        const auto* message = std::get_if<net::Message>(&decoded);
        if (message == nullptr)
            continue;
        const auto again = net::decode(net::encode(*message));
        if (const auto* same = std::get_if<net::Message>(&again); same == nullptr || *same != *message)
            return "the message does not survive writing and reading";
        if (const auto* status = std::get_if<net::Status>(message)) {
            networkMatch.advanceTo(networkMatch.now() + std::chrono::seconds(1));
            networkMatch.receive(status->report);
        }
    }
    networkMatch.apply(Seat::First, Resign{});
    const auto read = readReplay(replayText(networkMatch.agreed().replay()));
    const auto* kept = std::get_if<Playthrough>(&read);
    return kept != nullptr && kept->replay().isFinished() ? Breach() : "the match's replay is not whole";
}

} // namespace fangkuai::test
