#pragma once

#include <array>

namespace fangkuai::bot {

/// Two of the computer's levels, and the step of the handicap at which the weaker wins about half its rounds.
struct EvenMatch {
    int weaker = 0;
    int stronger = 0;
    int step = 0;
};

/// These were measured with `./dev bench handicap`.
inline constexpr std::array<EvenMatch, 4> evenMatches{{{2, 3, 3}, {2, 4, 6}, {1, 2, 7}, {1, 3, 9}}};

} // namespace fangkuai::bot
