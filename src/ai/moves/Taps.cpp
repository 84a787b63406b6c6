#include "ai/moves/Taps.h"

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
    for (const RouteKey& move : route) {
        const int count = move.action == Action::Down ? piece.origin.y - move.result.origin.y : 1;
        taps.insert(taps.end(), count, move.action);
        piece = move.result;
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
