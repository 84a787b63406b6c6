#pragma once

#include "platform/net/NetworkError.h"
#include "platform/net/RateLimiter.h"

#include <QSocketNotifier>
#include <QTimer>

#include <map>

namespace fangkuai::net {

/// Owns one UDP socket and the ENet connections on it, and serves them from the event loop. It passes on only valid
/// messages, and disconnects a peer that sends anything else, or too much. A slot may delete it.
class Endpoint : public QObject {
    Q_OBJECT

public:
    /// Identifies one connection until that ends. The number may then be reused.
    enum class Peer : std::uint8_t {};

    static constexpr std::size_t mostPeers = 16;
    static constexpr int mostMessagesASecond = 200;
    /// A connection ends after this much silence, unless disableTimeout() was called for it.
    static constexpr std::chrono::seconds longestSilence{32};

    static OrNetworkError<std::unique_ptr<Endpoint>> open(Address local);
    ~Endpoint() override;

    [[nodiscard]] Port port() const;
    [[nodiscard]] Address addressOf(Peer peer) const;

    /// Emits connected() once \a address answers. Call it only on an endpoint that has had no connection yet.
    Peer connectTo(Address address);
    /// A Status may be lost. All other messages arrive, and in order.
    void send(Peer peer, const Message& message);
    /// Lets the connection outlast any silence, so that its owner can decide when to give up.
    void disableTimeout(Peer peer);
    /// Sends a Bye and ends the connection at once. No signal follows.
    void disconnectPeer(Peer peer, Bye::Reason reason);

signals:
    void connected(fangkuai::net::Endpoint::Peer peer);
    void received(fangkuai::net::Endpoint::Peer peer, const fangkuai::net::Message& message);
    void ended(fangkuai::net::Endpoint::Peer peer, const fangkuai::net::NetworkError& error);

private:
    struct Host;

    explicit Endpoint(std::unique_ptr<Host> host);

    void serve();
    void addPeer(Peer peer);
    void read(Peer peer, const QByteArray& bytes);

    std::unique_ptr<Host> host_;
    /// The keys of this map are exactly the peers that are connected.
    std::map<Peer, RateLimiter> rateLimiters_;
    QSocketNotifier notifier_;
    QTimer timer_;
};

} // namespace fangkuai::net
