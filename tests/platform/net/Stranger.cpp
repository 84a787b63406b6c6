#include "platform/net/Stranger.h"

#include "platform/net/Enet.h"

#include <QTest>
#include <QTimer>

namespace fangkuai::test {

using namespace net;

constexpr int longestWait = 30'000;

struct Stranger::Link {
    void send(const QByteArray& bytes, enet_uint32 flags) const { sendPacket(*enet->peers, bytes, flags); }

    void serve()
    {
        for (ENetEvent event{}; enet_host_service(enet.get(), &event, 0) > 0;) {
            if (event.type == ENET_EVENT_TYPE_DISCONNECT)
                error = NetworkError::Kind::Lost;
            if (event.type != ENET_EVENT_TYPE_RECEIVE)
                continue;
            const auto decoded = decode(takeBytes(event.packet));
            const auto* message = std::get_if<Message>(&decoded);
            hasHello |= std::get_if<Hello>(message) != nullptr;
            hasStart |= std::get_if<Start>(message) != nullptr;
            if (const auto* bye = std::get_if<Bye>(message)) {
                error = errorOf(bye->reason);
                enet_peer_reset(event.peer);
            }
        }
    }

    EnetHost enet = std::get<EnetHost>(openEnetHost({Address::loopback, anyFreePort}, 1));
    QTimer timer;
    bool hasHello = false;
    bool hasStart = false;
    std::optional<NetworkError::Kind> error;
};

Stranger::Stranger() : link_(std::make_unique<Link>())
{
    link_->timer.callOnTimeout([this] { link_->serve(); });
    link_->timer.start(1);
}

Stranger::Stranger(Port host) : Stranger()
{
    const ENetAddress address = toEnet({Address::loopback, host});
    ENetPeer* peer = enet_host_connect(link_->enet.get(), &address, 1, 0);
    enet_peer_timeout(peer, 0, longestWait, longestWait);
    if (!QTest::qWaitFor([&] { return peer->state == ENET_PEER_STATE_CONNECTED || isDismissed(); }, longestWait))
        qFatal("no host on port %d", host);
}

Stranger::~Stranger()
{
    link_->send(encode(Bye()), ENET_PACKET_FLAG_UNSEQUENCED);
}

Port Stranger::port() const
{
    return portOf(link_->enet->socket);
}

void Stranger::send(const Message& message) const
{
    link_->send(encode(message), std::holds_alternative<Status>(message) ? 0 : ENET_PACKET_FLAG_RELIABLE);
}

void Stranger::sendBytes(const QByteArray& bytes) const
{
    link_->send(bytes, ENET_PACKET_FLAG_RELIABLE);
}

bool Stranger::waitForHello() const
{
    return QTest::qWaitFor([this] { return link_->hasHello; }, longestWait);
}

bool Stranger::waitForStart() const
{
    return QTest::qWaitFor([this] { return link_->hasStart; }, longestWait);
}

std::optional<NetworkError::Kind> Stranger::dismissal() const
{
    return QTest::qWaitFor([this] { return isDismissed(); }, longestWait) ? link_->error : std::nullopt;
}

bool Stranger::isDismissed() const
{
    return link_->error.has_value();
}

} // namespace fangkuai::test
