#pragma once

#include "game/core/Match.h"

#include <QJsonArray>
#include <QJsonObject>

namespace fangkuai {

/// Rows from the top of the stack down.
QJsonArray toJson(const Board& board);
/// Its type, rotation and cells.
QJsonObject toJson(const Rules& rules, const Piece& piece);
/// The answer of `fangkuai-cli sim`.
QJsonObject toJson(const Game& game);
/// The first seat's game, and any second one within it. It is the same from either viewpoint.
QJsonObject toJson(const Match& match);

} // namespace fangkuai
