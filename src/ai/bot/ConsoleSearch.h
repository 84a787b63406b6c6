#pragma once

#include "ai/bot/ConsoleLookahead.h"
#include "ai/bot/Search.h"

namespace fangkuai::bot {

/// The search for Console. A move is worth the opposite of its cost, and the budget decides how many further pieces,
/// up to three, are placed to judge that.
class ConsoleSearch final : public Search {
public:
    /// A cautious search plays as it would at level 19, whatever the speed.
    enum class Temper : std::uint8_t { Exact, Cautious };

    explicit ConsoleSearch(const Position& position, Temper temper = Temper::Exact);

    static bool suits(const Position& position, Aim aim)
    {
        return position.rules == rulesets::console && aim == Aim::QuadsInReach;
    }

    /// Returns every placement that can be reached at the position's key speed.
    [[nodiscard]] std::vector<Candidate> candidates() const override;
    /// The plans of the result go on through all the previews, with placements that TapReach expects to be in reach.
    [[nodiscard]] std::optional<SearchResult> best(std::span<const Candidate> candidates, int nodes,
                                                   const std::stop_token& stop = {}) const override;

    /// Returns what a practised player aims at until they have taken in the preview: a place whose first presses keep
    /// the best moves for any preview in reach. Returns nothing if the piece has no room.
    [[nodiscard]] std::optional<Plan> blindPlan(int nodes) const;

private:
    Position position_;
    Field field_;
    ConsolePhase phase_;
};

} // namespace fangkuai::bot
