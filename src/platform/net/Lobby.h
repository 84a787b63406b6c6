#pragma once

#include "platform/net/HostFinder.h"
#include "platform/net/HostHandshake.h"

namespace fangkuai::net {

class GuestHandshake;

/// How two players find each other. It does one thing at a time, and has no socket while it is closed.
class Lobby : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Closed, Looking, Hosting, Asked, Calling, Waiting };

    explicit Lobby(const Config& config, QObject* parent = nullptr);
    ~Lobby() override;

    void look();
    void host(const QString& name, std::optional<Port> port = {});
    void join(const QString& name, const Destination& destination);
    void close();
    /// While Hosting.
    void rename(const QString& name);
    // Each does nothing unless Asked.
    void accept(const Start& start);
    void decline();

    [[nodiscard]] State state() const;
    /// To the other side, or is about to: it is too late to change it.
    [[nodiscard]] bool hasGivenName() const { return guestHandshake_ || state() == State::Asked; }
    /// Empty unless Looking.
    [[nodiscard]] std::span<const HostFinder::Found> found() const;
    /// Whether it is Looking, and has found no host for a few seconds.
    [[nodiscard]] bool hasLookedInVain() const { return finder_ && finder_->hasLookedInVain(); }
    /// Null unless Hosting or Asked.
    [[nodiscard]] const HostHandshake* hostHandshake() const { return hostHandshake_.get(); }
    /// Who asks, or who is asked. It may be empty.
    [[nodiscard]] QString rivalName() const;
    [[nodiscard]] QString rivalAddress() const;
    /// What went wrong with the last thing that was tried.
    [[nodiscard]] const std::optional<NetworkError>& error() const { return error_; }

signals:
    void changed();
    /// The lobby is closed, and the slot is to take the connection.
    void met(fangkuai::net::Pairing& pairing);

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
