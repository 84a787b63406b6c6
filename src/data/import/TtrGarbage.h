#pragma once

#include "data/import/Transcript.h"
#include "data/import/TtrOptions.h"
#include "data/import/TtrRandom.h"

#include <QHash>
#include <QStringList>

#include <deque>

namespace fangkuai::ttr {

/// An opponent's attack, as the server announced it.
struct Announcement {
    /// The server confirms the attack later under the same id.
    QString id;
    QString sender;
    int rows = 0;
    /// The number of our latest attack that the sender had seen.
    qint64 lastSeen = 0;
    /// Only old files state the hole.
    std::optional<int> hole{};
};

/// Keeps the garbage that is on its way to a board, and notes what became of each row.
class Garbage {
public:
    struct Totals {
        qint64 attack = 0;
        qint64 sent = 0;
        qint64 received = 0;
    };

    /// The \a options must outlive this.
    explicit Garbage(const Options& options);

    [[nodiscard]] const Totals& totals() const { return totals_; }
    [[nodiscard]] int waitingRows() const { return waitingRows_ + static_cast<int>(rising_.size()); }
    [[nodiscard]] int dueRows() const;
    /// Returns the fate of all rows so far, in the order of their arrival.
    [[nodiscard]] std::vector<Transcript::GarbageRun> runs() const;

    void setTargets(const QStringList& targets) { targets_ = targets; }
    void announce(Announcement attack);
    void confirm(const QString& id, int frame);

    /// Counts a lock. The functions below then belong to it.
    void noteLock() { ++pieces_; }
    /// Cancels waiting garbage with an attack of \a rows, and sends what is left.
    void attack(int rows);
    /// Takes the rows that are ready, and returns the holes of those that rise at once.
    std::vector<int> take(int frame);
    /// Holds back rows that rise gradually, as a clear does.
    void delayRise(int frame);

    /// Ends a frame, and returns the hole of a row that rises with it, if one does and the game \a isRunning.
    std::optional<int> closeFrame(int frame, bool isRunning);

private:
    struct Packet {
        QString id;
        int rows = 0;
        std::optional<int> hole{};
        int arrivedAfter = 0;
        std::optional<int> readyAfter{};
        /// The rows that have left the packet. Cancelled ones have the hole -1.
        std::vector<Transcript::GarbageRun> gone{};
    };

    struct SentAttack {
        qint64 number = 0;
        int rows = 0;
    };

    /// Returns what is left of \a attack once it has met those of ours that its sender had not seen.
    int afterCrossing(const Announcement& attack);
    /// Takes \a rows out of the waiting packet at \a place, and returns whether that was the last of it.
    bool remove(const std::deque<std::size_t>::iterator& place, int rows, int hole);
    int nextHole();
    void endPacket();

    const GarbageOptions* options_;
    bool knowsSenders_;
    Random random_;
    double cap_;
    std::optional<int> hole_;
    /// Whether hole_ has been chosen for the next row already.
    bool isHoleFresh_ = false;

    std::vector<Packet> packets_;
    /// These two hold indices in packets_. The second has the frame at which each becomes ready.
    std::deque<std::size_t> waiting_;
    std::deque<std::pair<int, std::size_t>> travelling_;
    int waitingRows_ = 0;
    int readyRows_ = 0;
    /// The holes of the rows that have been taken, and rise one at a time from riseAt_ on.
    std::deque<int> rising_;
    double riseAt_ = 0;

    QStringList targets_;
    QHash<QString, std::deque<SentAttack>> sent_;
    qint64 attacksSent_ = 0;
    int pieces_ = 0;
    Totals totals_;
};

} // namespace fangkuai::ttr
