#pragma once

#include "platform/net/BroadcastSocket.h"
#include "platform/net/RateLimiter.h"

namespace fangkuai::net {

/// Answers the queries of players who are looking for a host. It sends nothing unasked.
class Advertiser : public QObject {
    Q_OBJECT

public:
    static constexpr int mostAnswersASecond = 50;

    Advertiser(const Config& config, Advert advert);

    /// Returns false if the discovery port could not be opened, as when another program has it.
    [[nodiscard]] bool isListening() const { return socket_ != nullptr; }
    [[nodiscard]] const QString& name() const { return advert_.name; }

private:
    void answer(Address asker, const QByteArray& bytes);

    Advert advert_;
    RateLimiter answers_{mostAnswersASecond};
    std::unique_ptr<BroadcastSocket> socket_;
};

} // namespace fangkuai::net
