#pragma once

#include "data/formats/ReplayLines.h"
#include "game/replay/Replay.h"

namespace fangkuai {

// How the values that a header and a log share are spelled, and read back.

/// For an empty hold or queue.
inline constexpr std::string_view noPiecesToken = "-";

std::string toText(const Handling& handling);
std::optional<Handling> handlingIn(Tokens tokens);

std::string toText(const Board& board);
std::optional<Board> boardIn(Tokens tokens);

std::optional<std::vector<PieceType>> queueIn(Tokens tokens);

/// The number that \a tokens consist of.
std::optional<int> loneNumberIn(Tokens tokens);

} // namespace fangkuai
