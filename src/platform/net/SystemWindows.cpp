#include "platform/net/Enet.h"
#include "platform/net/System.h"

#include <array>
#include <memory>
#include <span>

#include <ws2tcpip.h>
// This header declares the functions below only if it follows ws2tcpip.h.
#include <iphlpapi.h>

namespace fangkuai::net {

std::vector<Interface> networkInterfaces()
{
    // GetAdaptersAddresses() tells the same and much more, but is too slow for the interface thread.
    MIB_UNICASTIPADDRESS_TABLE* table = nullptr;
    if (GetUnicastIpAddressTable(AF_INET, &table) != NO_ERROR)
        return {};
    const std::unique_ptr<MIB_UNICASTIPADDRESS_TABLE, decltype(&FreeMibTable)> owner(table, FreeMibTable);
    std::vector<Interface> found;
    for (const MIB_UNICASTIPADDRESS_ROW& each : std::span(&table->Table[0], table->NumEntries)) {
        // The address of an adapter that is not connected is tentative or deprecated.
        if (each.DadState != IpDadStatePreferred || each.InterfaceLuid.Info.IfType == IF_TYPE_SOFTWARE_LOOPBACK)
            continue;
        ULONG mask = 0;
        ConvertLengthToIpv4Mask(each.OnLinkPrefixLength, &mask);
        std::array<wchar_t, IF_MAX_STRING_SIZE + 1> alias{};
        ConvertInterfaceLuidToAlias(&each.InterfaceLuid, alias.data(), alias.size());
        found.push_back({ntohl(each.Address.Ipv4.sin_addr.s_addr), ntohl(mask), QString::fromWCharArray(alias.data())});
    }
    return found;
}

bool wasAddressInUse()
{
    return WSAGetLastError() == WSAEADDRINUSE;
}

} // namespace fangkuai::net
