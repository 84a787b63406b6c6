#include "platform/net/Wire.h"

#include "platform/net/Enet.h"

#include <QPointer>
#include <QRandomGenerator>

#include <span>

namespace fangkuai::net {
namespace {

/// For ENet's own timeouts, when nothing comes in.
constexpr Millis serviceInterval{50};
/// Then the keys have their turn, whatever is waiting.
constexpr int mostEventsAtOnce = 256;
/// Nothing waits for a Bye to be confirmed, so it goes in this many datagrams.
constexpr int byeCopies = 4;
/// In milliseconds, as ENet counts.
constexpr enet_uint32 longestRetryInterval = 500;

Trouble::Kind troubleOf(Bye::Reason reason)
{
    using enum Trouble::Kind;
    return std::array{Left, Declined, Busy, Accused, Lost}[indexOf(reason)];
}

void queue(ENetPeer& peer, const QByteArray& bytes, enet_uint32 flags)
{
    ENetPacket* packet = enet_packet_create(bytes.constData(), bytes.size(), flags);
    if (packet != nullptr && enet_peer_send(&peer, 0, packet) != 0)
        enet_packet_destroy(packet);
    enet_host_flush(peer.host);
}

void setTimeout(ENetPeer& peer, Millis silence)
{
    const auto limit = static_cast<enet_uint32>(silence.count());
    enet_peer_timeout(&peer, 0, limit, limit);
}

/// ENet doubles the wait before each retry, and has no setting to limit it. A message sent during a cut would thus stay
/// back long after the link had returned, and with it every Status, since none may overtake it.
void limitRetryInterval(ENetPeer& peer)
{
    // Until the handshake is complete the caller's address may be forged, so it is sent no more than necessary.
    if (peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT)
        return;
    ENetList* unconfirmed = &peer.sentReliableCommands;
    for (ENetListIterator node = enet_list_begin(unconfirmed); node != enet_list_end(unconfirmed);
         node = enet_list_next(node)) {
        auto* command = reinterpret_cast<ENetOutgoingCommand*>(node);
        if (command->roundTripTimeout > longestRetryInterval) {
            command->roundTripTimeout = longestRetryInterval;
            peer.nextTimeout = command->sentTime;
        }
    }
}

/// A host with several addresses answers from the one that its system prefers, and ENet drops a datagram that does not
/// come from the address that was dialled. The checksum still keeps out whatever does not belong to the connection.
int ENET_CALLBACK acceptAnyAddressOfHost(ENetHost* enet, ENetEvent* /*event*/)
{
    const ENetAddress& dialled = enet->peers[0].address;
    if (enet->receivedAddress.port == dialled.port)
        enet->receivedAddress.host = dialled.host;
    return 0;
}

} // namespace

struct Wire::Host {
    std::unique_ptr<ENetHost, decltype(&enet_host_destroy)> enet{enet_host_create(nullptr, mostPeers, 1, 0, 0),
                                                                 enet_host_destroy};

