#include "ai/moves/KeySequence.h"

#include <algorithm>

namespace fangkuai {
namespace {

/// Whether a hard drop now makes \a placement. A route cannot tell, as it does not know that the piece was just spun.
bool dropsOnto(Game game, const Placement& placement)
{
    game.release(Action::Drop);
    game.press(Action::Drop);
    return std::ranges::any_of(game.takeEvents(), [&](const Event& event) {
        return event.kind == Event::Kind::Locked && event.lock.clear.spin == placement.spin
            && game.rules().cells(event.lock.piece) == game.rules().cells(placement.piece);
    });
}

} // namespace

bool movesOn(const Game& game, KeyUse key)
{
    return key.isHeld && game.canMove(offsetOf(key.action));
}

std::vector<KeyUse> keysFor(const Game& game, const Placement& placement, bool finesse)
{
    if (!finesse && dropsOnto(game, placement))
        return {{Action::Drop}};
    const std::optional<Route> route = routeTo(game, placement);
    if (!route)
        return {};
    if (!finesse || game.board().roofs(game.rules().cells(placement.piece)))
        return keysOf(*route);
    std::vector<KeyUse> keys = shortestKeys(game.rules(), placement.piece);
    if (route->front().key.action == Action::Hold)
        keys.insert(keys.begin(), {Action::Hold});
    keys.push_back({Action::Drop});
    return keys;
}

std::vector<KeyChange> instantKeysFor(const Game& game, const Placement& placement)
{
    using enum KeyChange::Kind;
    for (const bool finesse : {true, false}) {
        Game copy = game;
        std::vector<KeyChange> changes;
        for (const KeyUse key : keysFor(game, placement, finesse)) {
            if (key.action == Action::Drop && !dropsOnto(copy, placement))
                break;
            do {
                for (const auto kind : {key.isHeld && isDirection(key.action) ? Charge : Press, Release})
                    copy.apply(changes.emplace_back(KeyChange{kind, key.action}));
            } while (movesOn(copy, key));
            if (key.action == Action::Drop)
                return changes;
        }
    }
    return {};
}

} // namespace fangkuai
