#pragma once

#include "ai/moves/Field.h"
#include "ai/moves/InstantPlay.h"
#include "ai/solver/Effort.h"
#include "ai/solver/Supply.h"

#include <stop_token>

namespace fangkuai::solver {

inline constexpr int mostRows = 8;

/// Returns how many pieces fill the lowest \a rows of \a board exactly, or nothing if the stack is higher or no number
/// of pieces does.
std::optional<int> piecesToFill(const Board& board, int rows);

/// Returns placements that clear exactly \a rows rows and leave nothing, with no piece locking above the rows that are
/// still to be cleared. Pieces may be left over. Plain drops are preferred, and the same question always gets the same
/// answer. Returns nothing if there is no solution, if \a field has a full row, when stopped, or after looking at that
/// many \a positions. The \a rules must be like Modern, and are taken to have a hold.
std::optional<Solution> findPerfectClear(RuleSet rules, const Field& field, const Supply& supply, int rows,
                                         const std::stop_token& stop = {}, std::int64_t positions = Effort::unlimited);

/// Returns a perfect clear of the fewest rows, up to mostRows, that have one.
std::optional<Solution> findPerfectClear(RuleSet rules, const Field& field, const Supply& supply,
                                         const std::stop_token& stop = {});

} // namespace fangkuai::solver
