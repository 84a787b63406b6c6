#pragma once

#include "game/core/Rotation.h"
#include "game/core/RuleSet.h"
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
        SeldomTwice,   ///< Console's method, in which the odds depend on the last piece.
        AvoidLastFour, ///< Master's method, which draws again if a piece is among the last four.
    };

    Method method = Method::Uniform;
    int previews = 0;
};

/// The part of a rule set that says how an attack can be met.
struct Defence {
    /// How long an attack waits before it may rise.
    Millis garbageDelay{500};
    /// For this many pieces of a round, a player who has sent no more than is waiting cancels twice as much.
    int openerPieces = 0;
};

/// Holds everything that tells one rule set from another. The core reads these parts and never asks which set it has.
struct Rules {
    /// Says what loses a game, besides a new piece that has no room. "Above" means above the visible rows.
    enum class TopOut : std::uint8_t { Nothing, AnyCellAbove, AllCellsAbove, TopRowTaken };

    RuleSet set;
    /// The name of the set's base.
    std::string_view name;
    std::vector<Action> actions{};
    /// Whether good play relies on flips. Only then do the computer, the solver and the coach use them.
    bool expectsFlips = false;
    int visibleRows = 0;
    /// Cells that lock above this many rows vanish.
    int keptRows = Board::height;
    TopOut topOut = TopOut::Nothing;
    int ghostBelowLevel = std::numeric_limits<int>::max();

    Dealing dealing{};
    Rotation rotation{};
    Timing timing{};
    /// Without a lock delay, the timing alone decides when a piece locks.
    std::optional<LockDelay> lockDelay{};
    Scoring scoring{};
    Levelling levelling{};
    Defence defence{};

    [[nodiscard]] bool allows(Action action) const;
    /// Returns null if the rules run in continuous time.
    [[nodiscard]] const FrameTiming* frames() const { return std::get_if<FrameTiming>(&timing); }
    /// Returns null if the rules run in frames.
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
    /// Whether two pieces cover the same cells, whatever their rotations.
    [[nodiscard]] bool coverAlike(const Piece& a, const Piece& b) const;
    /// Returns the piece that covers exactly the cells \a wanted, which may be in any order, or none if it cannot.
    [[nodiscard]] std::optional<Piece> pieceCovering(PieceType type, int turns, const Cells& wanted) const;

    [[nodiscard]] Piece spawned(PieceType type, int turns = 0) const
    {
        return {type, turns, orientation(type, turns).spawn};
    }
    /// Returns where a piece is once it has appeared in continuous time, or none if it has no room.
    [[nodiscard]] std::optional<Piece> entered(const Board& board, Dealt dealt) const;
    [[nodiscard]] Piece landed(const Board& board, Piece piece) const;
    /// Turns \a piece by \a way, which is Rotate, RotateBack or Flip. Returns none if no kick fits.
    [[nodiscard]] std::optional<RotationResult> turned(const Board& board, const Piece& piece, Action way,
                                                       LockDelay::Count count = {}) const;
    /// The index of the kick that makes any T-spin a full one, in the turns for which hasFarKick() holds.
    static constexpr int farKick = 4;
    [[nodiscard]] bool hasFarKick(int fromRotation, Action way) const
    {
        return way != Action::Flip && (rotation.hasFarKicksFromUpright || fromRotation % 2 == 0);
    }
    /// These two change \a piece if the result fits, and return whether it did.
    bool tryMove(const Board& board, Piece& piece, Point by) const;
    bool tryTurn(const Board& board, Piece& piece, Action way) const;

    [[nodiscard]] bool isNearTheTop(const Board& board) const
    {
        constexpr int rowsLeft = 4;
        return board.stackHeight() >= visibleRows - rowsLeft;
    }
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
const Rules& leagueRules();
const Rules& chainedLeagueRules();

/// Returns the whole rule sets, in the order of RuleSet::Base.
std::span<const Rules* const> allRules();
/// Returns null if no rule set has that name.
const Rules* rulesNamed(std::string_view name);

/// Applies the three-corner rule for T-spins. The T must turn in a 3 x 3 box whose bottom left cell is its origin.
Spin cornerSpinOf(const Board& board, const Piece& piece, bool tookFarKick);

/// At this level of Modern, pieces neither fall nor lock by themselves.
inline constexpr int modernWithoutGravity = 0;
/// Returns the offset from a Modern piece's origin to its centre cell, by which other programs locate the piece.
Point modernCentre(PieceType type, int turns);

} // namespace fangkuai
