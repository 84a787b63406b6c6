#pragma once

#include "game/replay/Digest.h"

#include <deque>

namespace fangkuai {

/// Plays a match and records the log that reproduces it. Time passes in whole milliseconds here, as it does in the log.
class Playthrough {
public:
    /// Identifies the first entry of a log that failed verification.
    struct Mismatch {
        std::size_t entry = 0;
    };

    explicit Playthrough(const Setup& setup, std::chrono::sys_seconds date = {});

    /// Plays \a replay to its last entry, verifying each check.
    static std::variant<Playthrough, Mismatch> restore(Replay replay);
    /// Returns an unranked game that continues from \a time in the verified \a replay, or from just before its end. A
    /// person at this computer takes the viewpoint's seat. Unless two people played at one computer, the computer takes
    /// the other seat, as the animal that it is in the replay or else as \a animal.
    static Playthrough takeOver(const Replay& replay, Millis time, Animal animal = allAnimals.front());
    /// Returns the game as it stood when it was last taken over. The verified \a replay must have a TakeOver.
    static Playthrough backToTakeOver(const Replay& replay);

    void advanceTo(Millis time);
    /// Applies and logs \a command, unless a log cannot hold it: handling out of range, or a queue that is too long.
    void apply(Seat seat, const Command& command);
    void releaseAllKeys();
    /// Logs a check at the present time, so that a restored game resumes with the same clock.
    void mark();
    /// Returns what has happened since the last call.
    Events takeEvents();
    /// No check covers a name, so it can change at any time.
    void rename(Seat seat, const std::string& name);

    /// In a game that allows it, locks and edits can be undone, which removes them from the log.
    [[nodiscard]] bool canUndo() const { return !undoPoints_.empty(); }
    [[nodiscard]] bool canRedo() const { return !undoneLengths_.empty(); }
    void undo();
    void redo();

    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] Millis now() const { return std::chrono::ceil<Millis>(match_.now()); }

private:
    struct Snapshot {
        Match match;
        Digest digest;
    };

    /// A snapshot is as large as twenty entries, so one is taken only after this many. An undo replays no more.
    static constexpr std::size_t snapshotInterval = 1024;

    static Playthrough rebuilt(const Setup& setup, std::chrono::sys_seconds date, std::span<const Entry> log);
    void markTakeOver();

    void advanceUntilCheckIsDue(Millis time);
    void append(const Entry& entry);
    void playEntry(std::size_t index);
    void takeSnapshotIfDue(std::size_t entriesPlayed);
    void collectEvents();
    void checkIfDue();
    [[nodiscard]] bool isCheckDue() const { return checkDue_ || match_.isOver(); }
    [[nodiscard]] Check currentCheck() const { return {digest_.with(match_), match_.isOver()}; }
    [[nodiscard]] std::size_t lastUndoPoint() const { return undoPoints_.empty() ? 0 : undoPoints_.back(); }
    void cutLog(std::size_t size);
    void resumeAtEndOfLog();

    Replay replay_;
    Match match_;
    Digest digest_;
    Events events_;
    /// Whether a lock or an edit has happened since the last check.
    bool checkDue_ = false;
    /// The size of the log after each lock or edit.
    std::vector<std::size_t> undoPoints_;
    /// One is taken at the start, and in a game that allows undo another after every snapshotInterval entries.
    std::vector<Snapshot> snapshots_;
    /// The entries that undoing removed from the log, in the log's order.
    std::deque<Entry> undone_;
    /// How many entries each undo removed, with the latest undo last.
    std::vector<std::size_t> undoneLengths_;
};

} // namespace fangkuai
