#include "platform/net/HostFinder.h"

#include "platform/net/System.h"

namespace fangkuai::net {

HostFinder::HostFinder(const Config& config, std::unique_ptr<BroadcastSocket> socket)
    : config_(config), socket_(std::move(socket))
{
    connect(socket_.get(), &BroadcastSocket::received, this, &HostFinder::handleAnswer);
    connect(&timer_, &QTimer::timeout, this, &HostFinder::sendQuery);
    timer_.start(queryInterval);
    sendQuery();
}

void HostFinder::sendQuery()
{
    const QByteArray query = encode(Query());
    // Each network gets its own broadcast, because 255.255.255.255 reaches only the network of the default route.
    if (config_.scope == Config::Scope::Network) {
        for (const Interface& each : networkInterfaces())
            socket_->send({each.broadcast(), config_.discoveryPort}, query);
    }
    socket_->send({Address::loopback, config_.discoveryPort}, query);

    for (Found& each : found_)
        ++each.unansweredQueries;
    const bool hasLostHost =
        std::erase_if(found_, [](const Found& each) { return each.unansweredQueries > mostUnanswered; }) > 0;
    const bool isNowInVain = found_.empty() && ++queriesWhileEmpty_ == queriesInVain;
    if (hasLostHost || isNowInVain)
        emit changed();
}

void HostFinder::handleAnswer(Address from, const QByteArray& bytes)
{
    const auto decoded = decode(bytes);
    Found answer{from.host, {from.host, config_.gamePort}};
    if (const auto* advert = std::get_if<Advert>(std::get_if<Message>(&decoded)))
        answer = {advert->id, {from.host, advert->port}, advert->name};
    else if (const auto* version = std::get_if<Version>(&decoded))
        answer.version = *version;
    else
        return;

    if (const auto known = std::ranges::find(found_, answer.id, &Found::id); known != found_.end()) {
        update(*known, answer);
    } else if (found_.size() < mostFound) {
        found_.push_back(answer);
        queriesWhileEmpty_ = 0;
        emit changed();
    }
}

void HostFinder::update(Found& known, const Found& answer)
{
    // One answer counts for each query, however many come. A host on several networks answers from several addresses,
    // so the listed one gives way only when it has missed a whole query.
    const bool hasMoved = answer.address != known.address;
    if (known.unansweredQueries < (hasMoved ? 2 : 1))
        return;
    const bool isRenamed = answer.name != known.name;
    known = answer;
    if (hasMoved || isRenamed)
        emit changed();
}

} // namespace fangkuai::net

#include "moc_HostFinder.cpp"
