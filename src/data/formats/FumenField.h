#pragma once

#include "data/formats/FumenCode.h"

namespace fangkuai {

/// The cells that one page of a fumen passes on to the next: a board, and a garbage row at y = -1.
class FumenField {
public:
    FumenField() = default;
    explicit FumenField(const Board& board) : board_(board) {}

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] bool hasGarbageRow() const { return garbageRow_ != Row(); }
    [[nodiscard]] Cell at(Point p) const { return p.y < 0 ? garbageRow_[p.x] : board_.at(p); }
    void set(Point p, Cell cell);

    /// Does what follows a page that locks: places the piece, clears full rows, and may raise and mirror the field.
    void lock(const fumen::PageAction& action);

    friend bool operator==(const FumenField&, const FumenField&) = default;

private:
    using Row = std::array<Cell, Board::width>;

    void rise();
    void mirror();

    Board board_;
    Row garbageRow_{};
};

} // namespace fangkuai
