#pragma once

#include <QList>
#include <QTimer>

class QKeyEvent;

namespace fangkuai {

/// Keeps a card that took the player by surprise from the keys that were meant for the game.
class MashGuard : public QObject {
    Q_OBJECT

public:
    /// It lifts once no key has been mashed for this long.
    static constexpr std::chrono::milliseconds quiet{600};

    MashGuard();

    void raise();
    void drop() { timer_.stop(); }
    [[nodiscard]] bool isUp() const { return timer_.isActive(); }
    /// A key went down while it was up.
    void absorb(const QKeyEvent& event, bool isGameKey);

signals:
    void lifted();

private:
    QTimer timer_;
    QList<int> mashed_;
};

} // namespace fangkuai
