#include "game/core/Catalog.h"

#include "game/core/Grade.h"

#include <algorithm>
#include <cassert>

namespace fangkuai {
namespace {

using namespace std::chrono_literals;

constexpr goals::WinRounds bestOfFive{3};

MedalFigures within(Millis bronze, Millis silver, Millis gold, Millis jade, Millis diamond)
{
    return {bronze.count(), silver.count(), gold.count(), jade.count(), diamond.count()};
}

/// No grade lies above the one for jade.
MedalFigures grades(Grade bronze, Grade silver, Grade gold, Grade jade)
{
    return {static_cast<int>(bronze), static_cast<int>(silver), static_cast<int>(gold), static_cast<int>(jade)};
}

Variant endless(const MedalFigures& medals)
{
    return {Variant::endless, goals::Survive{}, medals};
}

Variant lines(int count, const MedalFigures& medals)
{
    return {count, goals::ClearLines{count}, medals};
}

Variant dig(int rows, const MedalFigures& medals)
{
    return {rows, goals::DigRows{rows}, medals};
}

/// All of the computer's opponents share one set of medals, whose figures are the numbers of the five to beat.
std::vector<Variant> matches()
{
    std::vector<Variant> variants;
    variants.reserve(allAnimals.size() + 1);
    for (const Animal animal : allAnimals)
        variants.push_back(
            {numberOf(animal), bestOfFive, MedalFigures{1, 2, 3, 4, 5}, {Occupant::Kind::Computer, animal}});
    variants.push_back({Variant::twoPeople, bestOfFive, std::nullopt, {Occupant::Kind::Local}});
    return variants;
}

} // namespace

const Variant* GameInfo::variant(int number) const
{
    const auto found = std::ranges::find(variants, number, &Variant::number);
    return found != variants.end() ? &*found : nullptr;
}

std::optional<Millis> GameInfo::usualInterval() const
{
    if (!adjustableInterval)
        return std::nullopt;
    return std::chrono::floor<Millis>(rules->continuous()->rowTime(levels.least));
}

std::span<const GameInfo> allGames()
{
    // The medals are set from what `./dev bench medals` measures; docs/benchmarks.md has the method. In Classic and
    // Basic, silver is within the casual player's better games. Basic has no hard drop, so its silver and gold lie
    // close. Bronze allows for the slowest finish measured in Sprint, and for most in Dig. Endless Marathon's gold is
    // about twice the regular player's strong games. Jade and diamond come from real players' races and matches.
    // clang-format off
    static const std::vector<GameInfo> games{
        {.kind = GameKind::Classic, .name = "classic", .rules = rulesets::classic,
         .variants = {endless({100, 1'500, 5'000, 7'000, 12'000})}},
        {.kind = GameKind::Basic, .name = "basic", .rules = rulesets::basic,
         .variants = {endless({100, 1'600, 2'300, 3'200, 5'400})}, .adjustableInterval = true},
        {.kind = GameKind::Marathon, .name = "marathon", .rules = rulesets::modern,
         .variants = {lines(150, {10'000, 100'000, 200'000, 280'000, 470'000}),
                      endless({10'000, 100'000, 500'000, 700'000, 1'200'000})},
         .defaultVariant = 150, .aim = Aim::Score, .levels = {1, 15}},
        {.kind = GameKind::Sprint, .name = "sprint", .rules = rulesets::modern,
         .variants = {lines(20, within(210s, 70s, 40s, 28s, 17s)), lines(40, within(6min, 2min, 70s, 50s, 30s)),
                      lines(100, within(13min, 5min, 3min, 130s, 80s))},
         .defaultVariant = 40, .ranking = Ranking::Time, .aim = Aim::StackCleanly, .speedsUp = false,
         .splitEvery = 10, .countdown = Countdown::Always, .restartsAtOnce = true},
        {.kind = GameKind::Ultra, .name = "ultra", .rules = rulesets::modern,
         .variants = {{120, goals::PlayFor{120s}, MedalFigures{2'500, 15'000, 50'000, 70'000, 115'000}}},
         .defaultVariant = 120, .aim = Aim::Score, .countdown = Countdown::Always, .restartsAtOnce = true},
        {.kind = GameKind::Dig, .name = "dig", .rules = rulesets::modern,
         .variants = {dig(5, within(6min, 20s, 8s, 6s, 4s)), dig(10, within(7min, 1min, 20s, 14s, 9s)),
                      dig(18, within(8min, 90s, 40s, 28s, 17s)), dig(100, within(30min, 10min, 5min, 210s, 130s))},
         .defaultVariant = 10, .ranking = Ranking::Time, .aim = Aim::Dig, .speedsUp = false,
         .splitEvery = 10, .countdown = Countdown::Always, .restartsAtOnce = true},
        {.kind = GameKind::Console, .name = "console", .rules = rulesets::console,
         .variants = {endless({1'000, 60'000, 200'000, 280'000, 470'000})},
         .aim = Aim::QuadsInReach, .levels = {0, 29}},
        {.kind = GameKind::Master, .name = "master", .rules = rulesets::master,
         .variants = {{0, goals::ReachLevel{999}, grades(Grade::Eight, Grade::S1, Grade::S9, Grade::GM)}},
         .ranking = Ranking::Grade, .aim = Aim::QuadsOnASlope, .levels = {0, 998}, .ranksOnlyFirstLevel = true,
         .splitEvery = 100},
        {.kind = GameKind::Versus, .name = "versus", .rules = rulesets::modern,
         .variants = matches(), .defaultVariant = numberOf(Animal::Pig),
         .ranking = Ranking::Wins, .aim = Aim::Attack, .hasChoiceOfRules = true,
         .countdown = Countdown::Always},
        {.kind = GameKind::Practice, .name = "practice", .rules = rulesets::modern,
         .variants = {{0, goals::PlayFreely{}}}, .ranking = Ranking::None, .aim = Aim::Attack,
         .levels = {modernWithoutGravity, 20}, .speedsUp = false, .hasChoiceOfRules = true,
         .countdown = Countdown::Never, .allowsUndo = true, .allowsEdits = true},
        {.kind = GameKind::Custom, .name = "custom", .rules = rulesets::modern,
         .variants = {{0, goals::Survive{}}}, .aim = Aim::Score, .levels = {modernWithoutGravity, 20},
         .hasChoiceOfRules = true, .countdown = Countdown::Always},
        {.kind = GameKind::Journey, .name = "journey", .rules = rulesets::modern,
         .variants = {{Variant::alone, goals::Survive{}},
                      {Variant::againstAnimal, goals::WinRounds{1}, {}, {Occupant::Kind::Computer, Animal::Pig}},
                      {Variant::together, goals::Survive{}, {}, {Occupant::Kind::Local}}},
         .defaultVariant = Variant::alone, .ranking = Ranking::None, .aim = Aim::StackCleanly,
         .levels = {modernWithoutGravity, 20}, .hasChoiceOfRules = true, .countdown = Countdown::Always},
    };
    // clang-format on
    return games;
}

std::span<const GameInfo> presetGames()
{
    return allGames().first(indexOf(GameKind::Custom));
}

const GameInfo& infoOf(GameKind kind)
{
    const GameInfo& info = allGames()[indexOf(kind)];
    assert(info.kind == kind);
    return info;
}

std::optional<GameKind> gameNamed(std::string_view name)
{
    const auto games = allGames();
    const auto found = std::ranges::find(games, name, &GameInfo::name);
    return found != games.end() ? std::optional(found->kind) : std::nullopt;
}

} // namespace fangkuai
