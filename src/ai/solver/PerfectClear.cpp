#include "ai/solver/PerfectClear.h"

#include "ai/solver/GapSearch.h"

#include <algorithm>

namespace fangkuai::solver {
namespace {

/// Returns a solution with the fewest tucks and spins, if that is two at most and it is found soon.
std::optional<Solution> findEasySolution(RuleSet rules, GapState state, const std::stop_token& stop,
                                         std::int64_t positions)
{
    constexpr std::int64_t soon = 50'000;
    Effort effort(std::min(positions, soon), stop);
    GapSearch search(rules, effort);
    for (state.tucks = 0; state.tucks < GapState::anyTucks; ++state.tucks) {
        if (std::optional<Solution> solution = search.findSolution(state))
            return solution;
    }
    return std::nullopt;
}

} // namespace

std::optional<int> piecesToFill(const Board& board, int rows)
{
    constexpr int cellsInPiece = std::tuple_size_v<Cells>;
    int gaps = rows * Board::width;
    for (int y = 0; y < rows; ++y)
        gaps -= countBits(board.rowMask(y));
    const bool fills = board.stackHeight() <= rows && gaps % cellsInPiece == 0;
    return fills ? std::optional(gaps / cellsInPiece) : std::nullopt;
}

std::optional<Solution> findPerfectClear(RuleSet rules, const Field& field, const Supply& supply, int rows,
                                         const std::stop_token& stop, std::int64_t positions)
{
    const std::optional<Gaps> gaps = Gaps::toFill(field, rows);
    if (!gaps || supply.size() < gaps->pieces())
        return std::nullopt;

    std::vector<PieceType> types = supply.queue;
    if (supply.held)
        types.insert(types.begin() + (types.empty() ? 0 : 1), *supply.held);
    types.resize(std::min(supply.size(), gaps->pieces() + 1));
    const GapState state{*gaps, Pieces(types), supply.canHold};
    Effort effort(positions, stop);
    GapSearch search(rules, effort);
    if (!search.isSolvable(state))
        return std::nullopt;
    std::optional<Solution> easy = findEasySolution(rules, state, stop, positions);
    return easy ? easy : search.findSolution(state);
}

std::optional<Solution> findPerfectClear(RuleSet rules, const Field& field, const Supply& supply,
                                         const std::stop_token& stop)
{
    for (int rows = 1; rows <= mostRows; ++rows) {
        if (std::optional<Solution> solution = findPerfectClear(rules, field, supply, rows, stop))
            return solution;
    }
    return std::nullopt;
}

} // namespace fangkuai::solver
