#pragma once

#include "ai/coach/RecordedTurn.h"

namespace fangkuai::coach {

/// Something that went well in a game.
struct Praise {
    enum class Kind : std::uint8_t {
        PerfectClears,
        Escape, ///< The stack stood `count` rows high, and came down to half of the board.
        TSpins,
        Combo, ///< That many pieces in a row cleared rows.
        Quads,
        Cancelling, ///< That many rows of garbage were cancelled.
        CleanRun,   ///< That many pieces in a row made no hole.
        Rows,
    };
    static constexpr std::size_t kindCount = static_cast<std::size_t>(Kind::Rows) + 1;

    Kind kind = Kind::Rows;
    int count = 0;

    friend bool operator==(const Praise&, const Praise&) = default;
};

/// Looks for what went well.
class PraiseFinder {
public:
    /// Must be shown every turn, in order.
    void follow(const RecordedTurn& turn);
    /// Returns the two best things at most, the better one first.
    [[nodiscard]] std::vector<Praise> best() const;

private:
    int& countOf(Praise::Kind kind) { return counts_[indexOf(kind)]; }

    std::array<int, Praise::kindCount> counts_{};
    int cleanRun_ = 0;
    /// The greatest height at which the game was in danger since it was last safe.
    int peak_ = 0;
};

} // namespace fangkuai::coach
