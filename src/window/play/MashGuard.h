#pragma once

#include <QList>
#include <QTimer>

class QKeyEvent;

namespace fangkuai {

/// Protects a card that appeared unexpectedly from key presses that were meant for the game. The guard
/// expires once the keys have been quiet for a moment.
class MashGuard : public QObject {
    Q_OBJECT

public:
    MashGuard();

    static constexpr std::chrono::milliseconds usualQuiet{600};
    /// A match of two can end while its winner is about to drop a piece with Enter.
    static constexpr std::chrono::milliseconds quietAfterMatch{1500};

    void start(std::chrono::milliseconds quiet = usualQuiet);
    void stop() { timer_.stop(); }
    [[nodiscard]] bool isActive() const { return timer_.isActive(); }
    /// Notes a key press that arrived while the guard was active, and prolongs the guard unless it looks like typing.
    void absorb(const QKeyEvent& event, bool isGameKey);

signals:
    void expired();

private:
    QTimer timer_;
    QList<int> mashed_;
};

} // namespace fangkuai
