#pragma once

#include "game/core/Match.h"

namespace fangkuai {

/// A player can leave one unfinished game in each slot. Each game has a slot of its own, and so do its matches with a
/// friend, its races of the day, and what is played on from its replays.
struct GameSlot {
    GameKind kind = GameKind::Classic;
    bool isShared = false;
    bool hasChosenSeed = false;
    bool isTakenOver = false;

    static GameSlot of(const Setup& setup, bool isTakenOver = false)
    {
        return {setup.kind, setup.seating.isShared(), setup.seedChosen && !isTakenOver, isTakenOver};
    }
    static GameSlot of(const Match& match) { return of(match.setup(), match.takenOverAt().has_value()); }

    /// Whether choosing the game always returns to the board as it was left. The player can clear it from within.
    [[nodiscard]] bool isWaitingBoard() const { return infoOf(kind).allowsEdits && !hasChosenSeed && !isTakenOver; }

    friend bool operator==(GameSlot, GameSlot) = default;
};

} // namespace fangkuai
