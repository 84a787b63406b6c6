#pragma once

#include "platform/net/Trouble.h"

#include <QSocketNotifier>

namespace fangkuai::net {

/// A plain UDP socket that can broadcast, and shares its port with other copies of the game.
class Datagrams : public QObject {
    Q_OBJECT

public:
    static OrTrouble<std::unique_ptr<Datagrams>> open(Address local);
    ~Datagrams() override;

    [[nodiscard]] Port port() const;
    void send(Address to, const QByteArray& bytes);

signals:
    /// A slot must not delete the sender.
    void received(fangkuai::net::Address from, const QByteArray& bytes);

private:
    explicit Datagrams(qintptr socket);

    void read();

    QSocketNotifier notifier_;
};

} // namespace fangkuai::net
