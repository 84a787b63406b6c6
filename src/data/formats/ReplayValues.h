#pragma once

#include "data/formats/ReplayLines.h"
#include "game/replay/Replay.h"

namespace fangkuai {

// Converts the values in a replay's header and log to text and back. Setup::isValid() checks their ranges.

/// Stands for an empty hold or queue.
inline constexpr std::string_view noPiecesToken = "-";

std::string toText(const Handling& handling);
std::optional<Handling> handlingIn(Tokens tokens);

std::string toText(const Board& board);
std::optional<Board> boardIn(Tokens tokens);

std::optional<std::vector<PieceType>> queueIn(Tokens tokens, std::size_t longest = SetQueue::longest);

std::string toText(const GarbageFeed& feed);
std::optional<GarbageFeed> feedIn(Tokens tokens);

std::string toText(const Momentum& momentum);
std::optional<Momentum> momentumIn(Tokens tokens);

std::string toText(std::span<const PlannedAttack> attacks);
std::optional<std::vector<PlannedAttack>> attacksIn(Tokens tokens);

/// Returns the number if \a tokens are exactly one number.
std::optional<int> loneNumberIn(Tokens tokens);

} // namespace fangkuai
