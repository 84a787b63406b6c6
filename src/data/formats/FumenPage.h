#pragma once

#include "game/core/Board.h"

#include <QString>

#include <optional>

namespace fangkuai {

/// Told by its cells, since each rule set counts rotations in its own way.
struct FumenPiece {
    PieceType type = PieceType::I;
    Cells cells{};

    friend bool operator==(const FumenPiece&, const FumenPiece&) = default;
};

struct FumenQuiz {
    std::optional<PieceType> held{};
    /// The piece in play comes first.
    std::vector<PieceType> queue{};

    friend bool operator==(const FumenQuiz&, const FumenQuiz&) = default;
};

struct FumenPage {
    /// Without the page's piece. It may hold full rows.
    Board board{};
    /// It may be in the air, or over filled cells.
    std::optional<FumenPiece> piece{};
    /// As shown: the page's own, or the comment or quiz that was passed on to it.
    QString comment{};
    /// Otherwise the piece is only shown, and full rows stay.
    bool locks = true;

    /// The quiz that the comment shows, if it has a piece left.
    [[nodiscard]] std::optional<FumenQuiz> quiz() const;

    friend bool operator==(const FumenPage&, const FumenPage&) = default;
};

} // namespace fangkuai
