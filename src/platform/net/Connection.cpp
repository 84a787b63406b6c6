#include "platform/net/Connection.h"

namespace fangkuai::net {

Connection::Connection(std::unique_ptr<Endpoint> endpoint, Endpoint::Peer peer)
    : endpoint_(std::move(endpoint)), peer_(peer)
{
    endpoint_->disableTimeout(peer);
    connect(endpoint_.get(), &Endpoint::connected, this,
            [this](Endpoint::Peer other) { endpoint_->disconnectPeer(other, Bye::Reason::Busy); });
    connect(endpoint_.get(), &Endpoint::received, this, [this](Endpoint::Peer sender, const Message& message) {
        if (sender == peer_)
            emit received(message);
        else
            endpoint_->disconnectPeer(sender, Bye::Reason::Busy);
    });
    connect(endpoint_.get(), &Endpoint::ended, this, [this](Endpoint::Peer gone, const NetworkError& error) {
        if (gone == peer_)
            emit ended(error);
    });
}

} // namespace fangkuai::net

#include "moc_Connection.cpp"
