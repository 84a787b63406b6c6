#include "core/Medals.h"

#include <algorithm>

namespace fangkuai {
namespace {

using namespace std::chrono_literals;

struct MedalRow {
    GameKind kind;
    int variant;
    MedalFigures figures;
};

constexpr MedalFigures within(Millis bronze, Millis silver, Millis gold)
{
    return {bronze.count(), silver.count(), gold.count()};
}

// Set from what `./dev bench medals` measures; docs/medals.md has the method.
constexpr std::array medalRows{
    MedalRow{GameKind::Classic, 0, {100, 500, 1'500}},
    MedalRow{GameKind::Basic, 0, {100, 500, 1'500}},
    MedalRow{GameKind::Marathon, 150, {10'000, 100'000, 200'000}},
    MedalRow{GameKind::Marathon, endless, {10'000, 100'000, 300'000}},
    MedalRow{GameKind::Sprint, 40, within(5min, 2min, 1min)},
    MedalRow{GameKind::Ultra, 120, {2'000, 15'000, 50'000}},
    MedalRow{GameKind::Dig, 10, within(3min, 1min, 30s)},
    MedalRow{GameKind::Dig, 18, within(5min, 2min, 1min)},
    MedalRow{GameKind::Dig, 100, within(20min, 10min, 5min)},
};
constexpr MedalFigures levelsToBeat{1, 3, 4};

} // namespace

std::optional<MedalFigures> medalFigures(GameKind kind, int variant)
{
    if (infoOf(kind).ranking == Ranking::Wins && variant != humanOpponent)
        return levelsToBeat;
    const auto* found = std::ranges::find_if(
        medalRows, [&](const MedalRow& row) { return row.kind == kind && row.variant == variant; });
    return found != medalRows.end() ? std::optional(found->figures) : std::nullopt;
}

} // namespace fangkuai
