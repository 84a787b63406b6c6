#include "platform/net/OwnAddresses.h"

#include "platform/net/Enet.h"
#include "platform/net/System.h"

#include <algorithm>

namespace fangkuai::net {
namespace {

/// Returns the address from which the system would send by its default route. Connecting a UDP socket picks the route
/// and sends nothing.
std::optional<std::uint32_t> defaultRouteSource()
{
    // 192.0.2.1 is reserved for documentation, so no other route leads to it.
    const ENetAddress faraway = toEnet({0xC0000201, defaultPort});
    startEnet();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    ENetAddress source{};
    const bool isRouted = enet_socket_connect(socket, &faraway) == 0 && enet_socket_get_address(socket, &source) == 0;
    enet_socket_destroy(socket);
    return isRouted ? std::optional(fromEnet(source).host) : std::nullopt;
}

} // namespace

std::vector<OwnAddress> ownAddresses(Config::Scope scope, Port port)
{
    if (scope == Config::Scope::Loopback)
        return {{{Address::loopback, port}}};
    std::vector<OwnAddress> addresses;
    for (const Interface& each : networkInterfaces())
        addresses.push_back({{each.address, port}, each.adapter});
    const std::optional<std::uint32_t> preferred = defaultRouteSource();
    std::ranges::stable_partition(addresses, [&](const OwnAddress& each) { return each.address.host == preferred; });
    return addresses;
}

} // namespace fangkuai::net
