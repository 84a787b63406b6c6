#include "platform/net/Enet.h"

#include "platform/net/System.h"

#include <QRandomGenerator>
#include <QtEndian>

namespace fangkuai::net {

void startEnet()
{
    // If this fails, so does the next socket, and the player is told of that.
    [[maybe_unused]] static const int started = enet_initialize();
}

OrNetworkError<EnetHost> openEnetHost(Address local, std::size_t peers)
{
    startEnet();
    EnetHost enet(enet_host_create(nullptr, peers, 1, 0, 0), enet_host_destroy);
    const ENetAddress address = toEnet(local);
    if (!enet || enet_socket_bind(enet->socket, &address) != 0)
        return socketError(local.port);
    // The checksum covers the connection's random number, so whoever cannot see the traffic cannot add to it.
    enet->checksum = enet_crc32;
    enet->randomSeed = QRandomGenerator::system()->generate();
    return enet;
}

void sendPacket(ENetPeer& peer, const QByteArray& bytes, enet_uint32 flags)
{
    ENetPacket* packet = enet_packet_create(bytes.constData(), bytes.size(), flags);
    if (packet != nullptr && enet_peer_send(&peer, 0, packet) != 0)
        enet_packet_destroy(packet);
    enet_host_flush(peer.host);
}

QByteArray takeBytes(ENetPacket* packet)
{
    const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> owner(packet, enet_packet_destroy);
    return QByteArrayView(packet->data, packet->dataLength).toByteArray();
}

ENetAddress toEnet(Address address)
{
    return {qToBigEndian(address.host), address.port};
}

Address fromEnet(const ENetAddress& address)
{
    return {qFromBigEndian(address.host), address.port};
}

Port portOf(ENetSocket socket)
{
    ENetAddress address{};
    enet_socket_get_address(socket, &address);
    return address.port;
}

NetworkError socketError(Port port)
{
    const NetworkError::Kind kind = wasAddressInUse() ? NetworkError::Kind::PortInUse : NetworkError::Kind::NoSocket;
    const QString cause = qt_error_string();
    return {kind, QString::number(port), cause};
}

} // namespace fangkuai::net
