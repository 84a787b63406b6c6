#pragma once

#include "ai/bot/Search.h"
#include "ai/bot/SurfaceReach.h"

namespace fangkuai::bot {

/// Search's counterpart for a position with a frame state. A move is worth what it earns and the best places for the
/// next two pieces, or one on a small budget. For a piece that is not in sight it takes the mean over all seven.
class FrameSearch final : public Search {
public:
    FrameSearch(const Position& position, const Evaluation& evaluation);

    /// Every placement that the position's hands can reach.
    [[nodiscard]] std::vector<Candidate> candidates() const override;
    /// None if there is no candidate, or when stopped. It follows at least one candidate, however few the \a nodes.
    /// The line goes on through all the previews, with places that SurfaceReach expects to be in reach.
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
