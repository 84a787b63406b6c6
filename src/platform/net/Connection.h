#pragma once

#include "platform/net/Endpoint.h"

namespace fangkuai::net {

/// Carries messages between two players who have agreed to play. Anyone else who connects is turned away as Busy.
class Connection : public QObject {
    Q_OBJECT

public:
    Connection(std::unique_ptr<Endpoint> endpoint, Endpoint::Peer peer);

    void send(const Message& message) { endpoint_->send(peer_, message); }
    /// Ends the connection and tells the other side why. Deleting the object does so with the reason Left.
    void close(Bye::Reason reason) { endpoint_->disconnectPeer(peer_, reason); }

signals:
    void received(const fangkuai::net::Message& message);
    void ended(const fangkuai::net::NetworkError& error);

private:
    std::unique_ptr<Endpoint> endpoint_;
    Endpoint::Peer peer_;
};

/// A pairing is the result of a Lobby: two connected players and the terms of their match.
struct Pairing {
    static constexpr Seat hostsSeat = Seat::First;

    std::unique_ptr<Connection> connection;
    Seat ownSeat = hostsSeat;
    QString ownName{};
    QString rivalName{};
    /// The terms of the first match. The host has yet to add a seed and a date, and to send them.
    Start start{};
};

} // namespace fangkuai::net
