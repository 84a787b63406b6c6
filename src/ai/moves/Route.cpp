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
        states_.push_back({.step = {.result = piece}, .lockCount = lockCount});
        if (dropsOnTarget(states_.front()))
            return routeTo(states_.front());
        markSeen(piece);

        // Turns and shifts come first, so that of equally short routes the one that stays high longest wins.
        static constexpr std::array<KeyUse, 9> keys{{{Action::Rotate},
                                                     {Action::RotateBack},
                                                     {Action::Flip},
                                                     {Action::Left},
                                                     {Action::Right},
                                                     {Action::Left, true},
                                                     {Action::Right, true},
                                                     {Action::Down, true},
                                                     {Action::Down}}};
        for (std::size_t index = 0; index < states_.size(); ++index) {
            for (const KeyUse key : keys) {
                const std::optional<State> next =
                    isDirection(key.action) && key.isHeld ? afterSlide(index, key) : after(states_[index], index, key);
                if (next && dropsOnTarget(*next))
                    return routeTo(*next);
                if (next && markSeen(next->step.result))
                    states_.push_back(*next);
            }
        }
        return std::nullopt;
    }

private:
    struct State {
        RouteStep step{};
        Spin spin = Spin::None;
        LockDelay::Count lockCount{};
        std::optional<std::size_t> parent{};
    };

    /// A piece's origin may lie this far outside the board.
    static constexpr int margin = 4;
    static constexpr int columns = Board::width + 2 * margin;
    static constexpr int rows = Board::height + 2 * margin;

    [[nodiscard]] bool fits(const Piece& piece) const { return board_.fits(rules_.cells(piece)); }

    /// Returns nothing if \a key has no effect, or would make the piece lock by itself.
    [[nodiscard]] std::optional<State> after(const State& state, std::size_t index, KeyUse key) const
    {
        State next{{key}, Spin::None, state.lockCount, index};
        Piece& piece = next.step.result;
        if (key.action == Action::Flip && !rules_.expectsFlips)
            return std::nullopt;
        if (key.action == Action::Rotate || key.action == Action::RotateBack || key.action == Action::Flip) {
            const auto turn = rules_.turned(board_, state.step.result, key.action, state.lockCount);
            if (!turn)
                return std::nullopt;
            piece = turn->piece;
            next.spin = turn->spin;
        } else {
            piece = state.step.result.moved(offsetOf(key.action));
            if (!fits(piece))
                return std::nullopt;
            if (key.isHeld)
                piece = rules_.landed(board_, piece);
        }
        if (!rules_.lockDelay)
            return next;

        next.lockCount = state.lockCount.after(key.action != Action::Down, lowestRow(rules_.cells(piece)));
        const bool locks = rules_.lockDelay->isSpent(next.lockCount) && !fits(piece.moved(oneDown));
        return locks ? std::nullopt : std::optional(next);
    }

    /// Holds a side key until the piece stops. Each cell of the slide counts against the lock move limit.
    [[nodiscard]] std::optional<State> afterSlide(std::size_t index, KeyUse key) const
    {
        if (sides_ == Sides::Tapped)
            return std::nullopt;
        std::optional<State> state = after(states_[index], index, {key.action});
        while (state && fits(state->step.result.moved(offsetOf(key.action))))
            state = after(*state, index, {key.action});
        if (state)
            state->step.key.isHeld = true;
        return state;
    }

    /// Returns false if \a piece has been seen before.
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
        const Piece& piece = state.step.result;
        const int fall = rules_.cells(piece).front().y - target_.front().y;
        const Piece dropped = piece.moved({0, -fall});
        return rules_.cells(dropped) == target_ && (fall == 0 ? state.spin : Spin::None) == spin_
            && rules_.landed(board_, piece) == dropped;
    }

    [[nodiscard]] Route routeTo(const State& last) const
    {
        Route route;
        for (const State* state = &last; state->parent; state = &states_[*state->parent])
            route.push_back(state->step);
        std::ranges::reverse(route);

        const Piece landed = rules_.landed(board_, last.step.result);
        if (rules_.allows(Action::Drop))
            route.push_back({{Action::Drop}, landed});
        else if (landed != last.step.result)
            route.push_back({{Action::Down, true}, landed});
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

std::vector<KeyUse> keysOf(const Route& route)
{
    std::vector<KeyUse> keys(route.size());
    std::ranges::transform(route, keys.begin(), &RouteStep::key);
    return keys;
}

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
        route->insert(route->begin(), {{Action::Hold}, *incoming});
    return route;
}

} // namespace fangkuai
