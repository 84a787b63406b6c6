#pragma once

#include "platform/net/NetworkError.h"

#include <memory>

namespace fangkuai::test {

/// Plays the other end of one connection on the loopback. It calls ENet itself, so it can send what an Endpoint cannot.
class Stranger {
public:
    /// Listens in place of a host.
    Stranger();
    /// Connects to \a host, and waits until that has answered.
    explicit Stranger(net::Port host);
    ~Stranger();

    [[nodiscard]] net::Port port() const;
    void send(const net::Message& message) const;
    void sendBytes(const QByteArray& bytes) const;
    [[nodiscard]] bool waitForHello() const;
    [[nodiscard]] bool waitForStart() const;
    /// Waits for the other side to end the connection, and returns why it did.
    [[nodiscard]] std::optional<net::NetworkError::Kind> dismissal() const;
    [[nodiscard]] bool isDismissed() const;

private:
    struct Link;

    std::unique_ptr<Link> link_;
};

} // namespace fangkuai::test
