#pragma once

#include "game/core/Handling.h"
#include "game/core/Setup.h"

#include <variant>
#include <vector>

namespace fangkuai {

/// A key goes down or up. A Charge is a press of Left or Right whose delay has already passed.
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

/// The player takes over from a replay here. The game no longer counts, and what came before is not their play.
struct TakeOver {
    friend bool operator==(TakeOver, TakeOver) = default;
};

/// Ends the game early. One that GameInfo::canBeEnded() keeps its score, and a linked match ends with no winner.
struct Resign {
    friend bool operator==(Resign, Resign) = default;
};

/// In a linked match, the oldest attack in flight reaches this seat. It is ignored unless both fields match.
struct Receive {
    int round = 0;
    int rows = 0;

    friend bool operator==(Receive, Receive) = default;
};

/// A linked match continues on one computer, so from now on attacks arrive at once.
struct Unlink {
    friend bool operator==(Unlink, Unlink) = default;
};

struct SetBoard {
    /// The cells are in the order of Board::cells().
    std::vector<Cell> cells;

    friend bool operator==(const SetBoard&, const SetBoard&) = default;
};

struct SetQueue {
    /// The limit is twenty bags, because every snapshot for undoing or seeking holds a copy of the queue.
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

/// Sets the board, the queue and the hold in one command, so that they are undone together.
class SetPosition {
public:
    explicit SetPosition(const StartingPosition& position);

    [[nodiscard]] StartingPosition position() const;

    friend bool operator==(const SetPosition&, const SetPosition&) = default;

private:
    /// Holds the held piece, the queue, an empty cell as a separator, and the board. They share one list because every
    /// entry of a log is as large as the largest command.
    std::vector<Cell> packed_;
};

/// Goes back to the position after the last edit, or to the start if there was none.
struct Retry {
    enum class Pieces : std::uint8_t { Same, NewBag };

    /// A new bag becomes part of that position, so that it can be retried too.
    Pieces pieces = Pieces::Same;

    friend bool operator==(Retry, Retry) = default;
};

/// Sends the player the rows of the setup's GarbageFeed, to rise at the next lock.
struct SendGarbage {
    friend bool operator==(SendGarbage, SendGarbage) = default;
};

/// A command is anything that a player can do to a match. Those from SetBoard on need a game that allows edits.
using Command = std::variant<KeyChange, Handling, Unrank, TakeOver, Resign, Receive, Unlink, SetBoard, SetQueue,
                             SetLevel, SetHold, SetPosition, Retry, SendGarbage>;

/// Whether \a command changes the board, the pieces or the garbage, which makes it a step that can be undone.
bool isEdit(const Command& command);

} // namespace fangkuai
