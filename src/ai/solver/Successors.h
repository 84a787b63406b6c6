#pragma once

#include "ai/moves/Plan.h"
#include "ai/solver/Gaps.h"

namespace fangkuai::solver {

enum class Tucks : std::uint8_t { Barred, Allowed };

/// One placement, and what it leaves.
struct Successor {
    Gaps rest{};
    Piece piece{};
    /// The piece can fall straight there.
    bool isDrop = false;
    /// The lower, the likelier it is to lead to a perfect clear.
    int cost = 0;
};

/// Lists steps, and keeps the latest lists: the queues of a pattern come to the same gaps again and again.
class SuccessorFinder {
public:
    /// \a listsKept is a power of two.
    explicit SuccessorFinder(std::size_t listsKept) : lists_(listsKept) {}

    /// Each place among the \a gaps that a piece can reach, unless what it leaves does not split into fours. They last
    /// until the next call.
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

/// \a step with the spin of a route that makes it in a real game. None if the limit on moves before a lock forbids all.
std::optional<Placement> playable(Gaps gaps, const Successor& successor);

} // namespace fangkuai::solver
