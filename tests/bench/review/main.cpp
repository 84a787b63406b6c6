// Whether the coach's verdict follows the quality of play, and what it costs.
// A planted error puts the computer's piece a column or a turn from where it meant it. Accuracy must fall strictly as
// more are planted, from 95 or more. In Ultra, tidy play must come 10 points or more below play for score, in accuracy
// and in outlook.
#include "ai/bot/Beginner.h"
#include "ai/bot/Blunder.h"
#include "ai/coach/RecordedTurn.h"
#include "ai/coach/Review.h"
#include "ai/people/Model.h"
#include "data/content/OpenerBook.h"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <thread>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using coach::Review;

namespace {

constexpr int games = 3;
constexpr int pieces = 100;
constexpr bot::Pace pace{600ms};

Player computerFor(Aim aim, int nodes = bot::defaultNodes)
{
    return Player::withSkill({{nodes}, pace}, aim);
}

/// Means over some games.
struct Figures {
    double accuracy = 0;
    double outlook = 0;
    double spinClears = 0;
    int moves = 0;
    int mistakes = 0;
    int certain = 0;
};

Figures figuresOf(GameKind kind, const Player& player)
{
    Figures figures;
    for (int seed = 1; seed <= games; ++seed) {
        const Replay replay = gameOfKind(kind, player, seed, pieces);
        const Review review = coach::reviewOf(replay, content::openerIndex()).value();
        figures.accuracy += review.summary.accuracy / double{games};
        for (const Review::Moment& moment : review.moments)
            figures.outlook += moment.outlook / static_cast<double>(games * review.moments.size());
        coach::forEachTurn(replay, [&](const coach::RecordedTurn& turn) {
            figures.spinClears += turn.clear.rows > 0 && turn.clear.spin == Spin::Full ? 1.0 / games : 0;
        });
        figures.moves += review.summary.moves;
        figures.mistakes += static_cast<int>(review.mistakes.size());
        figures.certain += static_cast<int>(std::ranges::count(review.mistakes, true, &coach::Mistake::isCertain));
    }
    return figures;
}

bool verdictOn(bool holds)
{
    std::puts(holds ? "" : "  FALLS SHORT");
    return holds;
}

bool benchErrors(std::span<const GameInfo> infos)
{
    constexpr double leastOfItsOwn = 95;
    std::puts("Accuracy (mistakes in 100 moves) by the share of planted errors");
    std::printf("%-10s%12s%12s%12s%12s\n", "game", "0 %", "5 %", "15 %", "30 %");
    bool allHold = true;
    for (const GameInfo& info : infos) {
        std::printf("%-10s", info.name.data());
        std::vector<double> accuracies;
        for (const int percent : {0, 5, 15, 30}) {
            const Figures figures = figuresOf(info.kind, slippingIn(percent, computerFor(info.aim)));
            accuracies.push_back(figures.accuracy);
            std::printf("%7.1f (%2.0f)", figures.accuracy, 100.0 * figures.mistakes / figures.moves);
        }
        allHold &= verdictOn(accuracies.front() >= leastOfItsOwn
                             && std::ranges::adjacent_find(accuracies, std::less_equal()) == accuracies.end());
    }
    return allHold;
}

bool benchDropping(std::span<const GameInfo> infos)
{
    constexpr int most = 15;
    std::puts("The highest accuracy of dropping every piece where it appears, in 20 games");
    bool allHold = true;
    for (const GameInfo& info : infos) {
        int highest = 0;
        for (int seed = 1; seed <= 20; ++seed) {
            const Replay replay = gameOfKind(info.kind, neverSteering(pace), seed, pieces);
            highest = std::max(highest, coach::reviewOf(replay, content::openerIndex()).value().summary.accuracy);
        }
        std::printf("%-10s%7d", info.name.data(), highest);
        allHold &= verdictOn(highest <= most);
    }
    return allHold;
}

bool benchSlipsOf(const char* who, GameKind kind, const Player& sound)
{
    constexpr int piecesApart = 12;
    std::ptrdiff_t planted = 0;
    std::ptrdiff_t flagged = 0;
    std::ptrdiff_t caught = 0;
    for (int seed = 1; seed <= 60; ++seed) {
        std::vector<int> slips;
        const Replay replay = gameOfKind(kind, sealingBySlips(piecesApart, sound, slips), seed, pieces);
        const Review review = coach::reviewOf(replay, content::openerIndex()).value();
        planted += std::ranges::count_if(slips, [&](int number) { return number <= review.summary.moves; });
        for (const coach::Mistake& mistake : review.mistakes) {
            const std::ptrdiff_t isPlanted = std::ranges::count(slips, mistake.pieceNumber);
            flagged += isPlanted;
            caught += mistake.isSlip ? isPlanted : 0;
        }
    }
    std::printf("%-10s%-10s%10td%10td%10td", infoOf(kind).name.data(), who, planted, flagged, caught);
    return verdictOn(10 * caught >= 9 * planted);
}

bool benchSlips(std::span<const GameInfo> infos)
{
    std::puts("Planted slips that seal a cell");
    std::printf("%-10s%-10s%10s%10s%10s\n", "game", "player", "planted", "flagged", "as slips");
    const Player person{
        [](const Position& position) { return people::likeliestMove(position, people::Strength::Regular); }, pace};
    bool allHold = true;
    for (const GameInfo& info : infos) {
        if (info.kind == GameKind::Practice || info.kind == GameKind::Custom || info.rules->frames() != nullptr)
            continue;
        allHold &= benchSlipsOf("computer", info.kind, computerFor(info.aim, 2'000));
        if (valuesSpins(info.aim))
            allHold &= benchSlipsOf("people", info.kind, person);
    }
    return allHold;
}

bool benchUltra()
{
    constexpr double wellBelow = 10;
    const auto measure = [](const char* style, Aim aim) {
        const Figures figures = figuresOf(GameKind::Ultra, computerFor(aim));
        std::printf("Ultra, %s: %.1f T-spins a game, accuracy %.1f, mean outlook %.1f\n", style, figures.spinClears,
                    figures.accuracy, figures.outlook);
        return figures;
    };
    const Figures spinning = measure("for score", infoOf(GameKind::Ultra).aim);
    const Figures tidy = measure("tidy", Aim::StackCleanly);
    return verdictOn(tidy.accuracy + wellBelow <= spinning.accuracy && tidy.outlook + wellBelow <= spinning.outlook);
}

bool benchBeginner(std::span<const GameInfo> infos)
{
    constexpr double mostCpuSeconds = 0.5;
    std::printf("A simulated beginner, for 100 pieces, on %u cores\n", std::thread::hardware_concurrency());
    std::printf("%-10s%10s%10s%10s%10s%10s\n", "game", "accuracy", "mistakes", "certain", "CPU s", "wall s");
    bool allHold = true;
    for (const GameInfo& info : infos) {
        const Replay replay = gameOfKind(info.kind, {beginner(1).choose, pace}, 1, pieces);
        const std::clock_t cpuBefore = std::clock();
        const auto before = std::chrono::steady_clock::now();
        const Review review = coach::reviewOf(replay, content::openerIndex()).value();
        const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - before;
        const double scale = 100.0 / review.summary.moves;
        const double cpu = scale * static_cast<double>(std::clock() - cpuBefore) / CLOCKS_PER_SEC;
        const auto certain = std::ranges::count(review.mistakes, true, &coach::Mistake::isCertain);
        std::printf("%-10s%10d%10.0f%10.0f%10.2f%10.2f", info.name.data(), review.summary.accuracy,
                    scale * static_cast<double>(review.mistakes.size()), scale * static_cast<double>(certain), cpu,
                    scale * wall.count());
        allHold &= verdictOn(cpu < mostCpuSeconds);
    }
    return allHold;
}

} // namespace

int main(int argc, char** argv)
{
    const std::string_view part = argc > 1 ? argv[1] : "all";
    const std::optional<GameKind> kind = argc > 2 ? gameNamed(argv[2]) : std::nullopt;
    const std::span<const GameInfo> infos = kind ? std::span(&infoOf(*kind), 1) : allGames();
    const std::array<std::pair<std::string_view, std::function<bool()>>, 5> parts{{
        {"errors", [&] { return benchErrors(infos); }},
        {"dropping", [&] { return benchDropping(infos); }},
        {"slips", [&] { return benchSlips(infos); }},
        {"ultra", benchUltra},
        {"beginner", [&] { return benchBeginner(infos); }},
    }};
    const auto isAsked = [&](const auto& some) { return part == "all" || part == some.first; };
    if (argc > 3 || (argc > 2 && !kind) || std::ranges::none_of(parts, isAsked)) {
        std::fputs("usage: bench-review [all | errors | dropping | slips | ultra | beginner [GAME]]\n", stderr);
        return 2;
    }
    bool allHold = true;
    for (const auto& some : parts)
        allHold &= !isAsked(some) || some.second();
    return allHold ? 0 : 1;
}
