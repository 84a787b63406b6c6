#pragma once

#include "ai/moves/Field.h"
#include "ai/moves/Taps.h"
#include "ai/solver/Effort.h"
#include "ai/solver/Supply.h"

#include <stop_token>

namespace fangkuai::solver {

inline constexpr int mostRows = 8;

/// A line that clears exactly \a rows rows and leaves nothing, with no piece locking above those that are still to be
/// cleared. Pieces may be left over. None if there is none, or when stopped. A field with a full row has
/// none. Lines of plain drops are preferred, and the same question always gets the same line.
/// It also gives up after looking at that many \a positions.
std::optional<Solution> findPerfectClear(const Field& field, const Supply& supply, int rows,
                                         const std::stop_token& stop = {}, std::int64_t positions = Effort::unlimited);

/// The same, of the fewest rows, up to mostRows, that have one.
std::optional<Solution> findPerfectClear(const Field& field, const Supply& supply, const std::stop_token& stop = {});

} // namespace fangkuai::solver
