#include "platform/net/Enet.h"

#include "platform/net/System.h"

#include <QtEndian>

namespace fangkuai::net {

void startEnet()
{
    // If this fails, so does the next socket, and the player is told of that.
    [[maybe_unused]] static const int started = enet_initialize();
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
