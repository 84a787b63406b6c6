#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace fangkuai::coach {

/// What is wrong with a move. Each is checked on the board: it holds for the played move and not, or less so, for the
/// better one.
enum class Reason : std::uint8_t {
    TopsOut,            ///< It ends the game, or leaves no way to place the pieces in sight.
    MissesPerfectClear, ///< The pieces in sight could have emptied the board.
    WastesTSpin,        ///< It spends the T elsewhere when a T-spin would have cleared rows.
    SpoilsTSpin,        ///< It ruins a slot in which a T would have cleared rows.
    MissesTSpin,        ///< The better move leads to a T-spin with the pieces in sight.
    BlocksWell,         ///< It closes the one column that two or more rows were waiting for.
    CoversHole,         ///< It puts a roof over empty cells.
    BuriesHole,         ///< It adds to what lies on top of an existing hole.
    BreaksBackToBack,   ///< Its plain clear ends a back-to-back chain.
    MissesQuad,         ///< The better move leads to four rows at once.
    MissesClear,        ///< The better move clears more rows.
    SlowsDigging,       ///< The better move's line clears more grey rows.
    BurnsRows,          ///< It clears a row or two where four at once, or a spin, would pay far more.
    LeavesDeepGap,      ///< It makes a gap one cell wide and three or more deep, besides the well.
    StacksTooHigh,      ///< It raises the stack past three fifths of the board.
    RoughensSurface,    ///< It leaves the surface clearly more uneven.
    MisfitsNextPieces,  ///< It does no harm itself, but a piece to come then has no place without a hole.
    IgnoresGarbage,     ///< It lets waiting garbage rise under a high stack, when an attack would have cancelled it.
};
inline constexpr std::size_t reasonCount = static_cast<std::size_t>(Reason::IgnoresGarbage) + 1;

/// Whether the harm of such a mistake shows on the board at once, so that it needs no looking ahead to see.
constexpr bool isPlainToSee(Reason reason)
{
    using enum Reason;
    return reason == TopsOut || reason == CoversHole || reason == BlocksWell || reason == WastesTSpin
        || reason == SpoilsTSpin || reason == IgnoresGarbage;
}

/// Returns the name that files and the command line use, such as `covers-hole`.
std::string_view nameOf(Reason reason);
std::optional<Reason> reasonNamed(std::string_view name);

} // namespace fangkuai::coach
