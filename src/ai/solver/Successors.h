#pragma once

#include "ai/moves/Plan.h"
#include "ai/solver/Gaps.h"

namespace fangkuai::solver {

enum class Tucks : std::uint8_t { Barred, Allowed };

/// One placement, and what it leaves.
struct Successor {
    Gaps rest{};
    Piece piece{};
    /// Whether the piece can fall straight to its place.
    bool isDrop = false;
    /// The lower the cost, the likelier the placement is to lead to a perfect clear.
    int cost = 0;
};

/// Returns the cells of a \a piece that lies within the rows of Gaps.
Gaps cellsOf(const Piece& piece);

/// Lists successors, and caches the latest lists, since the queues of a pattern come to the same gaps again and again.
class SuccessorFinder {
public:
    /// The \a rules must be like Modern, and \a listsKept a power of two.
    SuccessorFinder(RuleSet rules, std::size_t listsKept) : rules_(rules), lists_(listsKept) {}

    /// Returns each place among the \a gaps that a piece can reach, unless what it leaves does not split into fours.
    /// The list is valid until the next call.
    const std::vector<Successor>& successorsOf(Gaps gaps, PieceType type, Tucks tucks);
    /// Returns the placement of \a successor with a spin that a real game can make, or nothing if the lock move limit
    /// forbids every route.
    [[nodiscard]] std::optional<Placement> playable(Gaps gaps, const Successor& successor) const;

private:
    struct List {
        Gaps gaps{};
        PieceType type = PieceType::I;
        Tucks tucks = Tucks::Barred;
        std::vector<Successor> successors{};
    };

    RuleSet rules_;
    std::vector<List> lists_;
};

} // namespace fangkuai::solver
