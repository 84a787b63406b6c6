#pragma once

#include "data/profile/PlayerId.h"
#include "game/core/Handicap.h"
#include "game/core/Handling.h"
#include "game/core/RuleSet.h"

#include <variant>

namespace fangkuai {

enum class Opponent : std::uint8_t { Computer, Friend, Remote };
inline constexpr std::array allOpponents{Opponent::Computer, Opponent::Friend, Opponent::Remote};

namespace sitters {
/// The player whose options these are.
using Self = std::monostate;
struct Guest {
    friend bool operator==(Guest, Guest) = default;
};
} // namespace sitters
/// Says who sits at one side when two people share the computer.
using Sitter = std::variant<sitters::Self, sitters::Guest, PlayerId>;

/// What was last chosen for one side of a match. Against the computer or over the network, the player has the left.
struct SeatChoice {
    enum class Speeds : std::uint8_t { AsInSettings, Relaxed, Standard, Fast, Custom };

    Sitter sitter{};
    /// The name that was last typed for a guest at this side.
    QString guestName{};
    Speeds speeds = Speeds::AsInSettings;
    /// The handling for Speeds::Custom. Only its DAS, ARR and soft drop are used.
    Handling custom{};
    Device device = Device::Keyboard;

    [[nodiscard]] Handling handlingGiven(const Handling& settings) const
    {
        const Handling usual{.dropGuard = settings.dropGuard};
        const std::array presets{settings, relaxedHandling, Handling(), fastHandling, custom};
        return speeds == Speeds::AsInSettings ? settings : usual.withSpeedsOf(presets[indexOf(speeds)]);
    }

    friend bool operator==(const SeatChoice&, const SeatChoice&) = default;
};

/// The rule sets that a player is offered wherever there is a choice.
inline constexpr std::array offeredRules{rulesets::modern, rulesets::league};

/// The number of rounds to win, the handicap and the rules of a match.
struct MatchTerms {
    static constexpr Range<int> roundsRange{1, 7};

    int rounds = 3;
    std::optional<Handicap> handicap{};
    RuleSet rules = rulesets::modern;
    bool handicapMoves = false;

    friend bool operator==(const MatchTerms&, const MatchTerms&) = default;
};

} // namespace fangkuai
