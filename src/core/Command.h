#pragma once

#include "core/Handling.h"

#include <variant>
#include <vector>

namespace fangkuai {

struct KeyChange {
    enum class Kind : std::uint8_t { Press, Release, Charge };

    Kind kind = Kind::Press;
    Action action = Action::Left;

    friend bool operator==(KeyChange, KeyChange) = default;
};

/// The player took a hint, or took over a replay: the game no longer counts.
struct Unrank {
    friend bool operator==(Unrank, Unrank) = default;
};

/// The player ends the game where it stands and keeps its score. It acts only where GameInfo::canBeEnded().
struct Resign {
    friend bool operator==(Resign, Resign) = default;
};

struct SetBoard {
    /// As Board::cells() returns them.
    std::vector<Cell> cells;

    friend bool operator==(const SetBoard&, const SetBoard&) = default;
};

struct SetQueue {
    /// Twenty bags. Every snapshot of a match, for undoing or seeking, holds a copy of the queue.
    static constexpr std::size_t longest = 140;

    std::vector<PieceType> pieces;

    friend bool operator==(const SetQueue&, const SetQueue&) = default;
};

struct SetLevel {
    int level = 1;

    friend bool operator==(SetLevel, SetLevel) = default;
};

/// All that a player can do to a match. The last three act only on a game that allows edits.
using Command = std::variant<KeyChange, Handling, Unrank, Resign, SetBoard, SetQueue, SetLevel>;

} // namespace fangkuai
