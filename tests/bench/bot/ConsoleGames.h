#pragma once

#include "ai/bot/ConsoleLookahead.h"
#include "bench/bot/Training.h"
#include "game/core/Dealer.h"

namespace fangkuai::test {

/// Endless games of Console for train(), each in one phase, with TapReach for the hands and no look ahead.
class ConsoleGames {
public:
    using Network = bot::ConsoleNetwork;
    using Inputs = bot::ConsoleInputs;

    ConsoleGames(const Network& network, int count, std::uint64_t seed);

    /// Makes one move in the game with that \a index.
    Step<Inputs> play(int index);
    void setProgress(float /*progress*/) {}
    /// Says how the games without random moves have gone since the last report.
    std::string takeReport();

    static float slopeAt(float output, float cost);
    static NetworkName name() { return {"ai/bot/ConsoleCost.h", "ConsoleNetwork", "consoleNetwork"}; }

private:
    struct Game {
        Dealer dealer;
        Field field{};
        bot::ConsolePhase phase{};
        /// One move in this many is made at random, so that the network also learns to judge a person's board.
        int movesPerSlip = 0;
        int piecesLeft = 0;
    };
    struct Tally {
        double pieces = 0;
        double lines = 0;
        double linesInFours = 0;
        double topOuts = 0;
    };

    /// Draws a new phase, and keeps the board.
    void changePhase(Game& game);

    const Network& network_;
    Random random_;
    std::vector<Game> games_;
    std::array<Tally, bot::ConsolePhase::fastest + 1> tallies_{};
    double pieces_ = 0;
};

} // namespace fangkuai::test
