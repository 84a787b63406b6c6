#include "ai/solver/GapSearch.h"

#include <algorithm>

namespace fangkuai::solver {
namespace {

/// Packs all of \a state but its gaps into a key. If it cannot, it returns a key that is too large for a Memo to keep.
std::uint64_t keyOf(const GapState& state)
{
    const std::uint64_t pieces = state.pieces.key();
    return state.canHold && pieces >> Memo::keyBits == 0 ? pieces << 2 | state.tucks : ~std::uint64_t{0};
}

/// More rows give more ways to tear a piece, so the Tiler takes longer and rules out less.
bool isWorthTiling(const GapState& state)
{
    static constexpr std::array mostPiecesByRows{0, 10, 10, 10, 10, 7, 7, 5, 5};
    const int rows = heightOf(state.gaps.rows());
    return state.gaps.pieces() <= mostPiecesByRows[rows];
}

} // namespace

template <class Test>
bool GapSearch::anySuccessor(const GapState& state, Test succeeds)
{
    const auto& [gaps, pieces, canHold, tucks] = state;
    const std::size_t first = successors_.size();
    for (int choice = 0; choice < (canHold ? pieces.choices() : 1); ++choice) {
        const auto& successors =
            finder_.successorsOf(gaps, pieces[choice], tucks == 0 ? Tucks::Barred : Tucks::Allowed);
        successors_.insert(successors_.end(), successors.begin(), successors.end());
    }

    bool found = false;
    for (std::size_t index = first; index < successors_.size() && !found; ++index) {
        // Picking the cheapest each time beats sorting, as the first often succeeds.
        const auto next = successors_.begin() + static_cast<std::ptrdiff_t>(index);
        std::iter_swap(next, std::ranges::min_element(next, successors_.end(), {}, &Successor::cost));
        const Successor successor = *next;
        found = succeeds(successor,
                         GapState{.gaps = successor.rest,
                                  .pieces = pieces.after(successor.piece.type == pieces[0] ? 0 : 1),
                                  .tucks = successor.isDrop || tucks == GapState::anyTucks ? tucks : tucks - 1});
    }
    successors_.resize(first);
    return found;
}

bool GapSearch::isSolvable(const GapState& state)
{
    const Gaps gaps = state.gaps;
    if (gaps.isEmpty())
        return true;
    const std::uint64_t key = keyOf(state);
    if (const std::optional<bool> known = memo_.find(gaps, key))
        return *known;
    if (!effort_.spend() || (isWorthTiling(state) && !tiler_.canFill(gaps, Stock(state.pieces))))
        return false;
    return memo_.keep(gaps, key,
                      anySuccessor(state, [this](const Successor&, const GapState& rest) { return isSolvable(rest); }));
}

std::optional<Solution> GapSearch::findSolution(const GapState& state)
{
    if (state.gaps.isEmpty())
        return Solution();
    std::optional<Solution> solution;
    anySuccessor(state, [&](const Successor& successor, const GapState& rest) {
        const auto placement = isSolvable(rest) ? finder_.playable(state.gaps, successor) : std::nullopt;
        solution = placement ? findSolution(rest) : std::nullopt;
        if (solution)
            solution->insert(solution->begin(), *placement);
        return solution.has_value();
    });
    return solution;
}

} // namespace fangkuai::solver
