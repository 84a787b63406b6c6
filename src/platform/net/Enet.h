#pragma once

#include "platform/net/NetworkError.h"

#include <enet/enet.h>

#include <memory>

// These functions serve code that calls ENet. No header includes this one, which brings the system's socket headers.
namespace fangkuai::net {

/// Call this before any other ENet function. Only the first call does anything.
void startEnet();

using EnetHost = std::unique_ptr<ENetHost, decltype(&enet_host_destroy)>;

OrNetworkError<EnetHost> openEnetHost(Address local, std::size_t peers);
void sendPacket(ENetPeer& peer, const QByteArray& bytes, enet_uint32 flags);
/// Returns the contents of a received \a packet, and destroys it.
QByteArray takeBytes(ENetPacket* packet);

ENetAddress toEnet(Address address);
Address fromEnet(const ENetAddress& address);
Port portOf(ENetSocket socket);

/// Returns the error for the socket call that has just failed on \a port.
NetworkError socketError(Port port);

} // namespace fangkuai::net
