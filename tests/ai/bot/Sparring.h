#pragma once

#include "ai/bot/SelfPlay.h"

// Play under attack, turn by turn. At three pieces a second, garbage sits out one lock before it may rise.
namespace fangkuai::test {

using Chooser = std::function<Plan(const Position&)>;

/// \a evaluation's weights must outlive it.
Chooser chooserOf(const bot::Evaluation& evaluation, const bot::SearchSettings& settings);

/// Returns a player for League who chooses as the computer does under Modern's rules, with the same budget.
Chooser thinkingInModern(const bot::SearchSettings& settings);

/// Places one piece, and returns the rows that it sends.
int takeTurn(Game& game, const Chooser& choose);

/// Attacks of one to six rows, at a steady rate.
class Barrage {
public:
    Barrage(int rowsInHundredPieces, std::uint64_t seed);

    /// Sends what one more piece makes due, and returns the rows.
    int strike(Game& game);

private:
    int rowsInHundredPieces_;
    Random random_;
    int hundredthsDue_ = 0;
    int nextRows_;
};

/// Returns the pieces placed before the game is lost, up to \a mostPieces.
int piecesSurvived(const Chooser& choose, int rowsInHundredPieces, std::uint64_t seed, int mostPieces);

} // namespace fangkuai::test
