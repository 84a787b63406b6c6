#include "ai/exercises/Difficulty.h"

#include "ai/moves/ModernPlacements.h"

#include <algorithm>

namespace fangkuai::exercises {

std::optional<Difficulty> Difficulty::of(const Field& field, const Placement& placement)
{
    if (isPlainDrop(field, placement))
        return Difficulty();
    const std::optional<Route> route = routeOn(field, placement);
    if (!route)
        return std::nullopt;
    const auto descent = std::ranges::find(*route, Action::Down, [](const RouteStep& step) { return step.key.action; });
    const bool turnsLate = std::any_of(descent, route->end(), [](const RouteStep& step) {
        return step.key.action == Action::Rotate || step.key.action == Action::RotateBack;
    });
    return turnsLate ? Difficulty{.kicks = 1} : Difficulty{.tucks = 1};
}

} // namespace fangkuai::exercises
