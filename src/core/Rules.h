#pragma once

#include "core/Board.h"

#include <optional>
#include <span>
#include <string_view>

namespace fangkuai {

/// Offsets to try in order when turning; the first is always (0, 0).
using Kicks = std::vector<Point>;

/// Everything that tells one rule set from another. No code branches on which set it has.
struct Rules {
    enum class Deal : std::uint8_t { Uniform, UniformTurned, Bag };
    enum class Scoring : std::uint8_t { PerRow, Guideline };
    enum class SoftDrop : std::uint8_t { Repeats, RepeatsAndLocks, SpeedsGravity };
    enum class TopOut : std::uint8_t { AnyCellAbove, TopRowTaken, AllCellsAbove };

    struct Orientation {
        Cells offsets{};
        Point spawn{};
        /// By the rotation turned to.
        std::array<Kicks, 4> kicks{};
    };

    struct Turn {
        Piece piece;
        /// Which kick fitted, from 0.
        int kick = 0;
    };

    std::string_view name;
    int visibleRows = 0;
    int previews = 0;
    Deal deal = Deal::Uniform;
    Scoring scoring = Scoring::PerRow;
    SoftDrop softDrop = SoftDrop::Repeats;
    TopOut topOut = TopOut::AnyCellAbove;
    std::vector<Action> actions{};
    bool stepsDownOnSpawn = false;
    /// Without one, gravity goes by the level.
    std::optional<Millis> interval{};
    /// Without one, a blocked gravity step locks.
    std::optional<Millis> lockDelay{};
    Millis clearDelay{};
    std::array<std::array<Orientation, 4>, allPieceTypes.size()> pieces{};

    [[nodiscard]] bool allows(Action action) const;
    [[nodiscard]] const Orientation& orientation(PieceType type, int rotation) const
    {
        return pieces[indexOf(type)][rotation];
    }
    [[nodiscard]] Cells cells(const Piece& piece) const;
    [[nodiscard]] Piece spawned(PieceType type, int rotation = 0) const;
    /// The piece that covers exactly \a wanted, given in any order.
    [[nodiscard]] std::optional<Piece> pieceCovering(PieceType type, int rotation, Cells wanted) const;
    [[nodiscard]] Piece landed(const Board& board, Piece piece) const;
    /// \a turn is Rotate, RotateBack or Flip. Unless the piece \a mayClimb, upward kicks are skipped.
    [[nodiscard]] std::optional<Turn> turned(const Board& board, const Piece& piece, Action turn,
                                             bool mayClimb = true) const;
};

/// Shifts and turns that a piece gets without reaching a new depth, before it locks on contact.
inline constexpr int lockMoveLimit = 15;

const Rules& classicRules();
const Rules& basicRules();
const Rules& modernRules();
/// Null if there is none of that name.
const Rules* rulesNamed(std::string_view name);

Duration gravityAtLevel(int level);

int lowestRow(const Cells& cells);
int highestRow(const Cells& cells);

} // namespace fangkuai
