#pragma once

#include "game/core/Zodiac.h"

namespace fangkuai::bot {

/// Two of the computer's opponents, and the step of the handicap at which the weaker wins about half its rounds.
struct EvenMatch {
    Animal weaker{};
    Animal stronger{};
    int step = 0;
};

/// These were measured with `./dev bench handicap`.
inline constexpr std::array<EvenMatch, 4> evenMatches{{{Animal::Goat, Animal::Rat, 3},
                                                       {Animal::Rat, Animal::Rooster, 4},
                                                       {Animal::Goat, Animal::Rooster, 6},
                                                       {Animal::Rat, Animal::Monkey, 7}}};

} // namespace fangkuai::bot
