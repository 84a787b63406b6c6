#pragma once

#include "ai/bot/ConsoleCost.h"
#include "ai/bot/TapReach.h"

namespace fangkuai::bot {

/// Works out the cost of a move in Console by playing on through the pieces that may come. A node is one board that
/// the network judges.
class ConsoleLookahead {
public:
    struct Move {
        Piece piece{};
        TapReach::Poses approaches = 0;
        /// The board and the phase after the move.
        Field field{};
        ConsolePhase phase{};
        int rowsCleared = 0;
        /// The cost of the move and of all that follows, for each piece that may come next.
        ByPiece<int> costs{};

        /// Returns the mean of the costs, by the odds of each piece.
        [[nodiscard]] int meanCost() const;
    };

    /// What to do before the preview is known.
    struct BlindChoice {
        int cost = 0;
        /// The pose to take up with the blind presses. If there is none, the piece goes to one place whatever comes.
        std::optional<int> pose{};
        /// The index of the move that is then made, for each piece that may come next.
        ByPiece<int> moves{};
    };

    explicit ConsoleLookahead(const ConsoleNetwork& network = consoleNetwork) : network_(network) {}

    /// Locks \a piece, and judges the result by the network alone.
    [[nodiscard]] Move moveOf(const Field& field, const ConsolePhase& phase, const Piece& piece);
    [[nodiscard]] std::vector<Move> movesIn(const TapReach& reach, const Field& field, const ConsolePhase& phase);
    [[nodiscard]] std::vector<Move> movesAfter(const Move& move, PieceType next);
    /// Judges the \a move again for one \a next piece, by placing that many more \a pieces.
    [[nodiscard]] int costAfter(const Move& move, PieceType next, int pieces);
    /// Does the same for each piece that may come next, with the \a width of the \a moves that are best for it.
    void deepen(std::span<Move> moves, int pieces, int width);
    /// A closer look seldom changes a \a cost by more than this.
    [[nodiscard]] static int doubtAbout(int cost) { return cost / 12; }

    /// There must be a move. They all place the same piece, which decides the odds of the next one.
    [[nodiscard]] static BlindChoice chooseBlind(std::span<const Move> moves);

    [[nodiscard]] int nodes() const { return nodes_; }

private:
    void deepenFor(PieceType next, std::span<Move> moves, int pieces, int width);

    const ConsoleNetwork& network_;
    int nodes_ = 0;
};

} // namespace fangkuai::bot
