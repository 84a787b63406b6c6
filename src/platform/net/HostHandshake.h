#pragma once

#include "platform/net/Advertiser.h"
#include "platform/net/Connection.h"
#include "platform/net/OwnAddresses.h"

#include <QDeadlineTimer>

namespace fangkuai::net {

/// Runs the host's side before a match: it advertises the game, and lets one guest at a time ask to play.
class HostHandshake : public QObject {
    Q_OBJECT

public:
    struct Guest {
        Endpoint::Peer peer{};
        QString name;
        Address address;
    };

    /// How long a new peer has to send its Hello. One that stays silent must not keep its place.
    static constexpr std::chrono::seconds patience{8};

    HostHandshake(const Config& config, std::unique_ptr<Endpoint> endpoint, const QString& name);

    [[nodiscard]] Port port() const { return endpoint_->port(); }
    [[nodiscard]] bool isListed() const { return advertiser_.isListening(); }
    /// Returns the addresses that a guest can type to reach this host.
    [[nodiscard]] const std::vector<OwnAddress>& addresses() const { return addresses_; }
    [[nodiscard]] const std::optional<Guest>& guest() const { return guest_; }

    void decline();
    /// Hands over the connection to the guest, who must exist. This object is of no further use afterwards.
    Pairing accept(const Start& start);

signals:
    void changed();
    void addressesChanged();
    /// Emitted when someone could not ask to play, because they have another version of the game.
    void guestRejected(const fangkuai::net::NetworkError& error);

private:
    void handleMessage(Endpoint::Peer peer, const Message& message);
    void forget(Endpoint::Peer peer);
    void dismissSilent();
    void updateAddresses();

    Config::Scope scope_;
    std::unique_ptr<Endpoint> endpoint_;
    Advertiser advertiser_;
    std::vector<OwnAddress> addresses_;
    std::optional<Guest> guest_;
    std::map<Endpoint::Peer, QDeadlineTimer> silent_;
    QTimer timer_;
};

} // namespace fangkuai::net
