#pragma once

#include "ai/exercises/TaskProgress.h"
#include "ai/solver/Supply.h"

namespace fangkuai::exercises {

/// A pattern of play that a solution rests on. The most telling come first.
enum class Tactic : std::uint8_t {
    Spin,        ///< A piece is turned into a place where it could not slide. A T-spin that is the task does not count.
    Tuck,        ///< A piece slides under an overhang.
    LastPiece,   ///< One piece is left to play.
    Split,       ///< In a perfect clear, a piece lies on both sides of a row that was cleared before it.
    Uncover,     ///< A clear takes cells from above the hole of a grey row.
    Park,        ///< In a dig, a piece clears no grey row.
    Double,      ///< A piece clears several grey rows.
    SkimForSpin, ///< Rows are cleared before the T-spin.
    Triple,      ///< The T-spin clears three rows, which takes a kick.
    SaveForLast, ///< The piece in play waits in the hold while two or more others are played, and then finishes.
    Overhang,    ///< A piece gives the T-spin's slot its roof.
    Slot,        ///< The slot has its roof, and the rest is still to be built.
    Spare,       ///< One piece is left over.
    Skim,        ///< In a perfect clear, a piece before the last clears rows.
    Combo,       ///< Each piece clears one grey row.
    Tiling,      ///< The last piece of a perfect clear clears all its rows.
};
inline constexpr std::size_t tacticCount = static_cast<std::size_t>(Tactic::Tiling) + 1;

/// Returns the name that the command line uses, such as `save-for-last`.
std::string_view nameOf(Tactic tactic);

/// What a solution is about.
struct Idea {
    Tactic tactic = Tactic::LastPiece;
    /// The first piece that shows the tactic. If no single piece does, it is the last.
    PieceType piece = PieceType::T;

    friend bool operator==(Idea, Idea) = default;
};

/// Whether \a move, played \a from there toward \a task, shows \a tactic. Some tactics show only in a whole solution,
/// and no move has those.
bool isCaseOf(Tactic tactic, const Task& task, const TaskProgress& from, const Placement& move);

/// Returns the most telling idea of \a solution, which finishes \a tasks \a from there with the pieces of \a supply.
/// There is one exactly if all that is left to do is a puzzle's task: a perfect clear, a T-spin or a dig.
std::optional<Idea> ideaOf(std::span<const Task> tasks, TaskProgress from, const solver::Supply& supply,
                           const Solution& solution);

} // namespace fangkuai::exercises
