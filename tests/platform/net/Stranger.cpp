#include "platform/net/Stranger.h"

#include <QTest>

namespace fangkuai::test {

using namespace net;

namespace {

constexpr int longestWait = 30'000;

} // namespace

Stranger::Stranger(Port host)
    : endpoint_(std::get<std::unique_ptr<Endpoint>>(Endpoint::open({Address::loopback, anyFreePort}))),
      host_(endpoint_->dial({Address::loopback, host}))
{
    QObject::connect(endpoint_.get(), &Endpoint::connected, [this] { isConnected_ = true; });
    QObject::connect(endpoint_.get(), &Endpoint::received, [this](Endpoint::Peer /*host*/, const Message& message) {
        hasStart_ |= std::holds_alternative<Start>(message);
    });
    QObject::connect(endpoint_.get(), &Endpoint::ended,
                     [this](Endpoint::Peer /*host*/, const NetworkError& error) { error_ = error.kind; });
    if (!QTest::qWaitFor([this] { return isConnected_; }, longestWait))
        qFatal("no host on port %d", host);
}

bool Stranger::waitForStart() const
{
    return QTest::qWaitFor([this] { return hasStart_; }, longestWait);
}

std::optional<NetworkError::Kind> Stranger::dismissal() const
{
    return QTest::qWaitFor([this] { return isDismissed(); }, longestWait) ? error_ : std::nullopt;
}

} // namespace fangkuai::test
