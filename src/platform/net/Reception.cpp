#include "platform/net/Reception.h"

#include <QRandomGenerator>

namespace fangkuai::net {

Reception::Reception(const Reach& reach, std::unique_ptr<Wire> wire, const QString& name)
    : scope_(reach.scope),
      wire_(std::move(wire)),
      beacon_(reach, {QRandomGenerator::global()->generate64(), port(), name})
{
    connect(wire_.get(), &Wire::connected, this, [this](Wire::Peer peer) { silent_[peer] = QDeadlineTimer(patience); });
    connect(wire_.get(), &Wire::received, this, &Reception::hear);
    connect(wire_.get(), &Wire::ended, this, [this](Wire::Peer peer, const Trouble& trouble) {
        forget(peer);
        if (trouble.kind == Trouble::Kind::OtherVersion)
            emit turnedAway(trouble);
    });
    connect(&timer_, &QTimer::timeout, this, &Reception::dismissSilent);
    connect(&timer_, &QTimer::timeout, this, &Reception::updateAddresses);
    timer_.start(std::chrono::seconds(1));
    updateAddresses();
}

void Reception::hear(Wire::Peer peer, const Message& message)
{
    const auto* hello = std::get_if<Hello>(&message);
    if (hello == nullptr || guest_) {
        wire_->part(peer, hello != nullptr ? Bye::Reason::Busy : Bye::Reason::Disagreed);
        forget(peer);
        return;
    }
    silent_.erase(peer);
    guest_ = {peer, hello->name, wire_->addressOf(peer)};
    wire_->send(peer, Hello{beacon_.name()});
    emit changed();
}

void Reception::forget(Wire::Peer peer)
{
    silent_.erase(peer);
    if (guest_ && guest_->peer == peer) {
        guest_.reset();
        emit changed();
    }
}

void Reception::dismissSilent()
{
    std::erase_if(silent_, [this](const auto& caller) {
        const bool isLate = caller.second.hasExpired();
        if (isLate)
            wire_->part(caller.first, Bye::Reason::TimedOut);
        return isLate;
    });
}

void Reception::updateAddresses()
{
    const std::vector<OwnAddress> before = std::exchange(addresses_, ownAddresses(scope_, port()));
    if (addresses_ != before)
        emit addressesChanged();
}

void Reception::decline()
{
    if (!guest_)
        return;
    wire_->part(guest_->peer, Bye::Reason::Declined);
    forget(guest_->peer);
}

Meeting Reception::accept(const Start& start)
{
    for (const auto& [peer, deadline] : std::exchange(silent_, {}))
        wire_->part(peer, Bye::Reason::Busy);
    wire_->disconnect(this);
    return {std::make_unique<Connection>(std::move(wire_), guest_->peer), Meeting::hostsSeat, beacon_.name(),
            guest_->name, start};
}

} // namespace fangkuai::net

#include "moc_Reception.cpp"
