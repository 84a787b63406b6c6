#include "platform/net/GuestHandshake.h"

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

GuestHandshake::GuestHandshake(const Config& config, Destination destination, QString name)
    : config_(config), destination_(std::move(destination)), name_(std::move(name))
{
    connect(&timer_, &QTimer::timeout, this, [this] {
        emit failed({endpoint_ ? NetworkError::Kind::NoAnswer : NetworkError::Kind::UnknownHost, destination_.text()});
    });
    timer_.start(patience);
    // Queued, so that a failure does not delete the watcher under its own signal.
    connect(&lookup_, &QFutureWatcherBase::finished, this, &GuestHandshake::dial, Qt::QueuedConnection);
    lookup_.setFuture(lookUp(destination_));
}

void GuestHandshake::dial()
{
    const std::optional<Address> address = lookup_.result();
    auto opened =
        address ? Endpoint::open(config_.local(anyFreePort)) : NetworkError{NetworkError::Kind::UnknownHost, destination_.text()};
    if (const auto* error = std::get_if<NetworkError>(&opened)) {
        emit failed(*error);
        return;
    }
    endpoint_ = std::get<std::unique_ptr<Endpoint>>(std::move(opened));
    host_ = endpoint_->dial(*address);
    connect(endpoint_.get(), &Endpoint::connected, this, &GuestHandshake::greet);
    connect(endpoint_.get(), &Endpoint::received, this, [this](Endpoint::Peer /*host*/, const Message& message) { hear(message); });
    connect(endpoint_.get(), &Endpoint::ended, this,
            [this](Endpoint::Peer /*host*/, const NetworkError& error) { emit failed(error); });
}

void GuestHandshake::greet(Endpoint::Peer peer)
{
    if (peer == host_)
        endpoint_->send(peer, Hello{name_});
    else
        endpoint_->part(peer, Bye::Reason::Busy);
}

void GuestHandshake::hear(const Message& message)
{
    if (const auto* hello = std::get_if<Hello>(&message); hello != nullptr && !hostName_) {
        timer_.stop();
        hostName_ = hello->name;
        emit answered();
    } else if (const auto* start = std::get_if<Start>(&message); start != nullptr && hostName_) {
        emit accepted(*start);
    } else {
        emit failed({NetworkError::Kind::Malformed});
    }
}

Pairing GuestHandshake::takePairing(const Start& start)
{
    endpoint_->disconnect(this);
    return {std::make_unique<Connection>(std::move(endpoint_), host_), opposite(Pairing::hostsSeat), name_, *hostName_,
            start};
}

} // namespace fangkuai::net

#include "moc_GuestHandshake.cpp"
