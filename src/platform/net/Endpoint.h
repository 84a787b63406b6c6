#pragma once

#include "platform/net/NetworkError.h"
#include "platform/net/RateLimiter.h"

#include <QSocketNotifier>
#include <QTimer>

#include <map>

namespace fangkuai::net {

/// One UDP socket and the ENet connections on it, served by the event loop. It passes on only messages that make
/// sense, and parts from a peer that sends anything else, or too much. A slot may delete it.
class Endpoint : public QObject {
    Q_OBJECT

public:
    /// Stands for one connection, until that has ended.
    enum class Peer : std::uint8_t {};

    static constexpr std::size_t mostPeers = 16;
    static constexpr int mostMessagesASecond = 200;
    /// A connection ends after this much silence, unless keep() was called for it.
    static constexpr std::chrono::seconds longestSilence{32};

    static OrNetworkError<std::unique_ptr<Endpoint>> open(Address local);
    ~Endpoint() override;

    [[nodiscard]] Port port() const;
    [[nodiscard]] Address addressOf(Peer peer) const;

    /// connected() follows, if it answers. Only a endpoint that has had no connection yet may dial.
    Peer dial(Address address);
    /// A Status may be lost. All else arrives, in order.
    void send(Peer peer, const Message& message);
    /// As they are. For a message of another version, or none at all.
    void sendBytes(Peer peer, const QByteArray& bytes);
    /// The connection outlasts any silence, which is then for the caller to judge.
    void keep(Peer peer);
    /// Ends the connection at once. No signal follows.
    void part(Peer peer, Bye::Reason reason);

signals:
    void connected(fangkuai::net::Endpoint::Peer peer);
    void received(fangkuai::net::Endpoint::Peer peer, const fangkuai::net::Message& message);
    void ended(fangkuai::net::Endpoint::Peer peer, const fangkuai::net::NetworkError& error);

private:
    struct Host;

    explicit Endpoint(std::unique_ptr<Host> host);

    void serve();
    void welcome(Peer peer);
    void read(Peer peer, const QByteArray& bytes);

    std::unique_ptr<Host> host_;
    /// One for each peer that is connected.
    std::map<Peer, RateLimiter> rateLimiters_;
    QSocketNotifier notifier_;
    QTimer timer_;
};

} // namespace fangkuai::net
