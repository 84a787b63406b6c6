#pragma once

#include "platform/net/NetworkError.h"

#include <enet/enet.h>

// These functions serve code that calls ENet. No header includes this one, which brings the system's socket headers.
namespace fangkuai::net {

/// Call this before any other ENet function. Only the first call does anything.
void startEnet();

ENetAddress toEnet(Address address);
Address fromEnet(const ENetAddress& address);
Port portOf(ENetSocket socket);

/// Returns the error for the socket call that has just failed on \a port.
NetworkError socketError(Port port);

} // namespace fangkuai::net
