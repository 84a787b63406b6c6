#pragma once

#include "ai/bot/Search.h"
#include "ai/bot/SurfaceReach.h"

namespace fangkuai::bot {

/// The search by weights for games that count frames. A move is worth what it earns, plus the best placements of the
/// next two pieces, or of one on a small budget. For a piece that is not in sight, it takes the mean over all seven.
class FrameSearch final : public Search {
public:
    FrameSearch(const Position& position, const Evaluation& evaluation);

    /// Returns every placement that can be reached at the position's key speed.
    [[nodiscard]] std::vector<Candidate> candidates() const override;
    /// The plans of the result go on through all the previews, with placements that SurfaceReach expects to be in
    /// reach.
    [[nodiscard]] std::optional<SearchResult> best(std::span<const Candidate> candidates, int nodes,
                                                   const std::stop_token& stop = {}) const override;

private:
    Position position_;
    SurfaceReach reach_;
    Evaluation evaluation_;
};

/// Locks \a piece into \a state, and returns what that did.
LockResult lockInto(BoardState& state, const Rules& rules, const Piece& piece);

} // namespace fangkuai::bot
