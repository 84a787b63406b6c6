#pragma once

#include <QString>

#include <cstdint>
#include <vector>

// What ENet does not ask the system.
namespace fangkuai::net {

struct Interface {
    std::uint32_t address = 0;
    std::uint32_t mask = 0;
    /// The system's name for the adapter, such as "wlp2s0" or "Ethernet 2".
    QString adapter{};

    [[nodiscard]] std::uint32_t broadcast() const { return address | ~mask; }

    friend bool operator==(const Interface&, const Interface&) = default;
};

/// Those that are up, without the loopback.
std::vector<Interface> networkInterfaces();

/// Whether that is why the last socket call failed.
bool wasAddressInUse();

} // namespace fangkuai::net
