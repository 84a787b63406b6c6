#include "platform/net/Stranger.h"

#include <QTest>

namespace fangkuai::test {

using namespace net;

namespace {

constexpr int longestWait = 30'000;

} // namespace

Stranger::Stranger(Port host)
    : wire_(std::get<std::unique_ptr<Wire>>(Wire::open({Address::loopback, anyFreePort}))),
      host_(wire_->dial({Address::loopback, host}))
{
    QObject::connect(wire_.get(), &Wire::connected, [this] { isConnected_ = true; });
    QObject::connect(wire_.get(), &Wire::received, [this](Wire::Peer /*host*/, const Message& message) {
        hasStart_ |= std::holds_alternative<Start>(message);
    });
    QObject::connect(wire_.get(), &Wire::ended,
                     [this](Wire::Peer /*host*/, const Trouble& trouble) { trouble_ = trouble.kind; });
    if (!QTest::qWaitFor([this] { return isConnected_; }, longestWait))
        qFatal("no host on port %d", host);
}

bool Stranger::waitForStart() const
{
    return QTest::qWaitFor([this] { return hasStart_; }, longestWait);
}

std::optional<Trouble::Kind> Stranger::dismissal() const
{
    return QTest::qWaitFor([this] { return isDismissed(); }, longestWait) ? trouble_ : std::nullopt;
}

} // namespace fangkuai::test
