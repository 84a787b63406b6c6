#include "ai/moves/InstantPlay.h"

namespace fangkuai {

std::optional<Route> routeTo(const Game& game, const Placement& placement)
{
    const std::optional<Position> position = Position::of(game);
    if (!position)
        return std::nullopt;
    return findRoute(*position, {placement, placement.piece.type != position->piece.type});
}

std::vector<Action> tapsOf(const Game& game, const Route& route)
{
    std::vector<Action> taps;
    Piece piece = game.piece().value();
    for (const RouteStep& step : route) {
        const int count = step.key.action == Action::Down ? piece.origin.y - step.result.origin.y : 1;
        taps.insert(taps.end(), count, step.key.action);
        piece = step.result;
    }
    return taps;
}

std::optional<std::vector<Action>> playByTaps(Game& game, const Placement& placement)
{
    const std::optional<Route> route = routeTo(game, placement);
    if (!route)
        return std::nullopt;
    std::vector<Action> taps = tapsOf(game, *route);
    for (const Action action : taps) {
        game.press(action);
        game.release(action);
    }
    return taps;
}

} // namespace fangkuai
