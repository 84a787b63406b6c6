#pragma once

#include "ai/coach/Proficiency.h"
#include "ai/people/Model.h"

namespace fangkuai::coach {

/// The moves that a player of some proficiency could find in one position, and how far they could think them through.
class Repertoire {
public:
    enum class Use : std::uint8_t {
        Always,
        /// The view sees only a few pieces. It shows that a better move was easy to find, but misjudges longer plans.
        NotForAccuracy,
        /// The view is that of another style of play. It may excuse a matter of taste, but no plain harm.
        NotForPlainHarm,
    };

    /// One sound way to think about the position.
    struct View {
        Aim aim;
        std::unique_ptr<bot::Search> search;
        int nodes = 0;
        Use use = Use::Always;
    };

    Repertoire(const Position& position, Aim aim, Proficiency proficiency);

    [[nodiscard]] const std::vector<bot::Candidate>& moves() const { return moves_; }
    /// Returns what is added to the value of \a plan, which is negative if it is odd or slow. The moves() have this
    /// bias.
    [[nodiscard]] int biasOf(const Plan& plan) const;
    /// Returns how much the bias takes from \a plan because few people would think of it.
    [[nodiscard]] int oddnessOf(const Plan& plan) const { return valuesSpins(aim_) ? -biasOf(plan) : 0; }
    /// Returns by what factor a loss of \a plan counts toward accuracy. It is above 1 for a move that casual players
    /// make more readily than strong ones, and below 1 for one that strong players prefer.
    [[nodiscard]] double weightOf(const Plan& plan) const;
    /// There is at least one view. Advice comes from the first.
    [[nodiscard]] const std::vector<View>& views() const { return views_; }

    /// Returns the most pieces that a perfect clear may take for such a player to see it.
    static std::size_t longestPerfectClear(Proficiency proficiency) { return indexOf(proficiency) + 1; }

private:
    void thinkInFrames(Proficiency proficiency);
    void thinkLikeABeginner();
    void thinkLikePeople(Proficiency proficiency);
    void thinkPlainly();

    void addView(Aim aim, std::size_t previews, int nodes, bot::Shortlist shortlist = {}, Use use = Use::Always);
    [[nodiscard]] std::vector<bot::Candidate> everyMove() const;
    /// Takes those of \a all moves that pass \a isKnown, or every one if none does.
    void takeMoves(std::vector<bot::Candidate> all, const std::function<bool(const Plan&)>& isKnown);
    [[nodiscard]] bool isPlain(const Plan& plan) const;

    Position position_;
    Aim aim_;
    std::vector<View> views_;
    std::vector<bot::Candidate> all_;
    std::vector<bot::Candidate> moves_;
};

} // namespace fangkuai::coach
