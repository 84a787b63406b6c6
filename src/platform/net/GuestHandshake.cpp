#include "platform/net/GuestHandshake.h"

#include "platform/net/Enet.h"

namespace fangkuai::net {
namespace {

/// A dead name server blocks this call for many seconds, and it cannot be cancelled.
std::optional<Address> lookUp(const Destination& destination)
{
    ENetAddress address{0, destination.port};
    const QByteArray host = destination.host.toLatin1();
    const bool isKnown = enet_address_set_host_ip(&address, host) == 0 || enet_address_set_host(&address, host) == 0;
    return isKnown ? std::optional(fromEnet(address)) : std::nullopt;
}

} // namespace

GuestHandshake::GuestHandshake(const Config& config, Destination destination, QString name)
    : config_(config), destination_(std::move(destination)), name_(std::move(name))
{
    connect(&timer_, &QTimer::timeout, this, [this] {
        emit failed({endpoint_ ? NetworkError::Kind::NoAnswer : NetworkError::Kind::UnknownHost, destination_.text()});
    });
    timer_.start(patience);
    startEnet();
    resolver_.post([destination = destination_] { return lookUp(destination); }, this,
                   [this](const std::optional<Address>& address) { connectToHost(address); });
}

void GuestHandshake::connectToHost(const std::optional<Address>& address)
{
    auto opened = address ? Endpoint::open(config_.local(anyFreePort))
                          : NetworkError{NetworkError::Kind::UnknownHost, destination_.text()};
    if (const auto* error = std::get_if<NetworkError>(&opened)) {
        emit failed(*error);
        return;
    }
    endpoint_ = std::get<std::unique_ptr<Endpoint>>(std::move(opened));
    host_ = endpoint_->connectTo(*address);
    connect(endpoint_.get(), &Endpoint::connected, this, &GuestHandshake::sendHello);
    connect(endpoint_.get(), &Endpoint::received, this,
            [this](Endpoint::Peer /*host*/, const Message& message) { handleMessage(message); });
    connect(endpoint_.get(), &Endpoint::ended, this,
            [this](Endpoint::Peer /*host*/, const NetworkError& error) { emit failed(error); });
}

void GuestHandshake::sendHello(Endpoint::Peer peer)
{
    if (peer == host_)
        endpoint_->send(peer, Hello{name_});
    else
        endpoint_->disconnectPeer(peer, Bye::Reason::Busy);
}

void GuestHandshake::handleMessage(const Message& message)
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
