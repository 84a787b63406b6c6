#include "platform/net/Advertiser.h"

namespace fangkuai::net {

Advertiser::Advertiser(const Config& config, Advert advert) : advert_(std::move(advert))
{
    auto opened = BroadcastSocket::open(config.local(config.discoveryPort));
    if (auto* socket = std::get_if<std::unique_ptr<BroadcastSocket>>(&opened)) {
        socket_ = std::move(*socket);
        connect(socket_.get(), &BroadcastSocket::received, this, &Advertiser::answer);
    }
}

void Advertiser::answer(Address asker, const QByteArray& bytes)
{
    // A query from another version is answered too, so that its player learns why the two cannot play.
    const bool isQuery = bytes.size() == Query::size && !std::holds_alternative<Malformed>(decode(bytes));
    if (isQuery && answers_.take())
        socket_->send(asker, encode(advert_));
}

} // namespace fangkuai::net

#include "moc_Advertiser.cpp"
