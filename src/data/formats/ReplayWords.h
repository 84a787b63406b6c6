#pragma once

#include "data/formats/ReplayLines.h"
#include "game/replay/Replay.h"

namespace fangkuai {

// How the values that a header and a log share are spelled, and read back.

/// For an empty hold or queue.
inline constexpr std::string_view noPiecesWord = "-";

std::string wordsFor(const Handling& handling);
std::optional<Handling> handlingIn(Words words);

std::string wordsFor(const Board& board);
std::optional<Board> boardIn(Words words);

std::optional<std::vector<PieceType>> queueIn(Words words);

/// The number that \a words consist of.
std::optional<int> loneNumberIn(Words words);

} // namespace fangkuai
