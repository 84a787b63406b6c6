#pragma once

#include "game/core/Handling.h"
#include "game/core/Setup.h"

#include <variant>
#include <vector>

namespace fangkuai {

struct KeyChange {
    enum class Kind : std::uint8_t { Press, Release, Charge };

    Kind kind = Kind::Press;
    Action action = Action::Left;

    friend bool operator==(KeyChange, KeyChange) = default;
};

/// The player took a hint, so the game no longer counts.
struct Unrank {
    friend bool operator==(Unrank, Unrank) = default;
};

/// The player goes on from here in a replay. The game no longer counts, and what came before is not their play.
struct TakeOver {
    friend bool operator==(TakeOver, TakeOver) = default;
};

/// Ends the game where it stands: one that GameInfo::canBeEnded() with its score, a linked match with no winner.
struct Resign {
    friend bool operator==(Resign, Resign) = default;
};

/// In a linked match, the oldest attack on its way has reached this seat. It acts only if the figures are right.
struct Receive {
    int round = 0;
    int rows = 0;

    friend bool operator==(Receive, Receive) = default;
};

/// A linked match goes on at one computer, where attacks arrive at once.
struct Unlink {
    friend bool operator==(Unlink, Unlink) = default;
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

struct SetHold {
    std::optional<PieceType> piece;

    friend bool operator==(SetHold, SetHold) = default;
};

/// The board, the queue and the hold at once, so that they are undone together.
class SetPosition {
public:
    explicit SetPosition(const StartingPosition& position);

    [[nodiscard]] StartingPosition position() const;

    friend bool operator==(const SetPosition&, const SetPosition&) = default;

private:
    /// The hold, the queue, an empty cell, and the board. In one list, since every entry of a log is as large as the
    /// largest command.
    std::vector<Cell> packed_;
};

/// Back to the set-up: the position after the last edit, or else the start.
struct Retry {
    enum class Pieces : std::uint8_t { Same, NewBag };

    /// A new bag becomes part of the set-up, so that it can be tried again too.
    Pieces pieces = Pieces::Same;

    friend bool operator==(Retry, Retry) = default;
};

/// All that a player can do to a match. Those from SetBoard on act only on a game that allows edits.
using Command = std::variant<KeyChange, Handling, Unrank, TakeOver, Resign, Receive, Unlink, SetBoard, SetQueue,
                             SetLevel, SetHold, SetPosition, Retry>;

/// Whether it changes the board or the pieces, and so is a step to undo.
bool isEdit(const Command& command);

} // namespace fangkuai
