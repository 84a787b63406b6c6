#include "platform/net/Lobby.h"

#include "base/Text.h"
#include "platform/net/GuestHandshake.h"

namespace fangkuai::net {

Lobby::Lobby(const Config& config, QObject* parent) : QObject(parent), config_(config)
{
}

Lobby::~Lobby() = default;

void Lobby::reset()
{
    finder_.reset();
    hostHandshake_.reset();
    guestHandshake_.reset();
    error_.reset();
}

void Lobby::close()
{
    reset();
    emit changed();
}

void Lobby::fail(const NetworkError& error)
{
    reset();
    error_ = error;
    emit changed();
}

void Lobby::look()
{
    reset();
    auto opened = BroadcastSocket::open(config_.local(anyFreePort));
    if (const auto* error = std::get_if<NetworkError>(&opened)) {
        fail(*error);
        return;
    }
    finder_ = std::make_unique<HostFinder>(config_, std::get<std::unique_ptr<BroadcastSocket>>(std::move(opened)));
    connect(finder_.get(), &HostFinder::changed, this, &Lobby::changed);
    emit changed();
}

void Lobby::host(const QString& name, std::optional<Port> port)
{
    reset();
    auto opened = Endpoint::open(config_.local(port.value_or(config_.gamePort)));
    if (const auto* error = std::get_if<NetworkError>(&opened)) {
        fail(*error);
        return;
    }
    hostHandshake_ = std::make_unique<HostHandshake>(config_, std::get<std::unique_ptr<Endpoint>>(std::move(opened)),
                                                     plainName(name));
    connect(hostHandshake_.get(), &HostHandshake::changed, this, [this] {
        error_.reset();
        emit changed();
    });
    connect(hostHandshake_.get(), &HostHandshake::addressesChanged, this, &Lobby::changed);
    connect(hostHandshake_.get(), &HostHandshake::guestRejected, this, [this](const NetworkError& error) {
        error_ = error;
        emit changed();
    });
    emit changed();
}

void Lobby::join(const QString& name, const Destination& destination)
{
    reset();
    guestHandshake_ = std::make_unique<GuestHandshake>(config_, destination, plainName(name));
    connect(guestHandshake_.get(), &GuestHandshake::answered, this, &Lobby::changed);
    connect(guestHandshake_.get(), &GuestHandshake::failed, this, &Lobby::fail);
    connect(guestHandshake_.get(), &GuestHandshake::accepted, this,
            [this](const Start& start) { handOver(guestHandshake_->takePairing(start)); });
    emit changed();
}

void Lobby::accept(const Start& start)
{
    if (state() == State::Asked)
        handOver(hostHandshake_->accept(start));
}

void Lobby::decline()
{
    if (hostHandshake_)
        hostHandshake_->decline();
}

void Lobby::handOver(Pairing pairing)
{
    close();
    emit paired(pairing);
}

Lobby::State Lobby::state() const
{
    if (hostHandshake_)
        return hostHandshake_->guest() ? State::Asked : State::Hosting;
    if (guestHandshake_)
        return guestHandshake_->hostName() ? State::Waiting : State::Calling;
    return finder_ ? State::Looking : State::Closed;
}

std::span<const HostFinder::Found> Lobby::found() const
{
    return finder_ ? finder_->found() : std::span<const HostFinder::Found>();
}

QString Lobby::rivalName() const
{
    if (guestHandshake_)
        return guestHandshake_->hostName().value_or(QString());
    return state() == State::Asked ? hostHandshake_->guest()->name : QString();
}

QString Lobby::rivalAddress() const
{
    if (guestHandshake_)
        return guestHandshake_->destination().text();
    return state() == State::Asked ? hostHandshake_->guest()->address.destination().host : QString();
}

} // namespace fangkuai::net

#include "moc_Lobby.cpp"
