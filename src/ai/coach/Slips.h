#pragma once

#include "ai/coach/Advice.h"
#include "ai/coach/RecordedTurn.h"

// A slip of the finger is a move that the player did not mean, and so says nothing about their judgement.
namespace fangkuai::coach {

/// How long a player usually takes.
struct Rhythm {
    /// The time from a piece's last key to its lock, and from its appearance.
    Millis pause{};
    Millis piece{};
};

/// Whether the piece waited over its place for so much longer than usual that the player must have chosen it.
bool wasLookedAt(const RecordedTurn& turn, const Rhythm& usual);

/// Returns the moves that lay one key away and that people would sooner choose, the likeliest first. If the piece
/// was dropped untouched the moment it appeared, any such move counts.
std::vector<Plan> movesMeantBy(const RecordedTurn& turn);

/// Explains the harm that the \a played move did and the \a meant line does not, or returns nothing if none shows.
std::optional<Explanation> explainSlip(const Problem& problem, const Plan& played, std::span<const Plan> meant,
                                       Proficiency proficiency);

} // namespace fangkuai::coach
