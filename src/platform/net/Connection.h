#pragma once

#include "platform/net/Endpoint.h"

namespace fangkuai::net {

/// The line between two players who have agreed to play. Whoever else calls is told that it is busy.
class Connection : public QObject {
    Q_OBJECT

public:
    Connection(std::unique_ptr<Endpoint> endpoint, Endpoint::Peer peer);

    void send(const Message& message) { endpoint_->send(peer_, message); }
    /// Being deleted says Left.
    void part(Bye::Reason reason) { endpoint_->part(peer_, reason); }

signals:
    void received(const fangkuai::net::Message& message);
    void ended(const fangkuai::net::NetworkError& error);

private:
    std::unique_ptr<Endpoint> endpoint_;
    Endpoint::Peer peer_;
};

/// What a lobby ends with.
struct Pairing {
    static constexpr Seat hostsSeat = Seat::First;

    std::unique_ptr<Connection> connection;
    Seat ownSeat = hostsSeat;
    QString ownName{};
    QString rivalName{};
    /// The first match. The host has yet to give it a seed and a date, and send it.
    Start start{};
};

} // namespace fangkuai::net
