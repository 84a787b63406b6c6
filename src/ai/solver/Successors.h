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

/// Lists successors, and caches the latest lists, since the queues of a pattern come to the same gaps again and again.
class SuccessorFinder {
public:
    /// \a listsKept must be a power of two.
    explicit SuccessorFinder(std::size_t listsKept) : lists_(listsKept) {}

    /// Returns each place among the \a gaps that a piece can reach, unless what it leaves does not split into fours.
    /// The list is valid until the next call.
    const std::vector<Successor>& successorsOf(Gaps gaps, PieceType type, Tucks tucks);

private:
    struct List {
        Gaps gaps{};
        PieceType type = PieceType::I;
        Tucks tucks = Tucks::Barred;
        std::vector<Successor> successors{};
    };

    std::vector<List> lists_;
};

/// Returns the placement of \a successor with a spin that a real game can make, or nothing if the lock move limit
/// forbids every route.
std::optional<Placement> playable(Gaps gaps, const Successor& successor);

} // namespace fangkuai::solver
