#pragma once

#include "game/core/Board.h"
#include "game/core/Goal.h"

#include <optional>
#include <string>
#include <string_view>

// The spellings that every file format shares.
namespace fangkuai {

char letterOf(PieceType type);
/// `.` for an empty cell and `X` for garbage.
char letterOf(Cell cell);
std::optional<PieceType> pieceTypeOf(char letter);
std::optional<Cell> cellOfLetter(char letter);

std::string_view nameOf(Action action);
std::optional<Action> actionNamed(std::string_view name);

/// Letters with nothing between them.
std::string lettersOf(std::span<const PieceType> pieces);
std::optional<std::vector<PieceType>> piecesOf(std::string_view letters);

/// A word and a figure, such as `lines 40`; the figure of a goal that has none is 0.
std::string spellingOf(const Goal& goal);
std::optional<Goal> goalSpelled(std::string_view word, int figure);

/// From the top of the stack down to the floor.
std::vector<std::string> rowsOf(const Board& board);
/// The reverse of rowsOf(); none if a row is not ten known letters or there are too many.
std::optional<Board> boardOf(std::span<const std::string> rows);

} // namespace fangkuai
