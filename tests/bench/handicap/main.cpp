// How often the weaker of two animals wins a round, without and with the step that is to make them even. It
// repeats exactly.
#include "ai/bot/EvenMatches.h"
#include "ai/bot/SelfPlay.h"

#include <cstdio>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

constexpr int rounds = 100;
/// The steps were chosen on other seeds than these.
constexpr std::uint64_t firstSeed = 2001;

int winsOfWeaker(bot::EvenMatch pair, std::optional<Handicap> handicap)
{
    int wins = 0;
    for (std::uint64_t seed = firstSeed; seed < firstSeed + rounds; ++seed)
        wins += winnerOfRound(pair.weaker, pair.stronger, seed, handicap) == Seat::First ? 1 : 0;
    return wins;
}

} // namespace

int main()
{
    std::printf("Rounds of %d that the weaker animal wins\nanimals          step  without  with\n", rounds);
    for (const bot::EvenMatch even : bot::evenMatches) {
        std::printf("%-5s v %-8s%5d %8d %5d\n", nameOf(even.weaker).data(), nameOf(even.stronger).data(), even.step,
                    winsOfWeaker(even, {}), winsOfWeaker(even, Handicap{Seat::First, even.step}));
        std::fflush(stdout);
    }
}
