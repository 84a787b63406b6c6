#include "ai/solver/Search.h"

#include <algorithm>

namespace fangkuai::solver {
namespace {

/// All of \a problem but its gaps, or a key too large to be kept.
std::uint64_t keyOf(const Problem& problem)
{
    const std::uint64_t pieces = problem.pieces.key();
    return problem.canHold && pieces >> Memo::keyBits == 0 ? pieces << 2 | problem.tucks : ~std::uint64_t{0};
}

/// The more rows, the more ways to tear a piece: the jigsaw then takes longer and rules out less.
bool isWorthTiling(const Problem& problem)
{
    static constexpr std::array mostPiecesByRows{0, 10, 10, 10, 10, 7, 7, 5, 5};
    const int rows = heightOf(problem.gaps.rows());
    return problem.gaps.pieces() <= mostPiecesByRows[rows];
}

} // namespace

template <class Test>
bool Search::anyStep(const Problem& problem, Test succeeds)
{
    const auto& [gaps, pieces, canHold, tucks] = problem;
    const std::size_t first = steps_.size();
    for (int choice = 0; choice < (canHold ? pieces.choices() : 1); ++choice) {
        const auto& steps = finder_.stepsOf(gaps, pieces[choice], tucks == 0 ? Reach::Drops : Reach::Anywhere);
        steps_.insert(steps_.end(), steps.begin(), steps.end());
    }

    bool found = false;
    for (std::size_t index = first; index < steps_.size() && !found; ++index) {
        // Picking beats sorting, as the first often succeeds.
        const auto next = steps_.begin() + static_cast<std::ptrdiff_t>(index);
        std::iter_swap(next, std::ranges::min_element(next, steps_.end(), {}, &Successor::cost));
        const Successor step = *next;
        found = succeeds(step,
                         Problem{.gaps = step.rest,
                                 .pieces = pieces.after(step.piece.type == pieces[0] ? 0 : 1),
                                 .tucks = step.isDrop || tucks == Problem::anyTucks ? tucks : tucks - 1});
    }
    steps_.resize(first);
    return found;
}

bool Search::isSolvable(const Problem& problem)
{
    const Gaps gaps = problem.gaps;
    if (gaps.isEmpty())
        return true;
    const std::uint64_t key = keyOf(problem);
    if (const std::optional<bool> known = memo_.find(gaps, key))
        return *known;
    if (!effort_.spend() || (isWorthTiling(problem) && !tiler_.canFill(gaps, Stock(problem.pieces))))
        return false;
    return memo_.keep(gaps, key,
                      anyStep(problem, [this](const Successor&, const Problem& rest) { return isSolvable(rest); }));
}

std::optional<Solution> Search::findLine(const Problem& problem)
{
    if (problem.gaps.isEmpty())
        return Solution();
    std::optional<Solution> line;
    anyStep(problem, [&](const Successor& step, const Problem& rest) {
        const auto placement = isSolvable(rest) ? playable(problem.gaps, step) : std::nullopt;
        line = placement ? findLine(rest) : std::nullopt;
        if (line)
            line->insert(line->begin(), *placement);
        return line.has_value();
    });
    return line;
}

} // namespace fangkuai::solver
