#include "game/core/Sections.h"

#include <algorithm>
#include <utility>

namespace fangkuai {

std::vector<Section> sectionsOf(const Match& match)
{
    const auto* goal = std::get_if<goals::ReachLevel>(&match.setup().goal);
    const int length = match.info().splitEvery;
    if (goal == nullptr || length == 0)
        return {};

    std::vector<Section> sections;
    int end = match.setup().level / length * length;
    Duration began{};
    const auto add = [&](Duration until, bool isDone) {
        end = std::min(end + length, goal->level);
        sections.push_back({end, until - std::exchange(began, until), isDone});
    };
    for (const Duration split : match.splits())
        add(split, true);
    if (end < goal->level)
        add(match.now(), match.outcome() == Outcome::Completed);
    return sections;
}

} // namespace fangkuai
