#include "ai/moves/Route.h"

#include <algorithm>

namespace fangkuai {
namespace {

/// A breadth-first search over the core's own moves.
class RouteFinder {
public:
    RouteFinder(const Position& position, const Placement& target, Sides sides)
        : rules_(*position.rules),
          board_(position.board),
          target_(rules_.cells(target.piece)),
          spin_(target.spin),
          sides_(sides)
    {
    }

    std::optional<Route> from(const Piece& piece, LockDelay::Count lockCount)
    {
        states_.push_back({.move = {.result = piece}, .lockCount = lockCount});
        if (dropsOnTarget(states_.front()))
            return routeTo(states_.front());
        markSeen(piece);

        // Turns and shifts come first, so that of equally short routes the one that stays high longest wins.
        static constexpr std::array<RouteKey, 8> moves{{{Action::Rotate},
                                                        {Action::RotateBack},
                                                        {Action::Left},
                                                        {Action::Right},
                                                        {Action::Left, true},
                                                        {Action::Right, true},
                                                        {Action::Down, true},
                                                        {Action::Down}}};
        for (std::size_t index = 0; index < states_.size(); ++index) {
            for (const RouteKey& move : moves) {
                const std::optional<State> next = isDirection(move.action) && move.allTheWay
                    ? afterSlide(index, move)
                    : after(states_[index], index, move);
                if (next && dropsOnTarget(*next))
                    return routeTo(*next);
                if (next && markSeen(next->move.result))
                    states_.push_back(*next);
            }
        }
        return std::nullopt;
    }

private:
    struct State {
        RouteKey move{};
        Spin spin = Spin::None;
        LockDelay::Count lockCount{};
        std::optional<std::size_t> parent{};
    };

    /// A piece's origin may lie this far outside the board.
    static constexpr int margin = 4;
    static constexpr int columns = Board::width + 2 * margin;
    static constexpr int rows = Board::height + 2 * margin;

    [[nodiscard]] bool fits(const Piece& piece) const { return board_.fits(rules_.cells(piece)); }

    /// None if the move does nothing, or would make the piece lock by itself.
    [[nodiscard]] std::optional<State> after(const State& state, std::size_t index, RouteKey move) const
    {
        State next{move, Spin::None, state.lockCount, index};
        Piece& piece = next.move.result;
        if (move.action == Action::Rotate || move.action == Action::RotateBack) {
            const auto turn = rules_.turned(board_, state.move.result, move.action, state.lockCount);
            if (!turn)
                return std::nullopt;
            piece = turn->piece;
            next.spin = turn->spin;
        } else {
            piece = state.move.result.moved(move.action == Action::Down ? oneDown : Point{columnStep(move.action), 0});
            if (!fits(piece))
                return std::nullopt;
            if (move.allTheWay)
                piece = rules_.landed(board_, piece);
        }
        if (!rules_.lockDelay)
            return next;

        next.lockCount = state.lockCount.after(move.action != Action::Down, lowestRow(rules_.cells(piece)));
        const bool locks = rules_.lockDelay->isSpent(next.lockCount) && !fits(piece.moved(oneDown));
        return locks ? std::nullopt : std::optional(next);
    }

    /// Each cell of it counts against the lock move limit.
    [[nodiscard]] std::optional<State> afterSlide(std::size_t index, RouteKey move) const
    {
        if (sides_ == Sides::Tapped)
            return std::nullopt;
        std::optional<State> state = after(states_[index], index, {move.action});
        while (state && fits(state->move.result.moved({columnStep(move.action), 0})))
            state = after(*state, index, {move.action});
        if (state)
            state->move.allTheWay = true;
        return state;
    }

    /// Returns false if it was seen before.
    bool markSeen(const Piece& piece)
    {
        const int row = piece.origin.y + margin;
        const int index = (row * columns + piece.origin.x + margin) * 4 + piece.rotation;
        if (row >= rows || seen_[index])
            return false;
        seen_.set(index);
        return true;
    }

    [[nodiscard]] bool dropsOnTarget(const State& state) const
    {
        const Piece& piece = state.move.result;
        const int fall = rules_.cells(piece).front().y - target_.front().y;
        const Piece dropped = piece.moved({0, -fall});
        return rules_.cells(dropped) == target_ && (fall == 0 ? state.spin : Spin::None) == spin_
            && rules_.landed(board_, piece) == dropped;
    }

    [[nodiscard]] Route routeTo(const State& last) const
    {
        Route route;
        for (const State* state = &last; state->parent; state = &states_[*state->parent])
            route.push_back(state->move);
        std::ranges::reverse(route);

        const Piece landed = rules_.landed(board_, last.move.result);
        if (rules_.allows(Action::Drop))
            route.push_back({Action::Drop, false, landed});
        else if (landed != last.move.result)
            route.push_back({Action::Down, true, landed});
        return route;
    }

    const Rules& rules_;
    const Board& board_;
    Cells target_;
    Spin spin_;
    Sides sides_;
    std::vector<State> states_;
    std::bitset<std::size_t{4} * columns * rows> seen_;
};

} // namespace

std::optional<Route> findRoute(const Position& position, const Plan& plan, Sides sides)
{
    const PieceType type = plan.placement.piece.type;
    if (type != (plan.useHold ? position.pieceAfterHold() : position.piece.type))
        return std::nullopt;
    RouteFinder finder(position, plan.placement, sides);
    if (!plan.useHold)
        return finder.from(position.piece, position.lockCount);

    const std::optional<Piece> incoming = position.rules->entered(position.board, {type});
    if (!incoming)
        return std::nullopt;
    std::optional<Route> route = finder.from(*incoming, {0, lowestRow(position.rules->cells(*incoming))});
    if (route)
        route->insert(route->begin(), {Action::Hold, false, *incoming});
    return route;
}

} // namespace fangkuai
