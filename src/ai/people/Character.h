#pragma once

#include "ai/bot/Skill.h"
#include "ai/people/Strength.h"

namespace fangkuai::people {

/// How an opponent plays who is within the range of people.
struct Manner {
    Strength strength = Strength::Regular;
    /// How many of the model's likeliest moves it weighs for each piece.
    int moves = 1;
    /// What a surprise of 100 takes from the value of a move. The higher it is, the more it plays by habit alone.
    int reluctance = 0;
    /// Whether it plays only to dig, for as long as it has garbage.
    bool digsFirst = false;
    /// One piece in this many lands a key away from where it was meant. With 0, none does.
    int piecesForEachSlip = 0;
};

/// How much better or worse than usual an opponent's best and worst rounds are, in percent. If the speed's is
/// negative, the bad rounds are the hasty ones.
struct Swing {
    int speed = 0;
    int care = 0;
};

/// One of the computer's opponents.
struct Character {
    bot::Skill skill{};
    /// Without a manner it plays as the computer does, at an even pace.
    std::optional<Manner> manner{};
    Swing swing{};

    /// Returns the character as it plays one round. Like anyone it has good rounds and bad, and \a seed decides which.
    [[nodiscard]] Character inRound(std::uint64_t seed) const;
};

struct Decision {
    Plan plan{};
    bot::Pace pace{};
};

/// Returns the move of \a character in a game for \a aim, and the time that it takes over it. Returns nothing when
/// stopped. The same arguments always give the same decision.
std::optional<Decision> decide(const Position& position, Aim aim, const Character& character,
                               const std::stop_token& stop = {});

} // namespace fangkuai::people
