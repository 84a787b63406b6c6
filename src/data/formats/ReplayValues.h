#pragma once

#include "data/formats/ReplayLines.h"
#include "game/replay/Replay.h"

namespace fangkuai {

// Converts the values that both a replay's header and its log can have, to text and back.

/// Stands for an empty hold or queue.
inline constexpr std::string_view noPiecesToken = "-";

std::string toText(const Handling& handling);
std::optional<Handling> handlingIn(Tokens tokens);

std::string toText(const Board& board);
std::optional<Board> boardIn(Tokens tokens);

std::optional<std::vector<PieceType>> queueIn(Tokens tokens);

/// Returns the number if \a tokens are exactly one number.
std::optional<int> loneNumberIn(Tokens tokens);

} // namespace fangkuai
