#pragma once

#include "bot/Plan.h"
#include "bot/Position.h"
#include "replay/Replay.h"

#include <stop_token>

namespace fangkuai::bot {

/// One piece of a recorded game: what the player saw and what they did.
struct Turn {
    /// From 1, through all rounds.
    int number = 0;
    /// When the piece appeared, or the position was last edited.
    Millis appearedAt{};
    Millis lockedAt{};
    Position position{};
    Plan played{};
    bool toppedOut = false;
    /// The goal was reached before the pieces then in sight ran out.
    bool nearTheGoal = false;
};

/// Those of the first seat; when stopped, only the first few.
std::vector<Turn> turnsOf(const Replay& replay, const std::stop_token& stop = {});

} // namespace fangkuai::bot
