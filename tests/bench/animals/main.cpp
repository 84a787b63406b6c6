// Whether the twelve animals make a ladder, play like people, and are as strong as the levels whose place they took. It
// repeats exactly. The animals were tuned on other seeds than these.
#include "ai/bot/Beginner.h"

#include <cstdio>
#include <future>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

constexpr int rounds = 100;
/// Two strong players can cancel each other's attacks for very long. A round that reaches this time is nobody's win.
constexpr auto longestRound = 30min;

/// What one side did in some rounds.
struct Side {
    int wins = 0;
    double pieces = 0;
    double attack = 0;
    std::chrono::duration<double> time{};

    Side& operator+=(const Side& other)
    {
        wins += other.wins;
        pieces += other.pieces;
        attack += other.attack;
        time += other.time;
        return *this;
    }
};

using Entrant = std::function<Contender(int seed)>;

Entrant entrantAs(const Contender& contender)
{
    return [contender](int /*seed*/) { return contender; };
}

/// Each player has each seat in half of the rounds, and the two halves are played at once.
std::array<Side, 2> play(const Entrant& one, const Entrant& other)
{
    const auto playHalf = [&](Seat seat) {
        std::array<Side, 2> sides;
        for (int seed = 1 + static_cast<int>(indexOf(seat)); seed <= rounds; seed += 2) {
            Playthrough playthrough(Setup::of(GameKind::Versus, seed));
            const Match& match = playthrough.match();
            playInTime(playthrough,
                       seat == Seat::First ? std::vector{one(seed), other(seed)} : std::vector{other(seed), one(seed)},
                       [](const Match& each) { return each.isBetweenRounds() || each.now() >= longestRound; });
            for (const Seat each : allSeats) {
                const Tally& tally = match.game(each).tally();
                sides[each == seat ? 0 : 1] +=
                    {match.roundsWon(each), 1.0 * tally.pieces, 1.0 * tally.attack, match.now()};
            }
        }
        return sides;
    };
    auto second = std::async(std::launch::async, playHalf, Seat::Second);
    std::array<Side, 2> sides = playHalf(Seat::First);
    const std::array<Side, 2> others = second.get();
    sides[0] += others[0];
    sides[1] += others[1];
    return sides;
}

/// The least and the most that the people of the public replays showed, among those with such an attack a minute.
struct Band {
    Range<double> attackAMinute;
    Range<double> piecesASecond;
    Range<double> attackAPiece;
};

constexpr std::array<Band, 4> bands{{{{12, 25}, {0.64, 1.07}, {0.29, 0.48}},
                                     {{25, 35}, {1.07, 1.54}, {0.29, 0.47}},
                                     {{35, 55}, {1.10, 1.71}, {0.41, 0.66}},
                                     {{55, 119}, {1.35, 2.33}, {0.59, 0.91}}}};

bool verdictOn(bool holds)
{
    std::puts(holds ? "" : "  FALLS SHORT");
    std::fflush(stdout);
    return holds;
}

bool benchLadder()
{
    const Side pig = play(beginner, entrantAs(Animal::Pig))[1];
    std::printf("The simulated beginner beats the pig in %d of %d rounds, of %.0f s each", rounds - pig.wins, rounds,
                pig.time.count() / rounds);
    bool allHold = verdictOn(10 * pig.wins <= rounds);

    std::array<Side, allAnimals.size()> totals;
    for (std::size_t rung = 1; rung < allAnimals.size(); ++rung) {
        const auto [upper, lower] = play(entrantAs(allAnimals[rung]), entrantAs(allAnimals[rung - 1]));
        totals[rung] += upper;
        totals[rung - 1] += lower;
        std::printf("%-8s beats %-8s in %d, and loses %d", nameOf(allAnimals[rung]).data(),
                    nameOf(allAnimals[rung - 1]).data(), upper.wins, lower.wins);
        // This holds the wins between 60 and 85, whoever would have won the rounds that were cut off.
        allHold &= verdictOn(upper.wins >= 60 && lower.wins >= 15);
    }

    std::printf("%-8s%18s%18s%18s\n", "animal", "attack a minute", "pieces a second", "attack a piece");
    for (const Animal animal : allAnimals) {
        const auto& [wins, pieces, attack, time] = totals[indexOf(animal)];
        const double perMinute = 60 * attack / time.count();
        const double speed = pieces / time.count();
        const double perPiece = attack / pieces;
        std::printf("%-8s%18.1f%18.2f%18.2f", nameOf(animal).data(), perMinute, speed, perPiece);
        allHold &= verdictOn(std::ranges::all_of(bands, [&](const Band& band) {
            return !band.attackAMinute.contains(perMinute)
                || (band.piecesASecond.contains(speed) && band.attackAPiece.contains(perPiece));
        }));
    }
    return allHold;
}

/// Wins that were stored against these levels count as wins against their animals. Level 5 is the dragon itself.
bool benchLevels()
{
    const std::array<bot::Skill, 4> levels{{
        {{.nodes = 100, .previews = 0, .carelessness = 1300}, {2200ms, true}, Aim::Survive},
        {{.nodes = 100, .previews = 0, .carelessness = 300}, {1400ms, true}, Aim::StackCleanly},
        {{.nodes = 1'000, .previews = 1, .carelessness = 150}, {950ms, true}},
        {{.nodes = 5'000, .previews = 3}, {600ms, true}},
    }};
    bool allHold = true;
    for (int level = 1; const bot::Skill& skill : levels) {
        const Animal animal = animalNumbered(level).value();
        const int wins = play(entrantAs(animal), entrantAs(Player::withSkill(skill, Aim::Attack)))[0].wins;
        std::printf("%-8s beats release 1.1's level %d in %d", nameOf(animal).data(), level++, wins);
        allHold &= verdictOn(Range<int>{35, 65}.contains(wins));
    }
    return allHold;
}

} // namespace

int main(int argc, char** argv)
{
    const std::string_view part = argc > 1 ? argv[1] : "all";
    if (argc > 2 || (part != "all" && part != "ladder" && part != "levels")) {
        std::fputs("usage: bench-animals [all | ladder | levels]\n", stderr);
        return 2;
    }
    const std::array results{part == "levels" || benchLadder(), part == "ladder" || benchLevels()};
    return std::ranges::count(results, false) == 0 ? 0 : 1;
}
