#pragma once

#include "bot/Plan.h"
#include "bot/Position.h"
#include "replay/Replay.h"

#include <stop_token>

namespace fangkuai::bot {

/// One piece of a recorded game: what the player saw and what they did.
struct RecordedTurn {
    /// From 1, through all rounds.
    int number = 0;
    /// When the piece appeared, or the position was last edited. In frames, when the board was ready for the piece.
    Millis appearedAt{};
    Millis lockedAt{};
    Position position{};
    /// In frames, a turn begins before its piece appears and shows these.
    std::vector<Dealt> laterPreviews{};
    Plan played{};
    bool toppedOut = false;
    /// The goal was reached before the pieces then in sight ran out.
    bool nearTheGoal = false;
};

/// Those of the viewpoint; when stopped, only the first few.
std::vector<RecordedTurn> turnsOf(const Replay& replay, const std::stop_token& stop = {});

} // namespace fangkuai::bot
