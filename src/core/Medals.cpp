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
    MedalRow{GameKind::Classic, 0, {100, 1'500, 5'000}},
    MedalRow{GameKind::Basic, 0, {100, 1'600, 2'300}},
    MedalRow{GameKind::Marathon, 150, {10'000, 100'000, 200'000}},
    MedalRow{GameKind::Marathon, endless, {10'000, 100'000, 500'000}},
    MedalRow{GameKind::Sprint, 40, within(6min, 2min, 70s)},
    MedalRow{GameKind::Ultra, 120, {2'500, 15'000, 50'000}},
    MedalRow{GameKind::Dig, 5, within(6min, 20s, 8s)},
    MedalRow{GameKind::Dig, 10, within(7min, 1min, 20s)},
    MedalRow{GameKind::Dig, 18, within(8min, 90s, 40s)},
    MedalRow{GameKind::Dig, 100, within(30min, 10min, 5min)},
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
