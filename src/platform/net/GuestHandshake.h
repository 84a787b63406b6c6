#pragma once

#include "base/Worker.h"
#include "platform/net/Connection.h"

#include <QTimer>

namespace fangkuai::net {

/// The guest's side before a match: it finds the host, asks to play, and waits to be let in. A slot may delete it.
class GuestHandshake : public QObject {
    Q_OBJECT

public:
    /// For the host's program to answer. Its player may take any time.
    static constexpr std::chrono::seconds patience{8};

    GuestHandshake(const Config& config, Destination destination, QString name);

    [[nodiscard]] const Destination& destination() const { return destination_; }
    /// None until it has answered.
    [[nodiscard]] const std::optional<QString>& hostName() const { return hostName_; }
    /// Once accepted(). Nothing is left of the caller afterwards.
    Pairing takePairing(const Start& start);

signals:
    void answered();
    void accepted(const fangkuai::net::Start& start);
    void failed(const fangkuai::net::NetworkError& error);

private:
    void dial(const std::optional<Address>& address);
    void greet(Endpoint::Peer peer);
    void hear(const Message& message);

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
