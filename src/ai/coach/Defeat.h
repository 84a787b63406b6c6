#pragma once

#include "ai/coach/GivingUp.h"

namespace fangkuai::coach {

/// Why a game or a round was lost. The figures are of its decline, which began with the last piece that was safe.
struct Defeat {
    enum class Cause : std::uint8_t {
        GaveUp,  ///< The last pieces were dropped where they appeared.
        Garbage, ///< Garbage did most to fill the board.
        Holes,   ///< The player's own holes did.
        Height,  ///< The stack was sound, but too few rows were cleared.
    };

    Cause cause = Cause::Height;
    /// Rounds count from 0.
    int round = 0;
    /// The numbers of the decline's first and last piece.
    int firstPiece = 0;
    int lastPiece = 0;
    int heightAtFirst = 0;
    /// The rows that rose, and those that were still waiting at the end.
    int garbageRows = 0;
    int rowsCleared = 0;
    int piecesWithHoles = 0;

    [[nodiscard]] int pieces() const { return lastPiece - firstPiece + 1; }

    friend bool operator==(const Defeat&, const Defeat&) = default;
};

/// Finds the last defeat of a game.
class DefeatFinder {
public:
    /// Must be shown every turn in order, after \a givingUp has been.
    void follow(const RecordedTurn& turn, const GivingUp& givingUp);
    [[nodiscard]] const std::optional<Defeat>& last() const { return last_; }

private:
    Defeat decline_;
    int heightAfterLock_ = 0;
    /// Whether there was still a game to play when the player gave up.
    bool gaveUpEarly_ = false;
    std::optional<Defeat> last_;
};

} // namespace fangkuai::coach
