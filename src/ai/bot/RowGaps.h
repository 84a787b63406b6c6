#pragma once

#include "ai/moves/Field.h"

#include <algorithm>

namespace fangkuai::bot {

/// How many cells each row of a field lacks, counted for all rows at once.
class RowGaps {
public:
    explicit RowGaps(const Field& field)
    {
        for (int x = 0; x < Field::width; ++x) {
            Column carry = ~field[x];
            for (Column& digit : digits_)
                carry &= ~(digit ^= carry);
        }
    }

    /// A row outside the field counts as the nearest one.
    [[nodiscard]] int inRow(int y) const
    {
        y = std::clamp(y, 0, Field::height - 1);
        return static_cast<int>((digits_[0] >> y & 1) | (digits_[1] >> y & 1) << 1 | (digits_[2] >> y & 1) << 2
                                | (digits_[3] >> y & 1) << 3);
    }
    [[nodiscard]] int inRows(Column rows) const
    {
        int gaps = 0;
        for (std::size_t digit = 0; digit < digits_.size(); ++digit)
            gaps += countBits(digits_[digit] & rows) << digit;
        return gaps;
    }
    [[nodiscard]] Column rowsLackingOne() const { return digits_[0] & ~(digits_[1] | digits_[2] | digits_[3]); }

private:
    /// Bit y of each is one binary digit of row y's count.
    std::array<Column, 4> digits_{};
};

} // namespace fangkuai::bot
