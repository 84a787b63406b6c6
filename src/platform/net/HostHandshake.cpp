#include "platform/net/HostHandshake.h"

#include <QRandomGenerator>

namespace fangkuai::net {

HostHandshake::HostHandshake(const Config& config, std::unique_ptr<Endpoint> endpoint, const QString& name)
    : scope_(config.scope),
      endpoint_(std::move(endpoint)),
      advertiser_(config, {QRandomGenerator::global()->generate64(), port(), name})
{
    connect(endpoint_.get(), &Endpoint::connected, this,
            [this](Endpoint::Peer peer) { silent_[peer] = QDeadlineTimer(patience); });
    connect(endpoint_.get(), &Endpoint::received, this, &HostHandshake::handleMessage);
    connect(endpoint_.get(), &Endpoint::ended, this, [this](Endpoint::Peer peer, const NetworkError& error) {
        forget(peer);
        if (error.kind == NetworkError::Kind::OtherVersion)
            emit guestRejected(error);
    });
    connect(&timer_, &QTimer::timeout, this, &HostHandshake::dismissSilent);
    connect(&timer_, &QTimer::timeout, this, &HostHandshake::updateAddresses);
    timer_.start(std::chrono::seconds(1));
    updateAddresses();
}

void HostHandshake::handleMessage(Endpoint::Peer peer, const Message& message)
{
    const auto* hello = std::get_if<Hello>(&message);
    if (hello == nullptr || guest_) {
        endpoint_->disconnectPeer(peer, hello != nullptr ? Bye::Reason::Busy : Bye::Reason::Disagreed);
        forget(peer);
        return;
    }
    silent_.erase(peer);
    guest_ = {peer, hello->name, endpoint_->addressOf(peer)};
    endpoint_->send(peer, Hello{advertiser_.name()});
    emit changed();
}

void HostHandshake::forget(Endpoint::Peer peer)
{
    silent_.erase(peer);
    if (guest_ && guest_->peer == peer) {
        guest_.reset();
        emit changed();
    }
}

void HostHandshake::dismissSilent()
{
    std::erase_if(silent_, [this](const auto& entry) {
        const bool isLate = entry.second.hasExpired();
        if (isLate)
            endpoint_->disconnectPeer(entry.first, Bye::Reason::TimedOut);
        return isLate;
    });
}

void HostHandshake::updateAddresses()
{
    const std::vector<OwnAddress> before = std::exchange(addresses_, ownAddresses(scope_, port()));
    if (addresses_ != before)
        emit addressesChanged();
}

void HostHandshake::decline()
{
    if (!guest_)
        return;
    endpoint_->disconnectPeer(guest_->peer, Bye::Reason::Declined);
    forget(guest_->peer);
}

Pairing HostHandshake::accept(const Start& start)
{
    for (const auto& [peer, deadline] : std::exchange(silent_, {}))
        endpoint_->disconnectPeer(peer, Bye::Reason::Busy);
    endpoint_->disconnect(this);
    return {std::make_unique<Connection>(std::move(endpoint_), guest_->peer), Pairing::hostsSeat, advertiser_.name(),
            guest_->name, start};
}

} // namespace fangkuai::net

#include "moc_HostHandshake.cpp"
