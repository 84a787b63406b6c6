#pragma once

#include "ai/solver/Effort.h"
#include "ai/solver/Memo.h"
#include "ai/solver/Stock.h"
#include "ai/solver/Tiling.h"

#include <functional>

namespace fangkuai::solver {

/// Answers an easier question than the search's: whether the pieces could fill the gaps like a jigsaw, in any order and
/// with no need to get there. A piece may be torn between its rows, because a row between them may be cleared first:
///
///     . S S
///     # # #      This row is cleared before the S locks.
///     S S .
///
/// Every perfect clear is such a tiling, so a "no" here spares the search.
class Tiler {
public:
    /// Returns whether to go on.
    using Visitor = std::function<bool(const Tiling&)>;

    explicit Tiler(Effort& effort, std::size_t mostBytes = Memo::usualBytes) : effort_(effort), memo_(mostBytes) {}

    /// \a gaps must split into fours.
    bool canFill(Gaps gaps, Stock stock);
    /// Visits each tiling of \a gaps whose rows can be cleared in some order. Returns false if \a visit has stopped it.
    bool forEachTiling(Gaps gaps, Stock stock, const Visitor& visit);

private:
    class ClearOrder;

    bool complete(Tiling& tiling, Gaps gaps, Stock stock, const ClearOrder& order, const Visitor& visit);

    Effort& effort_;
    Memo memo_;
};

} // namespace fangkuai::solver
