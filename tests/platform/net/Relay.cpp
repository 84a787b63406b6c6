#include "platform/net/Relay.h"

#include <QTimer>

namespace fangkuai::test {

using namespace net;

std::unique_ptr<BroadcastSocket> anySocket()
{
    return std::get<std::unique_ptr<BroadcastSocket>>(BroadcastSocket::open({Address::loopback, anyFreePort}));
}

Port freePort()
{
    return anySocket()->port();
}

Relay::Relay(Port host, Conditions conditions, std::uint64_t seed) : conditions_(conditions), random_(seed)
{
    QObject::connect(guestSide_.get(), &BroadcastSocket::received, [this, host](Address from, const QByteArray& bytes) {
        guest_ = from;
        pass(*hostSide_, {Address::loopback, host}, bytes);
    });
    QObject::connect(hostSide_.get(), &BroadcastSocket::received, [this](Address /*host*/, const QByteArray& bytes) {
        ++datagramsFromHost_;
        pass(*guestSide_, guest_, bytes);
    });
}

Destination Relay::destination() const
{
    return Address{Address::loopback, guestSide_->port()}.destination();
}

void Relay::pass(BroadcastSocket& from, Address to, const QByteArray& bytes)
{
    if (isCut_ || random_.below(100) < conditions_.percentLost)
        return;
    const auto [least, most] = conditions_.delayInMs;
    auto* timer = new QTimer(&from);
    timer->setTimerType(Qt::PreciseTimer);
    timer->callOnTimeout([&from, to, bytes, timer] {
        from.send(to, bytes);
        timer->stop();
        timer->deleteLater();
    });
    timer->start(least + random_.below(most - least + 1));
}

} // namespace fangkuai::test
