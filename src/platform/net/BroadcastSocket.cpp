#include "platform/net/BroadcastSocket.h"

#include "platform/net/Enet.h"

namespace fangkuai::net {
namespace {

/// The fields are set by name, because their order differs between systems.
ENetBuffer bufferOver(QByteArray& bytes)
{
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    return buffer;
}

} // namespace

OrNetworkError<std::unique_ptr<BroadcastSocket>> BroadcastSocket::open(Address local)
{
    startEnet();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket == ENET_SOCKET_NULL)
        return socketError(local.port);
    std::unique_ptr<BroadcastSocket> opened(new BroadcastSocket(static_cast<qintptr>(socket)));
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_REUSEADDR, local.port != anyFreePort ? 1 : 0);
    const ENetAddress address = toEnet(local);
    if (enet_socket_bind(socket, &address) != 0)
        return socketError(local.port);
    return opened;
}

BroadcastSocket::BroadcastSocket(qintptr socket) : notifier_(socket, QSocketNotifier::Read)
{
    connect(&notifier_, &QSocketNotifier::activated, this, &BroadcastSocket::read);
}

BroadcastSocket::~BroadcastSocket()
{
    notifier_.setEnabled(false);
    enet_socket_destroy(static_cast<ENetSocket>(notifier_.socket()));
}

Port BroadcastSocket::port() const
{
    return portOf(static_cast<ENetSocket>(notifier_.socket()));
}

void BroadcastSocket::send(Address to, const QByteArray& bytes)
{
    QByteArray copy = bytes;
    const ENetBuffer buffer = bufferOver(copy);
    const ENetAddress address = toEnet(to);
    enet_socket_send(static_cast<ENetSocket>(notifier_.socket()), &address, &buffer, 1);
}

void BroadcastSocket::read()
{
    QByteArray bytes(ENET_PROTOCOL_MAXIMUM_MTU, Qt::Uninitialized);
    ENetBuffer buffer = bufferOver(bytes);
    ENetAddress from{};
    const int size = enet_socket_receive(static_cast<ENetSocket>(notifier_.socket()), &from, &buffer, 1);
    if (size > 0)
        emit received(fromEnet(from), bytes.first(size));
}

} // namespace fangkuai::net

#include "moc_BroadcastSocket.cpp"
