#pragma once

#include "platform/net/Advertiser.h"
#include "platform/net/Connection.h"
#include "platform/net/OwnAddresses.h"

#include <QDeadlineTimer>

namespace fangkuai::net {

/// The host's side before a match: it is seen on the network, and lets one guest at a time ask to play.
class HostHandshake : public QObject {
    Q_OBJECT

public:
    struct Guest {
        Endpoint::Peer peer{};
        QString name;
        Address address;
    };

    /// For a Hello. A caller that says nothing must not keep its place.
    static constexpr std::chrono::seconds patience{8};

    HostHandshake(const Config& config, std::unique_ptr<Endpoint> endpoint, const QString& name);

    [[nodiscard]] Port port() const { return endpoint_->port(); }
    [[nodiscard]] bool isListed() const { return advertiser_.isLit(); }
    /// What a guest can type to reach this host.
    [[nodiscard]] const std::vector<OwnAddress>& addresses() const { return addresses_; }
    [[nodiscard]] const std::optional<Guest>& guest() const { return guest_; }

    void rename(const QString& name) { advertiser_.rename(name); }
    void decline();
    /// There must be a guest. Nothing is left of the reception afterwards.
    Pairing accept(const Start& start);

signals:
    void changed();
    void addressesChanged();
    /// Someone could not even ask, since their game is not the same.
    void turnedAway(const fangkuai::net::NetworkError& error);

private:
    void hear(Endpoint::Peer peer, const Message& message);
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
