#pragma once

#include "platform/net/NetworkError.h"

#include <enet/enet.h>

// What those who call ENet share. It brings the system's socket headers, so no other header includes it.
namespace fangkuai::net {

/// To be called before anything else of ENet's. Only the first call does anything.
void startEnet();

ENetAddress toEnet(Address address);
Address fromEnet(const ENetAddress& address);
Port portOf(ENetSocket socket);

/// Of the socket call that has just failed on \a port.
NetworkError socketError(Port port);

} // namespace fangkuai::net
