#pragma once

#include "game/core/Board.h"
#include "game/core/Goal.h"
#include "game/core/RuleSet.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

// These functions spell pieces, actions, goals, rule sets and boards in the way that all file formats share.
namespace fangkuai {

/// Returns the \a T whose number is the index of \a name in \a names, or none if the name is not there.
template <class T>
std::optional<T> valueNamed(const auto& names, const auto& name)
{
    const auto found = std::find(names.begin(), names.end(), name);
    return found != names.end() ? std::optional(static_cast<T>(found - names.begin())) : std::nullopt;
}

char letterOf(PieceType type);
/// Returns the piece's letter, `.` for an empty cell, or `X` for garbage.
char letterOf(Cell cell);
std::optional<PieceType> pieceTypeOf(char letter);
/// Returns none unless \a word is one letter, that of a piece.
std::optional<PieceType> pieceTypeNamed(std::string_view word);
std::optional<Cell> cellOfLetter(char letter);

std::string_view nameOf(Action action);
std::optional<Action> actionNamed(std::string_view name);

/// Returns the pieces' letters with nothing between them, such as `TIO`.
std::string lettersOf(std::span<const PieceType> pieces);
std::optional<std::vector<PieceType>> piecesOf(std::string_view letters);

/// Returns a word and a number, such as `lines 40`. A goal that has no number gets 0.
std::string spellingOf(const Goal& goal);
std::optional<Goal> goalSpelled(std::string_view word, int figure);

/// Returns one word, such as `league` or `modern/previews-1/no-hold`.
std::string spellingOf(RuleSet rules);
std::optional<RuleSet> ruleSetSpelled(std::string_view word);

/// Returns a string of letters for each row, from the top of the stack down to the floor.
std::vector<std::string> rowsOf(const Board& board);
/// Reverses rowsOf(). Returns none if a row is not ten known letters, or if there are too many rows.
std::optional<Board> boardOf(std::span<const std::string> rows);

} // namespace fangkuai
