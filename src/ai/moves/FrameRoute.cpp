#include "ai/moves/FrameRoute.h"

#include "ai/moves/FrameSimulation.h"

#include <algorithm>
#include <queue>

namespace fangkuai {
namespace {

constexpr KeySet sideKeys = KeySet(Action::Left).with(KeySet(Action::Right));
constexpr KeySet turnKeys = KeySet(Action::Rotate).with(KeySet(Action::RotateBack));

/// Tries what a hand can do: tap or hold a side, let it go, tap a turn, hold a turn until the piece appears, and wait.
/// A practised hand only taps. Of the ways to one place with one key held, it follows only the first.
class GestureSearch {
public:
    explicit GestureSearch(const Position& position)
        : position_(position), rules_(*position.rules), stackHeight_(position.board.stackHeight())
    {
        for (int rotation = 0; rotation < 4; ++rotation) {
            while (offsetsOf(twins_[rotation]) != offsetsOf(rotation))
                ++twins_[rotation];
        }
    }

    /// Stops early once a piece has locked on \a target.
    void run(const std::optional<Cells>& target = {})
    {
        target_ = target;
        const Branch start{FrameSimulation(position_)};
        const KeySet held = position_.frameState->heldKeys.without(KeySet(Action::Down));
        follow(start, held);
        if (held != KeySet())
            follow(start, {});
        while (!open_.empty() && !(target_ && !landings_.empty())) {
            const Branch branch = forks_[open_.top().second];
            open_.pop();
            if (position_.frameState->keySpeed.isPractised)
                tryTaps(branch);
            else
                tryPresses(branch);
        }
    }

    [[nodiscard]] std::vector<Placement> placements() const
    {
        std::vector<Placement> placements;
        for (const Landing& landing : landings_)
            placements.push_back({landing.piece});
        return placements;
    }

    [[nodiscard]] std::optional<FrameRoute> firstRoute() const
    {
        if (landings_.empty())
            return std::nullopt;
        FrameRoute route;
        for (int index = landings_.front().lastKeyHold; index != noKeyHold; index = keyHolds_[index].before)
            route.push_back(keyHolds_[index].keyHold);
        std::ranges::reverse(route);
        return route;
    }

private:
    static constexpr int noKeyHold = -1;
    /// A piece's origin may lie this far outside the board.
    static constexpr int margin = 4;
    static constexpr int columns = Board::width + 2 * margin;
    static constexpr std::size_t places = std::size_t{4} * columns * (Board::height + 2 * margin);

    struct Branch {
        FrameSimulation simulation;
        int presses = 0;
        int lastKeyHold = noKeyHold;
    };
    struct LinkedKeyHold {
        KeyHold keyHold;
        int before;
    };
    struct Landing {
        Piece piece;
        int lastKeyHold;
    };
    /// The cost of a fork, and its index.
    using Rank = std::pair<FrameNumber, std::size_t>;

    [[nodiscard]] const Cells& offsetsOf(int rotation) const
    {
        return rules_.orientation(position_.piece.type, rotation).offsets;
    }

    [[nodiscard]] std::size_t placeOf(const Piece& piece) const
    {
        return ((piece.origin.y + margin) * columns + piece.origin.x + margin) * 4 + twins_[piece.rotation];
    }

    void step(Branch& branch, KeySet keys)
    {
        const FrameState& frameState = branch.simulation.frameState();
        if (keys != frameState.heldKeys || branch.lastKeyHold == noKeyHold) {
            keyHolds_.push_back({{frameState.frame + 1, keys}, branch.lastKeyHold});
            branch.lastKeyHold = static_cast<int>(keyHolds_.size()) - 1;
        }
        branch.simulation.step(keys);
    }

    void tryPresses(const Branch& from)
    {
        const KeySet held = from.simulation.frameState().heldKeys;
        const auto press = [&](Action action, bool keeps) {
            Branch branch = from;
            ++branch.presses;
            step(branch, held.with(KeySet(action)));
            follow(branch, keeps ? held.with(KeySet(action)) : held);
        };
        if (held.without(sideKeys) == held) {
            for (const bool keeps : {false, true}) {
                press(Action::Left, keeps);
                press(Action::Right, keeps);
            }
        }
        if (held.without(turnKeys) == held) {
            press(Action::Rotate, true);
            press(Action::RotateBack, true);
        }
    }

    void tryTaps(const Branch& from)
    {
        for (const KeySet turn : {KeySet(), KeySet(Action::Rotate), KeySet(Action::RotateBack)}) {
            for (const KeySet side : {KeySet(), KeySet(Action::Left), KeySet(Action::Right)}) {
                if (side.with(turn) == KeySet())
                    continue;
                Branch branch = from;
                ++branch.presses;
                step(branch, side.with(turn));
                follow(branch, {});
            }
        }
    }

