#include "core/Catalog.h"

#include "core/Game.h"

#include <algorithm>

namespace fangkuai {

bool GameInfo::hasVariant(int variant) const
{
    return std::ranges::find(variants, variant) != variants.end();
}

std::span<const GameInfo> allGames()
{
    // clang-format off
    static const std::vector<GameInfo> games{
        {.kind = GameKind::Classic, .name = "classic", .rules = &classicRules()},
        {.kind = GameKind::Basic, .name = "basic", .rules = &basicRules(), .adjustableInterval = true},
        {.kind = GameKind::Marathon, .name = "marathon", .rules = &modernRules(), .goal = Goal::Lines,
         .variants = {150, endless}, .levels = {1, 15}},
        {.kind = GameKind::Sprint, .name = "sprint", .rules = &modernRules(), .goal = Goal::Lines, .variants = {40},
         .ranking = Ranking::Time, .aim = Aim::StackCleanly, .levelRises = false, .timed = true},
        {.kind = GameKind::Ultra, .name = "ultra", .rules = &modernRules(), .goal = Goal::Seconds, .variants = {120},
         .aim = Aim::Attack, .timed = true},
        {.kind = GameKind::Dig, .name = "dig", .rules = &modernRules(), .goal = Goal::Garbage,
         .variants = {10, 18, 100, 5}, .ranking = Ranking::Time, .aim = Aim::Dig, .timed = true},
        {.kind = GameKind::Versus, .name = "versus", .rules = &modernRules(), .goal = Goal::Rounds,
         .variants = {1, 2, 3, 4, 5, humanOpponent}, .ranking = Ranking::Wins, .aim = Aim::Attack},
        {.kind = GameKind::Practice, .name = "practice", .rules = &modernRules(), .ranking = Ranking::None,
         .aim = Aim::Attack, .levels = {noGravity, 20}, .levelRises = false, .editable = true},
    };
    // clang-format on
    return games;
}

const GameInfo& infoOf(GameKind kind)
{
    return allGames()[indexOf(kind)];
}

std::optional<GameKind> gameNamed(std::string_view name)
{
    const auto games = allGames();
    const auto found = std::ranges::find(games, name, &GameInfo::name);
    return found != games.end() ? std::optional(found->kind) : std::nullopt;
}

Setup Setup::of(GameKind kind, std::uint64_t seed)
{
    const GameInfo& info = infoOf(kind);
    return {.kind = kind, .variant = info.variants.front(), .level = info.levels.least, .seed = seed};
}

bool Setup::isValid() const
{
    return info().hasVariant(variant) && info().levels.contains(level)
        && (!interval || (info().adjustableInterval && intervalRange.contains(*interval)))
        && std::ranges::all_of(handling, &Handling::isValid);
}

bool Setup::isRanked() const
{
    return info().ranking != Ranking::None && !seedChosen && (!interval || interval == info().rules->interval)
        && !(info().goal == Goal::Rounds && variant == humanOpponent);
}

} // namespace fangkuai
