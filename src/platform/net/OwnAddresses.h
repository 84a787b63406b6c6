#pragma once

#include "platform/net/Address.h"

#include <vector>

namespace fangkuai::net {

/// An address at which a guest can reach this computer.
struct OwnAddress {
    Address address;
    /// The system's name for the network adapter. The loopback has none.
    QString adapter{};

    friend bool operator==(const OwnAddress&, const OwnAddress&) = default;
};

/// Returns the present addresses of a host that listens on \a port, or none if it is on no network. The address of the
/// default route comes first, since it is the likeliest to be on the guest's network.
std::vector<OwnAddress> ownAddresses(Config::Scope scope, Port port);

} // namespace fangkuai::net
