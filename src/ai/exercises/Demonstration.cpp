#include "ai/exercises/Demonstration.h"

#include <utility>

namespace fangkuai::exercises {
namespace {

constexpr Millis betweenKeys{300};
constexpr Millis betweenPieces{700};

} // namespace

Demonstration::Demonstration(Duration now, bool finesse) : finesse_(finesse), nextKeyAt_(now + betweenPieces)
{
}

std::optional<KeyChange> Demonstration::next(const Game& game, const Placement& placement)
{
    if (down_) {
        if (movesOn(game, *down_))
            return std::nullopt;
        nextKeyAt_ = game.now() + (keys_.empty() ? betweenPieces : betweenKeys);
        return KeyChange{KeyChange::Kind::Release, std::exchange(down_, std::nullopt)->action};
    }
    if (game.now() < nextKeyAt_)
        return std::nullopt;
    if (keys_.empty())
        keys_ = keysFor(game, placement, finesse_);
    if (keys_.empty())
        return std::nullopt;
    down_ = keys_.front();
    keys_.erase(keys_.begin());
    latestKey_ = down_->action;
    return KeyChange{KeyChange::Kind::Press, down_->action};
}

} // namespace fangkuai::exercises
