#pragma once

#include "replay/Replay.h"

#include <functional>
#include <stop_token>

namespace fangkuai {

/// A move that cost much, and the one to make instead.
struct Mistake {
    /// Each is checked on the board: it holds for the played move and not, or less so, for the better one.
    enum class Reason : std::uint8_t {
        TopsOut,          ///< It ends the game, or leaves no way to place the pieces in sight.
        WastesTSpin,      ///< It spends the T elsewhere when a T-spin would have cleared rows.
        SpoilsTSpin,      ///< It ruins a slot in which a T would have cleared rows.
        BlocksWell,       ///< It closes the one column that two or more rows were waiting for.
        CoversHole,       ///< It puts a roof over empty cells.
        BuriesHole,       ///< It adds to what lies on top of an existing hole.
        BreaksBackToBack, ///< Its plain clear ends a back-to-back chain.
        MissesClear,      ///< The better move clears more rows.
        LeavesDeepGap,    ///< It makes a gap one cell wide and three or more deep, besides the well.
        StacksTooHigh,    ///< It raises a stack that is already in the upper half.
        RoughensSurface,  ///< It leaves the surface clearly more uneven.
    };

    /// From 1, through all rounds.
    int pieceNumber = 0;
    /// For Playthrough::takeOver().
    Millis appearedAt{};
    /// Before the move.
    Board board{};
    Piece played{};
    Piece better{};
    bool betterUsesHold = false;
    Reason reason = Reason::CoversHole;
    /// For comparing the mistakes of one game. Those on a stack that was nearly lost already count for less.
    int cost = 0;

    friend bool operator==(const Mistake&, const Mistake&) = default;
};

/// What the coach makes of the viewpoint's play.
struct Review {
    struct Moment {
        /// When the piece locked.
        Millis at{};
        /// Of the position that it left: from 0, lost, to 1, as good as an empty board.
        double quality = 0;

        friend bool operator==(const Moment&, const Moment&) = default;
    };

    static constexpr std::size_t mostMistakes = 5;

    /// One for each piece, in order.
    std::vector<Moment> moments;
    /// The costliest first.
    std::vector<Mistake> mistakes;

    friend bool operator==(const Review&, const Review&) = default;
};

using ReviewProgress = std::function<void(int done, int total)>;

/// Goes through a verified \a replay. None when stopped.
std::optional<Review> reviewOf(const Replay& replay, const std::stop_token& stop = {},
                               const ReviewProgress& progress = {});

} // namespace fangkuai
