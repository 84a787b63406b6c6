#pragma once

#include "game/replay/Replay.h"

namespace fangkuai {

/// Plays a verified replay and seeks in it. It keeps snapshots along the way, so that every seek is equally cheap.
class ReplayCursor {
public:
    /// This is far more than any player causes. A forged log can have millions, which nobody could see or hear.
    static constexpr std::size_t mostEventsAtOnce = 1000;

    explicit ReplayCursor(Replay replay);

    /// Goes forward to \a time and returns what happened on the way, up to mostEventsAtOnce for each millisecond.
    Events advanceTo(Millis time);
    void seek(Millis time);

    /// Return the nearest time after or before now() at which the viewpoint placed a piece, or else the end or start.
    [[nodiscard]] Millis nextPieceTime() const;
    [[nodiscard]] Millis previousPieceTime() const;

    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const Match& match() const { return cursor_.match; }
    [[nodiscard]] Millis now() const { return cursor_.time; }
    [[nodiscard]] Millis length() const { return replay_.length(); }

private:
    struct Cursor {
        Match match;
        Millis time{};
        std::size_t nextEntry = 0;
    };

    /// Plays the next entry if it is due by \a time. Otherwise it advances to \a time and returns false.
    bool stepToward(Millis time);

    Replay replay_;
    Cursor cursor_;
    std::vector<Cursor> snapshots_;
    std::vector<Millis> pieceTimes_;
};

} // namespace fangkuai
