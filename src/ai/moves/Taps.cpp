#include "ai/moves/Taps.h"

namespace fangkuai::solver {

std::optional<bot::Route> routeTo(const Game& game, const bot::Placement& placement)
{
    const std::optional<bot::Position> position = bot::Position::of(game);
    if (!position)
        return std::nullopt;
    return bot::findRoute(*position, {placement, placement.piece.type != position->piece.type});
}

std::vector<Action> tapsOf(const Game& game, const bot::Route& route)
{
    std::vector<Action> taps;
    Piece piece = game.piece().value();
    for (const bot::Move& move : route) {
        const int count = move.action == Action::Down ? piece.origin.y - move.result.origin.y : 1;
        taps.insert(taps.end(), count, move.action);
        piece = move.result;
    }
    return taps;
}

std::optional<std::vector<Action>> play(Game& game, const bot::Placement& placement)
{
    const std::optional<bot::Route> route = routeTo(game, placement);
    if (!route)
        return std::nullopt;
    std::vector<Action> taps = tapsOf(game, *route);
    for (const Action action : taps) {
        game.press(action);
        game.release(action);
    }
    return taps;
}

} // namespace fangkuai::solver
