#pragma once

#include "ai/bot/InputList.h"
#include "ai/bot/Network.h"
#include "ai/moves/Field.h"

// A game of Console has a fixed number of lines before it becomes too fast, so good play wastes as few as it can. A
// cost is the points by which a game will fall short of clearing every line in fours, counted as at level 0.
namespace fangkuai::bot {

/// What decides, apart from the board, how boldly to play.
struct ConsolePhase {
    /// How many rows a piece falls between two presses. At ten a second it is 2 at level 18, and 3 at level 19.
    static constexpr int slowest = 1;
    /// The next speed, at level 29, is too fast to play.
    static constexpr int fastest = 3;
    /// From this many lines before them, the player prepares for the fastest speed and for the end.
    static constexpr int linesToPrepare = 12;
    static constexpr int linesToFinish = 24;

    /// How much is left to lose by topping out.
    enum class Stake : std::uint8_t { WholeGame, TenLevels, SixLevels, FourLevels };

    int rowsPerPress = slowest;
    Stake stake = Stake::WholeGame;
    /// The lines until the pieces fall faster, once they are few enough to matter.
    std::optional<int> linesLeft{};

    [[nodiscard]] ConsolePhase after(int rows) const;
    [[nodiscard]] bool isOver() const { return linesLeft && *linesLeft <= 0; }
    /// Returns the cost that is left when the game ends now, by topping out or because isOver().
    [[nodiscard]] int finalCost() const;
};

/// Returns the points by which clearing that many \a rows at once falls short.
int burnCostOf(int rows);

/// A cost counts this many hundredths for each piece that lies before it.
inline constexpr int consoleDiscount = 99;

/// For each piece that may come next, it gives the logarithm to base 2 of the cost, in multiples of usualConsoleCost.
using ConsoleNetwork = Network<NetworkShape{.rowCount = 1435, .width = 64, .hiddenUnits = 32, .outputCount = 7}>;
inline constexpr int usualConsoleCost = 4000;
extern const ConsoleNetwork consoleNetwork;

using ConsoleInputs = InputList<112>;
/// Any change here calls for training the network again.
ConsoleInputs consoleInputsOf(const Field& field, const ConsolePhase& phase);

/// Returns the expected cost of going on from \a field, for each piece that may come next.
ByPiece<int> costsOf(const Field& field, const ConsolePhase& phase, const ConsoleNetwork& network);

} // namespace fangkuai::bot
