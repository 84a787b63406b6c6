#pragma once

#include "game/core/Random.h"
#include "platform/net/BroadcastSocket.h"

namespace fangkuai::test {

/// Opens a socket on a free port of the loopback.
std::unique_ptr<net::BroadcastSocket> anySocket();
net::Port freePort();

/// Stands on the loopback between one guest and its host, and is as bad a network as it is told to be.
class Relay {
public:
    struct Conditions {
        /// A delay is drawn for each datagram in either direction, so that some overtake others.
        Range<int> delayInMs{0, 0};
        int percentLost = 0;
    };

    Relay(net::Port host, Conditions conditions, std::uint64_t seed = 0);

    /// Returns the destination that the guest should join.
    [[nodiscard]] net::Destination destination() const;
    void setCut(bool cut) { isCut_ = cut; }
    /// The count includes datagrams that were lost.
    [[nodiscard]] int datagramsFromHost() const { return datagramsFromHost_; }

private:
    void pass(net::BroadcastSocket& from, net::Address to, const QByteArray& bytes);

    Conditions conditions_;
    Random random_;
    bool isCut_ = false;
    int datagramsFromHost_ = 0;
    net::Address guest_;
    std::unique_ptr<net::BroadcastSocket> guestSide_ = anySocket();
    std::unique_ptr<net::BroadcastSocket> hostSide_ = anySocket();
};

} // namespace fangkuai::test
