#pragma once

#include "replay/Digest.h"

namespace fangkuai {

/// A match together with the log that led to it. Time passes in whole milliseconds here, as it does in the log.
class Playthrough {
public:
    /// The entry at which a log stopped being true.
    struct Mismatch {
        std::size_t entry = 0;
    };

    explicit Playthrough(const Setup& setup, std::chrono::sys_seconds date = {});

    /// Plays \a replay to its last entry, verifying each check.
    static std::variant<Playthrough, Mismatch> restore(const Replay& replay);
    /// An unranked game that goes on from \a time in the verified \a replay, or from just before its end.
    static Playthrough takeOver(const Replay& replay, Millis time);

    void advanceTo(Millis time);
    /// Ignores what a log cannot hold: handling out of range, or a queue longer than SetQueue::longest.
    void apply(Seat seat, const Command& command);
    void releaseAllKeys();
    /// Logs the present moment, so that a restored game has the same clock.
    void mark();
    /// What has happened since the last call.
    Events takeEvents();

    /// In an editable game, locks and edits can be undone. That cuts them from the log.
    [[nodiscard]] bool canUndo() const { return past_.size() > 1; }
    [[nodiscard]] bool canRedo() const { return !future_.empty(); }
    void undo();
    void redo();

    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] Millis now() const { return std::chrono::ceil<Millis>(match_.now()); }

private:
    struct Checkpoint {
        Match match;
        Digest digest;
        std::size_t logSize;
    };
    struct Undone {
        Checkpoint checkpoint;
        std::vector<Entry> entries;
    };

    void advanceUntilCheckIsDue(Millis time);
    void append(const Entry& entry);
    void collectEvents();
    void checkIfDue();
    [[nodiscard]] bool isCheckDue() const { return checkDue_ || match_.isOver(); }
    [[nodiscard]] Check currentCheck() const { return {digest_.with(match_), match_.isOver()}; }
    void returnTo(const Checkpoint& checkpoint);

    Replay replay_;
    Match match_;
    Digest digest_;
    Events events_;
    /// A lock or an edit has happened since the last check.
    bool checkDue_ = false;
    std::vector<Checkpoint> past_;
    std::vector<Undone> future_;
};

} // namespace fangkuai
