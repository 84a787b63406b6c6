#pragma once

#include "platform/net/Endpoint.h"

namespace fangkuai::test {

/// Connects to a host on the loopback, and then sends whatever it is told to.
class Stranger {
public:
    /// Waits until the host has answered.
    explicit Stranger(net::Port host);

    void send(const net::Message& message) const { endpoint_->send(host_, message); }
    void sendBytes(const QByteArray& bytes) const { endpoint_->sendBytes(host_, bytes); }
    [[nodiscard]] bool waitForStart() const;
    /// Waits for the host to part from it, and returns why.
    [[nodiscard]] std::optional<net::NetworkError::Kind> dismissal() const;
    [[nodiscard]] bool isDismissed() const { return error_.has_value(); }

private:
    bool isConnected_ = false;
    bool hasStart_ = false;
    std::optional<net::NetworkError::Kind> error_;
    std::unique_ptr<net::Endpoint> endpoint_;
    net::Endpoint::Peer host_;
};

} // namespace fangkuai::test
