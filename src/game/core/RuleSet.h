#pragma once

#include <cstdint>

namespace fangkuai {

struct Rules;

/// Says which rules a game has. It is a small value that can be compared, stored and sent, and it leads to the tables
/// of those Rules as an iterator leads to an element.
struct RuleSet {
    enum class Base : std::uint8_t { Classic, Basic, Modern, Console, Master, League, ChainedLeague };

    Base base = Base::Modern;
    /// How many of the base's previews are not shown.
    std::uint8_t hiddenPreviews = 0;
    bool barsHold = false;

    /// Returns the set with all the previews and the hold that its base has.
    [[nodiscard]] constexpr RuleSet whole() const { return {base}; }
    /// Whether the base is Modern or one of the League sets, which all have the same pieces, bags and keys.
    [[nodiscard]] constexpr bool isLikeModern() const { return base == Base::Modern || base >= Base::League; }
    /// Only rules that are like Modern can hide previews or bar the hold.
    [[nodiscard]] bool isValid() const;

    /// The set must be valid. Its rules last as long as the program.
    const Rules& operator*() const;
    const Rules* operator->() const { return &**this; }

    friend constexpr bool operator==(RuleSet, RuleSet) = default;
};

namespace rulesets {

inline constexpr RuleSet classic{RuleSet::Base::Classic};
inline constexpr RuleSet basic{RuleSet::Base::Basic};
inline constexpr RuleSet modern{RuleSet::Base::Modern};
inline constexpr RuleSet console{RuleSet::Base::Console};
inline constexpr RuleSet master{RuleSet::Base::Master};
inline constexpr RuleSet league{RuleSet::Base::League};
/// League as many online rooms play it: only a T spins, and a long back-to-back adds to each attack and has no surge.
/// It is not offered, and serves games that were imported.
inline constexpr RuleSet chainedLeague{RuleSet::Base::ChainedLeague};

} // namespace rulesets

} // namespace fangkuai
