#pragma once

#include "game/replay/Playhead.h"
#include "game/replay/Replay.h"

namespace fangkuai {

/// Plays a verified replay and seeks in it. It keeps snapshots along the way, so that every seek is equally cheap.
class ReplayCursor final : public Playhead {
public:
    /// This is far more than any player causes. A forged log can have millions, which nobody could see or hear.
    static constexpr std::size_t mostEventsAtOnce = 1000;

    explicit ReplayCursor(Replay replay);

    /// Returns at most mostEventsAtOnce events for each millisecond.
    Events advanceTo(Millis time) override;
    void seek(Millis time) override;
    /// Returns a cursor that can play from \a start to \a end. It has little more of the log than that, so it is cheap
    /// to make however long the replay is.
    [[nodiscard]] ReplayCursor excerpt(Millis start, Millis end) const;

    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const Match& match() const { return cursor_.match; }
    [[nodiscard]] Millis now() const override { return cursor_.time; }
    [[nodiscard]] Millis length() const override { return replay_.length(); }

private:
    struct Cursor {
        Match match;
        Millis time{};
        std::size_t nextEntry = 0;
    };

    ReplayCursor(Replay part, const Cursor& start);

    [[nodiscard]] const Cursor& snapshotAt(Millis time) const;
    /// Plays the next entry if it is due by \a time. Otherwise it advances to \a time and returns false.
    bool stepToward(Millis time);

    Replay replay_;
    Cursor cursor_;
    std::vector<Cursor> snapshots_;
};

} // namespace fangkuai
