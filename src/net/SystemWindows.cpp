#include "net/Enet.h"
#include "net/System.h"

#include <ws2tcpip.h>

namespace fangkuai::net {

std::vector<Interface> networkInterfaces()
{
    startEnet();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    std::array<INTERFACE_INFO, 64> all{};
    DWORD size = 0;
    WSAIoctl(socket, SIO_GET_INTERFACE_LIST, nullptr, 0, all.data(), sizeof all, &size, nullptr, nullptr);
    enet_socket_destroy(socket);

    std::vector<Interface> found;
    for (const INTERFACE_INFO& each : std::span(all).first(size / sizeof(INTERFACE_INFO))) {
        if ((each.iiFlags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP)
            found.push_back(
                {ntohl(each.iiAddress.AddressIn.sin_addr.s_addr), ntohl(each.iiNetmask.AddressIn.sin_addr.s_addr)});
    }
    return found;
}

bool wasAddressInUse()
{
    return WSAGetLastError() == WSAEADDRINUSE;
}

} // namespace fangkuai::net
