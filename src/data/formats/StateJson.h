#pragma once

#include "game/core/Match.h"

#include <QJsonArray>
#include <QJsonObject>

namespace fangkuai {

/// Returns the rows, from the top of the stack down.
QJsonArray toJson(const Board& board);
/// Returns a piece that is known by its type and cells alone.
QJsonObject toJson(PieceType type, const Cells& cells);
/// Returns the piece's type, rotation and cells.
QJsonObject toJson(const Rules& rules, const Piece& piece);
/// Returns the state of a game, as `fangkuai-cli sim` prints it.
QJsonObject toJson(const Game& game);
/// Returns the first seat's game, with any second one under `second`. It is the same from either viewpoint.
QJsonObject toJson(const Match& match);

} // namespace fangkuai
