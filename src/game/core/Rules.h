#pragma once

#include "game/core/Rotation.h"
#include "game/core/Scoring.h"
#include "game/core/Timing.h"

#include <limits>
#include <string_view>

namespace fangkuai {

/// The part of a rule set that says which pieces come.
struct Dealing {
    enum class Method : std::uint8_t {
        Uniform,
        UniformTurned,
        Bag,
        SeldomTwice,   ///< Console's odds, which depend on the last piece.
        AvoidLastFour, ///< Master's.
    };

    Method method = Method::Uniform;
    int previews = 0;
};

/// Everything that tells one rule set from another, in parts. The core never asks which set it has.
struct Rules {
    /// What loses a game, besides a piece that has no room.
    enum class TopOut : std::uint8_t { Nothing, AnyCellAbove, AllCellsAbove, TopRowTaken };

    std::string_view name;
    std::vector<Action> actions{};
    int visibleRows = 0;
    /// Cells that lock above these vanish.
    int keptRows = Board::height;
    TopOut topOut = TopOut::Nothing;
    int ghostBelowLevel = std::numeric_limits<int>::max();

    Dealing dealing{};
    Rotation rotation{};
    Timing timing{};
    /// Without one, the timing says when a piece locks.
    std::optional<LockDelay> lockDelay{};
    Scoring scoring{};
    Levelling levelling{};

    [[nodiscard]] bool allows(Action action) const;
    /// Null in continuous time.
    [[nodiscard]] const FrameTiming* frames() const { return std::get_if<FrameTiming>(&timing); }
    /// Null in frames.
    [[nodiscard]] const ContinuousTiming* continuous() const { return std::get_if<ContinuousTiming>(&timing); }

    [[nodiscard]] const Orientation& orientation(PieceType type, int turns) const
    {
        return rotation.pieces[indexOf(type)][turns];
    }
    [[nodiscard]] Cells cells(const Piece& piece) const
    {
        const auto& [a, b, c, d] = orientation(piece.type, piece.rotation).offsets;
        return {a + piece.origin, b + piece.origin, c + piece.origin, d + piece.origin};
    }
    [[nodiscard]] bool fits(const Board& board, const Piece& piece) const { return board.fits(cells(piece)); }
    /// The piece that covers exactly \a wanted, given in any order.
    [[nodiscard]] std::optional<Piece> pieceCovering(PieceType type, int turns, const Cells& wanted) const;

    [[nodiscard]] Piece spawned(PieceType type, int turns = 0) const
    {
        return {type, turns, orientation(type, turns).spawn};
    }
    /// Where a piece is once it has appeared, in continuous time; none if it has no room.
    [[nodiscard]] std::optional<Piece> entered(const Board& board, Dealt dealt) const;
    [[nodiscard]] Piece landed(const Board& board, Piece piece) const;
    /// \a way is Rotate, RotateBack or Flip.
    [[nodiscard]] std::optional<RotationResult> turned(const Board& board, const Piece& piece, Action way,
                                                       LockDelay::Count count = {}) const;
    /// Both change \a piece if the move fits, and return whether it does.
    bool tryMove(const Board& board, Piece& piece, Point by) const;
    bool tryTurn(const Board& board, Piece& piece, Action way) const;

    /// Whether a piece that locks in \a rows loses the game before any row is cleared.
    [[nodiscard]] bool locksOut(Range<int> rows) const
    {
        return (topOut == TopOut::AnyCellAbove && rows.most >= visibleRows)
            || (topOut == TopOut::AllCellsAbove && rows.least >= visibleRows);
    }
};

const Rules& classicRules();
const Rules& basicRules();
const Rules& modernRules();
const Rules& consoleRules();
const Rules& masterRules();

std::span<const Rules* const> allRules();
/// Null if there is none of that name.
const Rules* rulesNamed(std::string_view name);

/// Modern's level at which pieces neither fall nor lock by themselves.
inline constexpr int modernWithoutGravity = 0;

} // namespace fangkuai
