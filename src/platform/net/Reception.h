#pragma once

#include "platform/net/Beacon.h"
#include "platform/net/Connection.h"
#include "platform/net/OwnAddresses.h"

#include <QDeadlineTimer>

namespace fangkuai::net {

/// The host's side before a match: it is seen on the network, and lets one guest at a time ask to play.
class Reception : public QObject {
    Q_OBJECT

public:
    struct Guest {
        Wire::Peer peer{};
        QString name;
        Address address;
    };

    /// For a Hello. A caller that says nothing must not keep its place.
    static constexpr std::chrono::seconds patience{8};

    Reception(const Reach& reach, std::unique_ptr<Wire> wire, const QString& name);

    [[nodiscard]] Port port() const { return wire_->port(); }
    [[nodiscard]] bool isListed() const { return beacon_.isLit(); }
    /// What a guest can type to reach this host.
    [[nodiscard]] const std::vector<OwnAddress>& addresses() const { return addresses_; }
    [[nodiscard]] const std::optional<Guest>& guest() const { return guest_; }

    void rename(const QString& name) { beacon_.rename(name); }
    void decline();
    /// There must be a guest. Nothing is left of the reception afterwards.
    Meeting accept(const Start& start);

signals:
    void changed();
    void addressesChanged();
    /// Someone could not even ask, since their game is not the same.
    void turnedAway(const fangkuai::net::Trouble& trouble);

private:
    void hear(Wire::Peer peer, const Message& message);
    void forget(Wire::Peer peer);
    void dismissSilent();
    void updateAddresses();

    Reach::Scope scope_;
    std::unique_ptr<Wire> wire_;
    Beacon beacon_;
    std::vector<OwnAddress> addresses_;
    std::optional<Guest> guest_;
    std::map<Wire::Peer, QDeadlineTimer> silent_;
    QTimer timer_;
};

} // namespace fangkuai::net
