#pragma once

#include "base/Worker.h"
#include "platform/net/Connection.h"

#include <QTimer>

namespace fangkuai::net {

/// Runs the guest's side before a match: it resolves the host, asks to play and waits for a yes. A slot may delete it.
class GuestHandshake : public QObject {
    Q_OBJECT

public:
    /// How long the host's program has to answer. Its player may then take any time to decide.
    static constexpr std::chrono::seconds patience{8};

    GuestHandshake(const Config& config, Destination destination, QString name);

    [[nodiscard]] const Destination& destination() const { return destination_; }
    /// Returns none until the host has answered.
    [[nodiscard]] const std::optional<QString>& hostName() const { return hostName_; }
    /// Hands over the connection after accepted(). This object is of no further use afterwards.
    Pairing takePairing(const Start& start);

signals:
    void answered();
    void accepted(const fangkuai::net::Start& start);
    void failed(const fangkuai::net::NetworkError& error);

private:
    void connectToHost(const std::optional<Address>& address);
    void sendHello(Endpoint::Peer peer);
    void handleMessage(const Message& message);

    Config config_;
    Destination destination_;
    QString name_;
    std::optional<QString> hostName_;
    Worker resolver_{Worker::Kind::System};
    std::unique_ptr<Endpoint> endpoint_;
    Endpoint::Peer host_{};
    QTimer timer_;
};

} // namespace fangkuai::net
