#pragma once

#include "ai/coach/Problem.h"
#include "ai/coach/Steering.h"
#include "game/replay/Replay.h"

#include <functional>
#include <stop_token>

namespace fangkuai::coach {

/// One piece of a recorded game: what the player saw and what they did.
struct RecordedTurn {
    /// Turns count from 1, through all rounds.
    int number = 0;
    /// Rounds count from 0.
    int round = 0;
    /// When the piece appeared, or the position was last edited. In a game that counts frames, it is when the board was
    /// ready for the piece.
    Millis appearedAt{};
    Millis lockedAt{};
    Problem problem{};
    Plan played{};
    /// This is unset if the keys are not known.
    std::optional<Steering> steering{};
    Clear clear{};
    /// The rows that the move attacked with, before any cancelling.
    int attack = 0;
    bool toppedOut = false;
    /// Whether this is the first turn, or the first after a new round or an edit.
    bool startsAfresh = false;
    /// This is false if the problem leaves something out: an edit left the hold spent, or the goal was reached before
    /// the pieces in sight ran out, so that what the move left behind did not matter.
    bool canBeJudged = true;
    /// This is false for a piece that was in play before the game was taken over, since that was not this player's
    /// move.
    bool isOwn = true;
};

using TurnVisitor = std::function<void(RecordedTurn)>;
/// A game as its list of turns, whether it comes from our own input log, an importer or a fumen. Each call visits them
/// all in order, so that a long game need not be in memory.
using TurnSource = std::function<void(const TurnVisitor& visit, const std::stop_token& stop)>;

/// These two refer to their argument, which must outlive the source.
TurnSource turnsOf(const Replay& replay);
TurnSource turnsOf(std::span<const RecordedTurn> turns);

/// Calls \a visit with each turn of the replay's viewpoint in order, keeping only a few in memory at a time.
void forEachTurn(const Replay& replay, const TurnVisitor& visit, const std::stop_token& stop = {});

} // namespace fangkuai::coach
