#pragma once

#include "platform/net/Wire.h"

namespace fangkuai::test {

/// Connects to a host on the loopback, and then sends whatever it is told to.
class Stranger {
public:
    /// Waits until the host has answered.
    explicit Stranger(net::Port host);

    void send(const net::Message& message) const { wire_->send(host_, message); }
    void sendBytes(const QByteArray& bytes) const { wire_->sendBytes(host_, bytes); }
    [[nodiscard]] bool waitForStart() const;
    /// Waits for the host to part from it, and returns why.
    [[nodiscard]] std::optional<net::Trouble::Kind> dismissal() const;
    [[nodiscard]] bool isDismissed() const { return trouble_.has_value(); }

private:
    bool isConnected_ = false;
    bool hasStart_ = false;
    std::optional<net::Trouble::Kind> trouble_;
    std::unique_ptr<net::Wire> wire_;
    net::Wire::Peer host_;
};

} // namespace fangkuai::test
