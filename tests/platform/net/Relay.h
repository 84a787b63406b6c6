#pragma once

#include "game/core/Random.h"
#include "platform/net/BroadcastSocket.h"

namespace fangkuai::test {

/// On the loopback.
std::unique_ptr<net::BroadcastSocket> anySocket();
net::Port freePort();

/// Stands on the loopback between one guest and its host, and is as bad a network as it is told to be.
class Relay {
public:
    struct Weather {
        /// Each way, drawn for each datagram, so that some overtake others.
        Range<int> delayInMs{0, 0};
        int percentLost = 0;
    };

    Relay(net::Port host, Weather weather, std::uint64_t seed = 0);

    /// For the guest to join.
    [[nodiscard]] net::Destination destination() const;
    void setCut(bool cut) { isCut_ = cut; }
    /// Counts those that were lost too.
    [[nodiscard]] int datagramsFromHost() const { return datagramsFromHost_; }

private:
    void pass(net::BroadcastSocket& from, net::Address to, const QByteArray& bytes);

    Weather weather_;
    Random random_;
    bool isCut_ = false;
    int datagramsFromHost_ = 0;
    net::Address guest_;
    std::unique_ptr<net::BroadcastSocket> guestSide_ = anySocket();
    std::unique_ptr<net::BroadcastSocket> hostSide_ = anySocket();
};

} // namespace fangkuai::test
