#include "play/engine/Pointing.h"

#include "ai/moves/InstantPlay.h"
#include "ai/moves/ModernPlacements.h"
#include "play/engine/GameEngine.h"

#include <QLineF>
#include <QtMath>
#include <algorithm>

namespace fangkuai {
namespace {

/// Two turns of a piece may have the same shape.
Cells shapeOf(const Piece& piece)
{
    Cells cells = sorted(modernRules().cells(piece));
    const Point first = cells.front();
    for (Point& cell : cells)
        cell = {cell.x - first.x, cell.y - first.y};
    return cells;
}

QPointF middleOf(const Cells& cells)
{
    QPointF sum;
    for (const Point cell : cells)
        sum += QPointF(cell.x + 0.5, cell.y + 0.5);
    return sum / static_cast<qreal>(cells.size());
}

} // namespace

std::optional<Placement> placementAt(const Game& game, QPointF place, std::span<const Point> outlined)
{
    if (!game.piece())
        return std::nullopt;
    const Field field(game.board());
    const Point pointed{qFloor(place.x()), qFloor(place.y())};
    const Cells presentShape = shapeOf(*game.piece());

    enum class Fit : std::uint8_t { Outlined, Covers, FallsThrough, CoversIfTurned, DropsNearby, None };
    const auto rankOf = [&](const Placement& placement) {
        const Cells cells = modernRules().cells(placement.piece);
        const bool covers = std::ranges::find(cells, pointed) != cells.end();
        const bool keepsTurn = shapeOf(placement.piece) == presentShape;
        const QPointF middle = middleOf(cells);
        // Of two ways into the same cells, the player surely wants the spin.
        const int plainness = -static_cast<int>(indexOf(placement.spin));
        if (covers && std::ranges::is_permutation(cells, outlined))
            return std::tuple(Fit::Outlined, 0.0, plainness);
        if (covers && (keepsTurn || pointed.y < field.stackHeight()))
            return std::tuple(keepsTurn ? Fit::Covers : Fit::CoversIfTurned, QLineF(middle, place).length(), plainness);
        const bool drops = keepsTurn && isPlainDrop(field, placement);
        const auto isBelow = [pointed](Point cell) { return cell.x == pointed.x && cell.y < pointed.y; };
        const Fit nearby = std::ranges::any_of(cells, isBelow) && pointed.y < field.stackHeight() ? Fit::FallsThrough
                                                                                                  : Fit::DropsNearby;
        // Someone who points into a gap would rather have the piece beside it than high on its rim.
        const qreal above = game.board().isBlocked(pointed) ? 0 : std::max(middle.y() - place.y() - 2, 0.0);
        return std::tuple(drops ? nearby : Fit::None, std::abs(middle.x() - place.x()) + above / 2, plainness);
    };
    std::vector<Placement> placements = placementsOf(field, game.piece()->type, MoveSet::QuarterTurns);
    std::ranges::stable_sort(placements, {}, rankOf);
    const auto found =
        std::ranges::find_if(placements, [&](const Placement& each) { return routeTo(game, each).has_value(); });
    return found != placements.end() ? std::optional(*found) : std::nullopt;
}

void tapOut(GameEngine& engine, const Placement& placement, const Handling& handling,
            const std::function<void(Action)>& tap)
{
    const Game& game = engine.match().game();
    const Seat seat = engine.match().viewpoint();
    const std::optional<Route> route = routeTo(game, placement);
    if (!route)
        return;
    std::vector<Action> taps = tapsOf(game, *route);
    taps.pop_back();
    // At an instant soft drop, a piece could not stop on the way down. The player's handling is back before the drop,
    // so that an undo of the next piece does not take it away.
    engine.submit(Handling(), seat);
    for (const Action action : taps)
        tap(action);
    engine.submit(handling, seat);
    tap(Action::Drop);
}

} // namespace fangkuai
