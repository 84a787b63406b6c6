#pragma once

#include <QString>

#include <cstdint>
#include <vector>

// These are the questions to the operating system that ENet has no function for.
namespace fangkuai::net {

struct Interface {
    std::uint32_t address = 0;
    std::uint32_t mask = 0;
    /// The system's name for the adapter, such as "wlp2s0" or "Ethernet 2".
    QString adapter{};

    [[nodiscard]] std::uint32_t broadcast() const { return address | ~mask; }
};

/// Returns the IPv4 interfaces that are up, without the loopback.
std::vector<Interface> networkInterfaces();

/// Whether the last socket call failed because its address was in use.
bool wasAddressInUse();

} // namespace fangkuai::net
