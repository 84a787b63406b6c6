#pragma once

#include "ai/coach/RecordedTurn.h"

namespace fangkuai {

/// One board's part in a game that was played elsewhere. It has no input log that our rules could play, so it lists
/// what happened instead: the turns for the coach, stills for the viewer, and what it takes to play on from any turn.
struct Transcript {
    enum class Ending : std::uint8_t { Stopped, Won, Lost };

    /// How the board looked from one moment until the next still.
    struct Still {
        Millis at{};
        /// The index in `boards`.
        int board = 0;
        std::optional<Piece> piece{};
        std::optional<PieceType> heldPiece{};
        bool canHold = false;
        /// The previews begin at this index in `dealt`.
        int nextDealt = 0;
        int previews = 0;
        int waitingGarbage = 0;
        int dueGarbage = 0;
        Chain chain{};
        int pieces = 0;
        int lines = 0;
        int attack = 0;
        std::int64_t score = 0;

        friend bool operator==(const Still&, const Still&) = default;
    };

    /// What a turn needs, besides its problem, to be played again.
    struct TurnContext {
        /// The piece in play and all that are known to follow it lie in this part of `dealt`.
        int firstDealt = 0;
        std::optional<int> dealtEnd{};
        Momentum momentum{};
        /// The rows of the turn's attack that came from a surge.
        int surge = 0;
    };

    /// Rows of garbage that came together and shared one fate. Each time is the number of pieces locked by then.
    struct GarbageRun {
        int rows = 0;
        /// Rows that never rose are given a hole too, since other play might not cancel them.
        int hole = 0;
        int arrivedAfter = 0;
        int readyAfter = 0;
        /// This is unset if the rows were still waiting at the end.
        std::optional<int> goneAfter{};
    };

    /// The last turn at which a lost game was safe.
    struct TurningPoint {
        std::size_t turn = 0;
        int piecesLeft = 0;
        /// The rows that were waiting then, or came later.
        int garbage = 0;
    };

    /// The game and the rules by which the turns are judged. Its position is empty.
    coach::Problem standard{};
    std::vector<coach::RecordedTurn> turns{};
    /// There is one context for each turn.
    std::vector<TurnContext> contexts{};
    /// There is at least one still, and the first is at time 0.
    std::vector<Still> stills{};
    std::vector<Board> boards{};
    std::vector<PieceType> dealt{};
    /// The runs are in the order of their arrival.
    std::vector<GarbageRun> garbage{};
    Millis length{};
    Ending ending = Ending::Stopped;
    /// Whether the times are real. A fumen has none, so its pages are shown at an even pace.
    bool isTimed = true;

    [[nodiscard]] const Still& stillAt(Millis time) const;
    /// Returns the index of the turn that is being played at \a time, or else of the last. There must be a turn.
    [[nodiscard]] std::size_t turnAt(Millis time) const;
    /// Returns the lock that ended \a turn, as far as it can be seen and heard.
    [[nodiscard]] Lock lockOf(std::size_t turn) const;
    /// Returns a game of Practice that begins at \a turn, with the same pieces to come and the same garbage.
    [[nodiscard]] Setup setupFrom(std::size_t turn) const;
    /// Returns the last turn at which the stack and the waiting garbage filled at most half of the board, if the game
    /// was lost.
    [[nodiscard]] std::optional<TurningPoint> turningPoint() const;
};

} // namespace fangkuai
