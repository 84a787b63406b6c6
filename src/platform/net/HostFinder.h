#pragma once

#include "platform/net/BroadcastSocket.h"

#include <QTimer>

namespace fangkuai::net {

/// Keeps asking the local networks who hosts a game, for as long as it exists.
class HostFinder : public QObject {
    Q_OBJECT

public:
    struct Found {
        std::uint64_t id = 0;
        Address address{};
        QString name{};
        /// If the version is not ours, only the computer's address is known.
        Version version{};
        /// Counts the queries since the last answer from that address, the one under way included.
        int unansweredQueries = 0;
    };

    static constexpr std::size_t mostFound = 16;
    static constexpr Millis queryInterval{700};
    static constexpr int mostUnanswered = 3;
    static constexpr int queriesInVain = 6;

    /// \a socket may be bound to any free port.
    HostFinder(const Config& config, std::unique_ptr<BroadcastSocket> socket);

    /// Returns the hosts in the order in which they first answered.
    [[nodiscard]] const std::vector<Found>& found() const { return found_; }
    /// Whether the list has been empty for so long that a host within reach would have answered.
    [[nodiscard]] bool hasFoundNothing() const { return queriesWhileEmpty_ >= queriesInVain; }

signals:
    void changed();

private:
    void sendQuery();
    void handleAnswer(Address from, const QByteArray& bytes);
    void update(Found& known, const Found& answer);

    Config config_;
    std::unique_ptr<BroadcastSocket> socket_;
    std::vector<Found> found_;
    int queriesWhileEmpty_ = 0;
    QTimer timer_;
};

} // namespace fangkuai::net
