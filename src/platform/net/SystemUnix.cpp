#include "platform/net/System.h"

#include <cerrno>
#include <cstring>
#include <memory>

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

namespace fangkuai::net {
namespace {

std::uint32_t numberOf(const sockaddr* address)
{
    sockaddr_in internet{};
    std::memcpy(&internet, address, sizeof internet);
    return ntohl(internet.sin_addr.s_addr);
}

} // namespace

std::vector<Interface> networkInterfaces()
{
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0)
        return {};
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
    std::vector<Interface> found;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        const bool isInUse = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (isInUse && each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET)
            found.push_back(
                {numberOf(each->ifa_addr), numberOf(each->ifa_netmask), QString::fromLocal8Bit(each->ifa_name)});
    }
    return found;
}

bool wasAddressInUse()
{
    return errno == EADDRINUSE;
}

} // namespace fangkuai::net
