#pragma once

#include "platform/net/Allowance.h"
#include "platform/net/Datagrams.h"

namespace fangkuai::net {

/// Answers those who look for a game. It sends nothing unasked.
class Beacon : public QObject {
    Q_OBJECT

public:
    static constexpr int mostAnswersASecond = 50;

    Beacon(const Reach& reach, Advert advert);

    /// Not if another program has the port.
    [[nodiscard]] bool isLit() const { return socket_ != nullptr; }
    [[nodiscard]] const QString& name() const { return advert_.name; }
    void rename(const QString& name) { advert_.name = name; }

private:
    void answer(Address asker, const QByteArray& bytes);

    Advert advert_;
    Allowance answers_{mostAnswersASecond};
    std::unique_ptr<Datagrams> socket_;
};

} // namespace fangkuai::net
