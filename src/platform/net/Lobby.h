#pragma once

#include "platform/net/HostFinder.h"
#include "platform/net/HostHandshake.h"

namespace fangkuai::net {

class GuestHandshake;

/// Lets two players find each other. It searches, hosts or joins, one at a time, and has no socket while it is closed.
class Lobby : public QObject {
    Q_OBJECT

public:
    /// A host is Asked while a guest awaits its answer. A guest is Calling until the host replies, and then Waiting.
    enum class State : std::uint8_t { Closed, Looking, Hosting, Asked, Calling, Waiting };

    explicit Lobby(const Config& config, QObject* parent = nullptr);
    ~Lobby() override;

    void look();
    void host(const QString& name, std::optional<Port> port = {});
    void join(const QString& name, const Destination& destination);
    void close();
    // These two do nothing unless the state is Asked.
    void accept(const Start& start);
    void decline();

    [[nodiscard]] State state() const;
    /// Whether the player's name has gone to the other side, or is about to, so that it is too late to change it.
    [[nodiscard]] bool hasGivenName() const { return guestHandshake_ || state() == State::Asked; }
    /// Returns the hosts that were found, or none unless the state is Looking.
    [[nodiscard]] std::span<const HostFinder::Found> found() const;
    /// Whether the lobby is Looking, and has found no host for a few seconds.
    [[nodiscard]] bool hasFoundNothing() const { return finder_ && finder_->hasFoundNothing(); }
    /// Returns null unless the state is Hosting or Asked.
    [[nodiscard]] const HostHandshake* hostHandshake() const { return hostHandshake_.get(); }
    /// Returns the name of the guest who asks, or of the host who is asked. It may be empty.
    [[nodiscard]] QString rivalName() const;
    [[nodiscard]] QString rivalAddress() const;
    /// Returns what went wrong with the last attempt, if anything did.
    [[nodiscard]] const std::optional<NetworkError>& error() const { return error_; }

signals:
    void changed();
    /// Emitted when two players have agreed to play. The lobby is closed by then, and the slot takes the connection.
    void paired(fangkuai::net::Pairing& pairing);

private:
    void reset();
    void fail(const NetworkError& error);
    void handOver(Pairing pairing);

    Config config_;
    std::unique_ptr<HostFinder> finder_;
    std::unique_ptr<HostHandshake> hostHandshake_;
    std::unique_ptr<GuestHandshake> guestHandshake_;
    std::optional<NetworkError> error_;
};

} // namespace fangkuai::net
