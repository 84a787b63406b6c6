#pragma once

#include "core/Game.h"

#include <QJsonArray>
#include <QJsonObject>

namespace fangkuai {

/// Rows from the top of the stack down.
QJsonArray toJson(const Board& board);
/// Its type, rotation and cells.
QJsonObject toJson(const Rules& rules, const Piece& piece);
/// The answer of `fangkuai-cli sim`.
QJsonObject toJson(const Game& game);

} // namespace fangkuai
