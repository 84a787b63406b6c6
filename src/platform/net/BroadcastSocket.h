#pragma once

#include "platform/net/NetworkError.h"

#include <QSocketNotifier>

namespace fangkuai::net {

/// Wraps a plain UDP socket that can broadcast, and that shares its port with other copies of the game.
class BroadcastSocket : public QObject {
    Q_OBJECT

public:
    static OrNetworkError<std::unique_ptr<BroadcastSocket>> open(Address local);
    ~BroadcastSocket() override;

    [[nodiscard]] Port port() const;
    void send(Address to, const QByteArray& bytes);

signals:
    /// A slot must not delete the sender.
    void received(fangkuai::net::Address from, const QByteArray& bytes);

private:
    explicit BroadcastSocket(qintptr socket);

    void read();

    QSocketNotifier notifier_;
};

} // namespace fangkuai::net
