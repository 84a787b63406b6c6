#pragma once

#include "data/storage/Paths.h"
#include "data/storage/ScoreFile.h"

namespace fangkuai {

/// The shared high scores together with one player's own bests.
///
/// A result that takes a place in a shared top ten is in the shared file. One that misses it, but is among its player's
/// own ten best or is a win, is in that player's file of bests. So a child's best outlasts a table that her parents
/// have filled, and nobody reads more for there being other players.
class Standings {
public:
    explicit Standings(const Paths& paths);

    /// Queues one of the player's results, which waits in memory until a sync() succeeds.
    void add(const Result& result);
    void rename(const QString& id, const QString& name) { shared_.rename(id, name); }
    /// Queues \a name for each shared record that was filed under this player.
    void sign(const QString& name);
    /// Reads what others have added, and writes the queued changes.
    WriteFailure sync();

    /// Sets aside the shared records and this player's bests. Every other player keeps their own bests.
    void clear();
    void undoClear();
    [[nodiscard]] bool canUndoClear() const { return shared_.canUndoClear() || own_.canUndoClear(); }

    [[nodiscard]] const HighScores& highScores() const { return shared_.highScores(); }
    [[nodiscard]] const HighScores& bests() const { return bests_; }
    [[nodiscard]] bool isWaiting(const QString& id) const { return shared_.isWaiting(id) || own_.isWaiting(id); }
    [[nodiscard]] const QMap<QString, QString>& waitingNames() const { return shared_.waitingNames(); }
    /// Whether sync() has anything to write.
    [[nodiscard]] bool isBehind() const { return shared_.isBehind() || own_.isBehind(); }
    /// Whether the game with this \a id is among the player's best, or might be.
    [[nodiscard]] bool mayBeRecord(const QString& id) const;
    /// Returns the messages that the player has not been shown yet, and forgets them.
    QStringList takeNotices();

private:
    void rankBests();
    [[nodiscard]] WriteFailure copyOthersRecordsToTheirBests() const;

    Paths paths_;
    ScoreFile shared_;
    ScoreFile own_;
    HighScores bests_;
    /// The results that are not yet stored in the shared file, and that have not been offered to the player's own.
    QMap<QString, Result> undecided_;
    QStringList notices_;
};

} // namespace fangkuai
