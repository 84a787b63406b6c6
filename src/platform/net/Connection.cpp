#include "platform/net/Connection.h"

namespace fangkuai::net {

Connection::Connection(std::unique_ptr<Wire> wire, Wire::Peer peer) : wire_(std::move(wire)), peer_(peer)
{
    wire_->keep(peer);
    connect(wire_.get(), &Wire::connected, this, [this](Wire::Peer other) { wire_->part(other, Bye::Reason::Busy); });
    connect(wire_.get(), &Wire::received, this, [this](Wire::Peer sender, const Message& message) {
        if (sender == peer_)
            emit received(message);
        else
            wire_->part(sender, Bye::Reason::Busy);
    });
    connect(wire_.get(), &Wire::ended, this, [this](Wire::Peer gone, const Trouble& trouble) {
        if (gone == peer_)
            emit ended(trouble);
    });
}

} // namespace fangkuai::net

#include "moc_Connection.cpp"
