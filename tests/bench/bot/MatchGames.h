#pragma once

#include "ai/bot/BeamSearch.h"
#include "bench/bot/Training.h"
#include "game/core/Dealer.h"

namespace fangkuai::test {

/// Endless games under garbage for train(). Each has attacks of its own rate and sizes.
class MatchGames {
public:
    using Network = bot::MatchNetwork;
    using Inputs = bot::MatchInputs;

    MatchGames(const Network& network, int count, std::uint64_t seed);

    /// Makes one move in the game with that \a index.
    Step<Inputs> play(int index);
    /// For the last third of the training, the player looks ahead. That is five times slower, but the values are then
    /// nearer to those of real play.
    void setProgress(float progress) { looksAhead_ = 3 * progress > 2; }
    /// Says how the games have gone since the last report.
    std::string takeReport();

    static float slopeAt(float output, float value) { return output - value / bot::matchValueUnit; }
    static NetworkName name() { return {"ai/bot/MatchValue.h", "MatchNetwork", "matchNetwork"}; }

private:
    struct Game {
        Dealer dealer;
        Garbage garbage{0, 0};
        /// The state after the latest move, as the search saw it: all garbage that waited is taken to have risen.
        bot::BoardState seen{};
        Board board{};
        int rowsInHundredPieces = 0;
        /// One move in this many is made at random among the better ones.
        int movesPerSlip = 0;
        int piecesLeft = 400;
    };

    Game newGame();
    void strike(Game& game);
    void carryOut(Game& game, const Position& position, const bot::BeamSearch::Node& move);

    bot::Evaluation evaluation_;
    Random random_;
    std::vector<Game> games_;
    bool looksAhead_ = false;
    double pieces_ = 0;
    double attack_ = 0;
    double received_ = 0;
    double topOuts_ = 0;
};

} // namespace fangkuai::test