    [[nodiscard]] ENetPeer& operator[](Peer peer) const { return enet->peers[indexOf(peer)]; }
};

OrTrouble<std::unique_ptr<Wire>> Wire::open(Address local)
{
    startEnet();
    auto host = std::make_unique<Host>();
    ENetHost* enet = host->enet.get();
    const ENetAddress address = toEnet(local);
    if (enet == nullptr || enet_socket_bind(enet->socket, &address) != 0)
        return socketTrouble(local.port);
    // The checksum covers the connection's random number, so whoever cannot see the traffic cannot add to it.
    enet->checksum = enet_crc32;
    enet->randomSeed = QRandomGenerator::system()->generate();
    enet->duplicatePeers = mostPeers / 4;
    enet->maximumPacketSize = largestMessage;
    enet->maximumWaitingData = 256 * largestMessage;
    return std::unique_ptr<Wire>(new Wire(std::move(host)));
}

Wire::Wire(std::unique_ptr<Host> host)
    : host_(std::move(host)), notifier_(static_cast<qintptr>(host_->enet->socket), QSocketNotifier::Read)
{
    connect(&notifier_, &QSocketNotifier::activated, this, &Wire::serve);
    connect(&timer_, &QTimer::timeout, this, &Wire::serve);
    timer_.start(serviceInterval);
}

Wire::~Wire()
{
    while (!allowances_.empty())
        part(allowances_.begin()->first, Bye::Reason::Left);
}

Port Wire::port() const
{
    return portOf(host_->enet->socket);
}

Address Wire::addressOf(Peer peer) const
{
    return fromEnet((*host_)[peer].address);
}

Wire::Peer Wire::dial(Address address)
{
    const ENetAddress remote = toEnet(address);
    ENetPeer& peer = *enet_host_connect(host_->enet.get(), &remote, 1, 0);
    host_->enet->intercept = acceptAnyAddressOfHost;
    setTimeout(peer, longestSilence);
    return static_cast<Peer>(peer.incomingPeerID);
}

void Wire::send(Peer peer, const Message& message)
{
    queue((*host_)[peer], encode(message), std::holds_alternative<Status>(message) ? 0 : ENET_PACKET_FLAG_RELIABLE);
}

void Wire::sendBytes(Peer peer, const QByteArray& bytes)
{
    queue((*host_)[peer], bytes, ENET_PACKET_FLAG_RELIABLE);
}

void Wire::keep(Peer peer)
{
    setTimeout((*host_)[peer], std::chrono::hours(12));
}

void Wire::part(Peer peer, Bye::Reason reason)
{
    if (allowances_.erase(peer) == 0)
        return;
    for (int copy = 0; copy < byeCopies; ++copy)
        queue((*host_)[peer], encode(Bye{reason}), ENET_PACKET_FLAG_UNSEQUENCED);
    enet_peer_reset(&(*host_)[peer]);
}

void Wire::serve()
{
    std::ranges::for_each(std::span(host_->enet->peers, mostPeers), limitRetryInterval);
    const QPointer<Wire> alive(this);
    ENetEvent event{};
    // An error is no end: a network that is down may come back.
    for (int count = 0; alive && count < mostEventsAtOnce && enet_host_service(host_->enet.get(), &event, 0) > 0;
         ++count) {
        const auto peer = static_cast<Peer>(event.peer->incomingPeerID);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            welcome(peer);
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            const QByteArray bytes = QByteArrayView(event.packet->data, event.packet->dataLength).toByteArray();
            enet_packet_destroy(event.packet);
            read(peer, bytes);
        } else if (allowances_.erase(peer) > 0) {
            emit ended(peer, {Trouble::Kind::Lost});
        }
    }
}

void Wire::welcome(Peer peer)
{
    // ENet would drop some of each Status when the delay varies, and they are far too few to be its cause.
    enet_peer_throttle_configure(&(*host_)[peer], ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE,
                                 0);
    setTimeout((*host_)[peer], longestSilence);
    allowances_.insert_or_assign(peer, Allowance(mostMessagesASecond));
    emit connected(peer);
}

void Wire::read(Peer peer, const QByteArray& bytes)
{
    const auto end = [&](const Trouble& trouble) {
        part(peer, Bye::Reason::Disagreed);
        emit ended(peer, trouble);
    };
    const auto decoded = decode(bytes);
    const auto* message = std::get_if<Message>(&decoded);
    if (!allowances_.at(peer).take()) {
        end({Trouble::Kind::Flood});
    } else if (const auto* version = std::get_if<Version>(&decoded)) {
        end({.kind = Trouble::Kind::OtherVersion, .version = *version}); // Our Bye tells it ours.
    } else if (message == nullptr) {
        end({Trouble::Kind::Nonsense});
    } else if (const auto* bye = std::get_if<Bye>(message)) {
        allowances_.erase(peer);
        enet_peer_reset(&(*host_)[peer]);
        emit ended(peer, {troubleOf(bye->reason)});
    } else {
        emit received(peer, *message);
    }
}

} // namespace fangkuai::net

#include "moc_Wire.cpp"
