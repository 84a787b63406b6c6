// How often the weaker of two computer levels wins a round, around the step that is to make them even. It repeats
// exactly.
#include "bot/SelfPlay.h"
#include "player/EvenMatches.h"

#include <cstdio>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

constexpr int rounds = 100;
/// The steps were chosen on others.
constexpr std::uint64_t firstSeed = 1001;

int winsOfWeaker(bot::EvenMatch levels, int step)
{
    const std::array players{opponentAt(levels.weaker), opponentAt(levels.stronger)};
    const auto handicap = step > 0 ? std::optional(Handicap{Seat::First, step}) : std::nullopt;
    int wins = 0;
    for (std::uint64_t seed = firstSeed; seed < firstSeed + rounds; ++seed)
        wins += winnerOfRound(players, seed, handicap) == Seat::First ? 1 : 0;
    return wins;
}

} // namespace

int main()
{
    std::printf("Rounds of %d that the weaker level wins\nlevels  step  none  one less  at it\n", rounds);
    for (const bot::EvenMatch even : bot::evenMatches) {
        std::printf("%d v %d  %5d %5d %9d %6d\n", even.weaker, even.stronger, even.step, winsOfWeaker(even, 0),
                    winsOfWeaker(even, even.step - 1), winsOfWeaker(even, even.step));
        std::fflush(stdout);
    }
}
