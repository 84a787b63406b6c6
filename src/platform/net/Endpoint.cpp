#include "platform/net/Endpoint.h"

#include "platform/net/Enet.h"

#include <QPointer>

#include <span>

namespace fangkuai::net {
namespace {

/// ENet is served this often even if nothing comes in, so that its timeouts and retries run.
constexpr Millis serviceInterval{50};
/// After this many events the event loop gets control back, so that a flood cannot hold up the keys.
constexpr int mostEventsAtOnce = 256;
/// Nothing waits for a Bye to be confirmed, so it is sent this many times.
constexpr int byeCopies = 4;
/// This is in milliseconds, as all of ENet's times are.
constexpr enet_uint32 longestRetryInterval = 500;

void setTimeout(ENetPeer& peer, Millis silence)
{
    const auto limit = static_cast<enet_uint32>(silence.count());
    enet_peer_timeout(&peer, 0, limit, limit);
}

/// ENet doubles the wait before each retry, and has no setting to limit it. A message sent during an outage would then
/// be held back long after the link had returned, and with it every Status, since none may overtake it.
void limitRetryInterval(ENetPeer& peer)
{
    // Until the handshake is complete the peer's address may be forged, so it is sent no more than necessary.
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

/// A host with several addresses answers from the one that its system prefers, but ENet drops a datagram that does not
/// come from the address that it connected to. The checksum still keeps out all that is not part of the connection.
int ENET_CALLBACK acceptAnyAddressOfHost(ENetHost* enet, ENetEvent* /*event*/)
{
    const ENetAddress& expected = enet->peers[0].address;
    if (enet->receivedAddress.port == expected.port)
        enet->receivedAddress.host = expected.host;
    return 0;
}

} // namespace

struct Endpoint::Host {
    EnetHost enet;

    [[nodiscard]] ENetPeer& operator[](Peer peer) const { return enet->peers[indexOf(peer)]; }
};

OrNetworkError<std::unique_ptr<Endpoint>> Endpoint::open(Address local)
{
    auto opened = openEnetHost(local, mostPeers);
    if (const auto* error = std::get_if<NetworkError>(&opened))
        return *error;
    EnetHost enet = std::get<EnetHost>(std::move(opened));
    enet->duplicatePeers = mostPeers / 4;
    enet->maximumPacketSize = largestMessage;
    enet->maximumWaitingData = 256 * largestMessage;
    return std::unique_ptr<Endpoint>(new Endpoint(std::make_unique<Host>(Host{std::move(enet)})));
}

Endpoint::Endpoint(std::unique_ptr<Host> host)
    : host_(std::move(host)), notifier_(static_cast<qintptr>(host_->enet->socket), QSocketNotifier::Read)
{
    connect(&notifier_, &QSocketNotifier::activated, this, &Endpoint::serve);
    connect(&timer_, &QTimer::timeout, this, &Endpoint::serve);
    timer_.start(serviceInterval);
}

Endpoint::~Endpoint()
{
    while (!rateLimiters_.empty())
        disconnectPeer(rateLimiters_.begin()->first, Bye::Reason::Left);
}

Port Endpoint::port() const
{
    return portOf(host_->enet->socket);
}

Address Endpoint::addressOf(Peer peer) const
{
    return fromEnet((*host_)[peer].address);
}

Endpoint::Peer Endpoint::connectTo(Address address)
{
    const ENetAddress remote = toEnet(address);
    ENetPeer& peer = *enet_host_connect(host_->enet.get(), &remote, 1, 0);
    host_->enet->intercept = acceptAnyAddressOfHost;
    setTimeout(peer, longestSilence);
    return static_cast<Peer>(peer.incomingPeerID);
}

void Endpoint::send(Peer peer, const Message& message)
{
    sendPacket((*host_)[peer], encode(message),
               std::holds_alternative<Status>(message) ? 0 : ENET_PACKET_FLAG_RELIABLE);
}

void Endpoint::disableTimeout(Peer peer)
{
    setTimeout((*host_)[peer], std::chrono::hours(12));
}

void Endpoint::disconnectPeer(Peer peer, Bye::Reason reason)
{
    if (rateLimiters_.erase(peer) == 0)
        return;
    for (int copy = 0; copy < byeCopies; ++copy)
        sendPacket((*host_)[peer], encode(Bye{reason}), ENET_PACKET_FLAG_UNSEQUENCED);
    enet_peer_reset(&(*host_)[peer]);
}

void Endpoint::serve()
{
    std::ranges::for_each(std::span(host_->enet->peers, mostPeers), limitRetryInterval);
    const QPointer<Endpoint> alive(this);
    ENetEvent event{};
    // An error does not end any connection, because a network that is down may come back.
    for (int count = 0; alive && count < mostEventsAtOnce && enet_host_service(host_->enet.get(), &event, 0) > 0;
         ++count) {
        const auto peer = static_cast<Peer>(event.peer->incomingPeerID);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            addPeer(peer);
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            read(peer, takeBytes(event.packet));
        } else if (rateLimiters_.erase(peer) > 0) {
            emit ended(peer, {NetworkError::Kind::Lost});
        }
    }
}

void Endpoint::addPeer(Peer peer)
{
    // ENet's throttle drops unreliable messages when the delay varies, but ours are far too few to be the cause.
    enet_peer_throttle_configure(&(*host_)[peer], ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE,
                                 0);
    setTimeout((*host_)[peer], longestSilence);
    rateLimiters_.insert_or_assign(peer, RateLimiter(mostMessagesASecond));
    emit connected(peer);
}

void Endpoint::read(Peer peer, const QByteArray& bytes)
{
    const auto end = [&](const NetworkError& error) {
        disconnectPeer(peer, Bye::Reason::Disagreed);
        emit ended(peer, error);
    };
    const auto decoded = decode(bytes);
    const auto* message = std::get_if<Message>(&decoded);
    if (!rateLimiters_.at(peer).take()) {
        end({NetworkError::Kind::Flood});
    } else if (const auto* version = std::get_if<Version>(&decoded)) {
        end({.kind = NetworkError::Kind::OtherVersion, .version = *version}); // Our Bye carries our version.
    } else if (message == nullptr) {
        end({NetworkError::Kind::Malformed});
    } else if (const auto* bye = std::get_if<Bye>(message)) {
        rateLimiters_.erase(peer);
        enet_peer_reset(&(*host_)[peer]);
        emit ended(peer, {errorOf(bye->reason)});
    } else {
        emit received(peer, *message);
    }
}

} // namespace fangkuai::net

#include "moc_Endpoint.cpp"
