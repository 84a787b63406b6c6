#pragma once

#include "game/core/Board.h"
#include "game/core/ConsoleMotion.h"
#include "game/core/Levelling.h"
#include "game/core/MasterMotion.h"

#include <variant>

namespace fangkuai {

/// In continuous time things can happen at any microsecond, and held keys repeat by the player's Handling.
struct ContinuousTiming {
    enum class SoftDrop : std::uint8_t { Repeats, RepeatsAndLocks, SpeedsGravity };

    /// Makes pieces fall ever faster as a round goes on.
    struct Acceleration {
        Duration from = never;
        int thousandthsOfARowPerSecondSquared = 0;
    };

    /// The time to fall one row, by level. Where it is `never`, pieces neither fall nor lock by themselves.
    std::vector<FromLevel<Duration>> rowTimes{};
    SoftDrop softDrop = SoftDrop::Repeats;
    Millis clearDelay{};
    Acceleration acceleration{};

    /// Returns the time to fall one row at \a level, in a round that has been speeding up for \a time.
    [[nodiscard]] Duration rowTime(int level, Duration time = {}) const;
    /// Returns the highest level whose pieces fall no faster than one row in \a time.
    [[nodiscard]] int levelWith(Duration time) const;
};

/// A motion is a small value that moves pieces frame by frame. The game runs one, and the bot tries keys on copies.
using Motion = std::variant<ConsoleMotion, MasterMotion>;

/// In frame timing things happen only at frames, and never between two.
struct FrameTiming {
    std::int64_t framesIn10000Seconds = 0;
    /// The motion in the state in which a game begins.
    Motion motion{};

    [[nodiscard]] Duration timeOf(FrameNumber frame) const { return Duration(frame * span / framesIn10000Seconds); }
    /// Returns the last frame that has happened by \a time. It is the exact inverse of timeOf(), which rounds down.
    [[nodiscard]] FrameNumber frameAt(Duration time) const
    {
        return ((time.count() + 1) * framesIn10000Seconds - 1) / span;
    }

private:
    static constexpr std::int64_t span = Duration(std::chrono::seconds(10'000)).count();
};

/// The part of a rule set that says when things happen. Each kind has a stepper that runs it.
using Timing = std::variant<ContinuousTiming, FrameTiming>;

/// The part of a rule set that lets a piece move on for a while after it has landed, in continuous time.
struct LockDelay {
    /// Counts the shifts and turns of a piece since it last reached a new lowest row.
    struct Count {
        int moves = 0;
        int lowestRow = Board::height;

        /// Returns the count after a movement that leaves the piece's lowest cell in \a row.
        [[nodiscard]] Count after(bool isCounted, int row) const
        {
            return row < lowestRow ? Count{0, row} : Count{moves + (isCounted ? 1 : 0), lowestRow};
        }
    };

    Millis time{};
    int moveLimit = 0;

    /// Whether the moves are used up. The piece then locks on contact, and no kick lifts it.
    [[nodiscard]] bool isSpent(Count count) const { return count.moves >= moveLimit; }
};

} // namespace fangkuai