    /// Holds \a keys until the piece locks, and notes each moment at which the hand might do something else.
    void follow(Branch branch, KeySet keys)
    {
        const FrameSimulation& simulation = branch.simulation;
        std::optional<Piece> noted;
        bool wasInPlay = false;
        while (!simulation.isOver()) {
            const bool inPlay = simulation.frameState().hasEntered();
            keys = inPlay ? keys.without(turnKeys) : keys;
            const bool isFree = simulation.frameState().frame + 1 >= simulation.frameState().nextPress
                && simulation.frameState().heldKeys == keys;
            if (isFree && (noted != simulation.piece() || wasInPlay != inPlay) && isSteady(simulation)) {
                if (!markSeen(simulation))
                    return;
                const bool hasOnlyFallen = wasInPlay && noted && noted->origin.x == simulation.piece().origin.x;
                if (!hasOnlyFallen || isNearTheStack(simulation.piece()))
                    fork(branch);
                noted = simulation.piece();
                wasInPlay = inPlay;
            }
            step(branch, keys);
        }
        land(branch);
    }

    void fork(const Branch& branch)
    {
        constexpr FrameNumber framesWorthAPress = 12;
        const FrameState& frameState = branch.simulation.frameState();
        open_.emplace(frameState.frame + branch.presses * framesWorthAPress, forks_.size());
        forks_.push_back(branch);
        if (frameState.hasEntered() && frameState.heldKeys != KeySet())
            follow(branch, {});
    }

    /// Whether the piece stays in its column for a moment. Nobody can time a key to the frame while the piece slides.
    static bool isSteady(const FrameSimulation& simulation)
    {
        constexpr int leeway = 2;
        const KeySet held = simulation.frameState().heldKeys;
        if (held == KeySet() || !simulation.frameState().hasEntered())
            return true;
        FrameSimulation ahead = simulation;
        for (int frame = 0; frame < leeway && !ahead.isOver(); ++frame)
            ahead.step(held);
        return ahead.piece().origin.x == simulation.piece().origin.x;
    }

    /// Higher above the stack, waiting for the piece to fall opens no new way.
    [[nodiscard]] bool isNearTheStack(const Piece& piece) const
    {
        return lowestRow(rules_.cells(piece)) <= stackHeight_ + 1;
    }

    /// Returns false if the piece has been in this place before with the same side key held.
    bool markSeen(const FrameSimulation& simulation)
    {
        const KeySet held = simulation.frameState().heldKeys;
        if (!simulation.frameState().hasEntered()) {
            if (std::ranges::find(seenBeforeEntry_, held) != seenBeforeEntry_.end())
                return false;
            seenBeforeEntry_.push_back(held);
            return true;
        }
        auto seen = seen_[held.has(Action::Left) ? 1 : (held.has(Action::Right) ? 2 : 0)][placeOf(simulation.piece())];
        const bool isNew = !seen;
        seen = true;
        return isNew;
    }

    void land(const Branch& branch)
    {
        const Piece& piece = branch.simulation.piece();
        if (landed_[placeOf(piece)] || !rules_.fits(position_.board, piece))
            return;
        landed_.set(placeOf(piece));
        if (!target_ || branch.simulation.hasLockedOn(*target_))
            landings_.push_back({piece, branch.lastKeyHold});
    }

    const Position& position_;
    const Rules& rules_;
    int stackHeight_;
    /// For each rotation, the first rotation that has the same cells.
    std::array<int, 4> twins_{};
    std::optional<Cells> target_;

    std::vector<Branch> forks_;
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> open_;
    std::vector<LinkedKeyHold> keyHolds_;
    std::vector<KeySet> seenBeforeEntry_;
    /// The places that have been seen with no side key held, with Left, and with Right.
    std::array<std::bitset<places>, 3> seen_;
    std::bitset<places> landed_;
    std::vector<Landing> landings_;
};

} // namespace

std::vector<Placement> placementsInReach(const Position& position)
{
    GestureSearch search(position);
    search.run();
    return search.placements();
}

std::optional<FrameRoute> findFrameRoute(const Position& position, const Plan& plan)
{
    GestureSearch search(position);
    search.run(position.rules->cells(plan.placement.piece));
    return search.firstRoute();
}

KeySet keysBeforeEntry(const Position& position, const Plan& plan)
{
    KeySet keys;
    if (!position.frameState || position.frameState->hasEntered())
        return keys;
    for (const KeyHold& keyHold : findFrameRoute(position, plan).value_or(FrameRoute()))
        keys = keyHold.from <= position.frameState->entry ? keyHold.keys : keys;
    return keys;
}

} // namespace fangkuai
