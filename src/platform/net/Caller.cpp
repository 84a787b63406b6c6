#include "platform/net/Caller.h"

#include "platform/net/Enet.h"

#include <QPromise>

#include <thread>

namespace fangkuai::net {
namespace {

/// A dead name server blocks the call for many seconds, and it cannot be cancelled. It therefore gets a detached
/// thread: a thread pool would be waited for at exit, and Qt paints through the global one.
QFuture<std::optional<Address>> lookUp(const Destination& destination)
{
    startEnet();
    QPromise<std::optional<Address>> promise;
    promise.start();
    QFuture<std::optional<Address>> future = promise.future();
    std::thread([promise = std::move(promise), destination]() mutable {
        ENetAddress address{0, destination.port};
        const QByteArray host = destination.host.toLatin1();
        const bool isKnown =
            enet_address_set_host_ip(&address, host) == 0 || enet_address_set_host(&address, host) == 0;
        promise.addResult(isKnown ? std::optional(fromEnet(address)) : std::nullopt);
        promise.finish();
    }).detach();
    return future;
}

} // namespace

Caller::Caller(const Reach& reach, Destination destination, QString name)
    : reach_(reach), destination_(std::move(destination)), name_(std::move(name))
{
    connect(&timer_, &QTimer::timeout, this, [this] {
        emit failed({wire_ ? Trouble::Kind::NoAnswer : Trouble::Kind::UnknownHost, destination_.text()});
    });
    timer_.start(patience);
    // Queued, so that a failure does not delete the watcher under its own signal.
    connect(&lookup_, &QFutureWatcherBase::finished, this, &Caller::dial, Qt::QueuedConnection);
    lookup_.setFuture(lookUp(destination_));
}

void Caller::dial()
{
    const std::optional<Address> address = lookup_.result();
    auto opened =
        address ? Wire::open(reach_.local(anyFreePort)) : Trouble{Trouble::Kind::UnknownHost, destination_.text()};
    if (const auto* trouble = std::get_if<Trouble>(&opened)) {
        emit failed(*trouble);
        return;
    }
    wire_ = std::get<std::unique_ptr<Wire>>(std::move(opened));
    host_ = wire_->dial(*address);
    connect(wire_.get(), &Wire::connected, this, &Caller::greet);
    connect(wire_.get(), &Wire::received, this, [this](Wire::Peer /*host*/, const Message& message) { hear(message); });
    connect(wire_.get(), &Wire::ended, this,
            [this](Wire::Peer /*host*/, const Trouble& trouble) { emit failed(trouble); });
}

void Caller::greet(Wire::Peer peer)
{
    if (peer == host_)
        wire_->send(peer, Hello{name_});
    else
        wire_->part(peer, Bye::Reason::Busy);
}

void Caller::hear(const Message& message)
{
    if (const auto* hello = std::get_if<Hello>(&message); hello != nullptr && !hostName_) {
        timer_.stop();
        hostName_ = hello->name;
        emit answered();
    } else if (const auto* start = std::get_if<Start>(&message); start != nullptr && hostName_) {
        emit accepted(*start);
    } else {
        emit failed({Trouble::Kind::Nonsense});
    }
}

Meeting Caller::takeMeeting(const Start& start)
{
    wire_->disconnect(this);
    return {std::make_unique<Connection>(std::move(wire_), host_), opposite(Meeting::hostsSeat), name_, *hostName_,
            start};
}

} // namespace fangkuai::net

#include "moc_Caller.cpp"
