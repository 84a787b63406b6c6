#include "platform/net/Beacon.h"

namespace fangkuai::net {

Beacon::Beacon(const Reach& reach, Advert advert) : advert_(std::move(advert))
{
    auto opened = Datagrams::open(reach.local(reach.discoveryPort));
    if (auto* socket = std::get_if<std::unique_ptr<Datagrams>>(&opened)) {
        socket_ = std::move(*socket);
        connect(socket_.get(), &Datagrams::received, this, &Beacon::answer);
    }
}

void Beacon::answer(Address asker, const QByteArray& bytes)
{
    // Another version's is answered too, so that its player learns why they cannot play.
    const bool isQuery = bytes.size() == Query::size && !std::holds_alternative<Nonsense>(decode(bytes));
    if (isQuery && answers_.take())
        socket_->send(asker, encode(advert_));
}

} // namespace fangkuai::net

#include "moc_Beacon.cpp"
