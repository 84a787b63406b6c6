#pragma once

#include "game/core/Board.h"
#include "game/core/ConsoleMotion.h"
#include "game/core/Levelling.h"
#include "game/core/MasterMotion.h"

#include <variant>

namespace fangkuai {

/// Time that flows: things happen at any microsecond, and held keys go by the player's Handling.
struct ContinuousTiming {
    enum class SoftDrop : std::uint8_t { Repeats, RepeatsAndLocks, SpeedsGravity };

    /// Where it is `never`, pieces neither fall nor lock by themselves.
    std::vector<FromLevel<Duration>> rowTimes{};
    SoftDrop softDrop = SoftDrop::Repeats;
    Millis clearDelay{};

    [[nodiscard]] Duration rowTime(int level) const { return atLevel<Duration>(rowTimes, level); }
};

/// A small value that moves pieces frame by frame. The game runs one, and the computer player tries keys on copies.
using Motion = std::variant<ConsoleMotion, MasterMotion>;

/// Time in frames: nothing happens between two.
struct FrameTiming {
    std::int64_t framesIn10000Seconds = 0;
    /// As a game begins.
    Motion motion{};

    [[nodiscard]] Duration timeOf(FrameNumber frame) const { return Duration(frame * span / framesIn10000Seconds); }
    /// The last that has happened by \a time.
    [[nodiscard]] FrameNumber frameAt(Duration time) const
    {
        return ((time.count() + 1) * framesIn10000Seconds - 1) / span;
    }

private:
    static constexpr std::int64_t span = Duration(std::chrono::seconds(10'000)).count();
};

/// The part of a rule set that says when things happen. Each kind has a stepper that runs it.
using Timing = std::variant<ContinuousTiming, FrameTiming>;

/// The part of a rule set that lets a landed piece live on, in continuous time.
struct LockDelay {
    /// The shifts and turns of a piece since it last reached a new depth.
    struct Count {
        int moves = 0;
        int lowestRow = Board::height;

        /// After a movement that leaves the piece's lowest cell in \a row.
        [[nodiscard]] Count after(bool isCounted, int row) const
        {
            return row < lowestRow ? Count{0, row} : Count{moves + (isCounted ? 1 : 0), lowestRow};
        }
    };

    Millis time{};
    int moveLimit = 0;

    /// From then on the piece locks on contact, and no kick lifts it.
    [[nodiscard]] bool isSpent(Count count) const { return count.moves >= moveLimit; }
};

} // namespace fangkuai
