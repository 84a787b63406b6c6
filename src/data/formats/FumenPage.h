#pragma once

#include "game/core/Board.h"

#include <QString>

#include <optional>

namespace fangkuai {

/// A piece on a page. It is given by its cells, since each rule set counts rotations in its own way.
struct FumenPiece {
    PieceType type = PieceType::I;
    Cells cells{};

    friend bool operator==(const FumenPiece&, const FumenPiece&) = default;
};

/// The hold and the queue that a page states in its comment.
struct FumenQuiz {
    std::optional<PieceType> held{};
    /// The piece in play comes first.
    std::vector<PieceType> queue{};

    friend bool operator==(const FumenQuiz&, const FumenQuiz&) = default;
};

struct FumenPage {
    /// The board without the page's piece. It may have full rows.
    Board board{};
    /// The page's piece, which may float in the air or overlap filled cells.
    std::optional<FumenPiece> piece{};
    /// The comment as it is shown: the page's own, or the comment or quiz that an earlier page passed on.
    QString comment{};
    /// Whether the piece is placed and full rows are cleared before the next page. If not, the piece is only shown.
    bool locks = true;

    /// Returns the quiz that the comment states, if it has a piece left.
    [[nodiscard]] std::optional<FumenQuiz> quiz() const;

    friend bool operator==(const FumenPage&, const FumenPage&) = default;
};

} // namespace fangkuai
