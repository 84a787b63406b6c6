#pragma once

#include "game/core/Catalog.h"

namespace fangkuai::bot {

/// What a move is worth in itself. These numbers define good play, so they are tuned only as part of a Style.
struct Rewards {
    int attack = 0;
    /// Counts for each row of attack that is spent on waiting garbage, and so never reaches the opponent.
    int cancelled = 0;
    /// Counts for each row beyond the second that one move sends.
    int spike = 0;
    /// Counts for each hundred points that the move would score at the first level.
    int hundredPoints = 0;
    /// The index is the number of rows cleared.
    std::array<int, 5> clear{};
    int garbageRowCleared = 0;
    /// Counts for a move that leaves any garbage on the board.
    int garbageLeft = 0;
    int landingHeight = 0;
    /// Counts for a move that leaves any hole, even one that a piece in sight could be tucked into.
    int holeLeft = 0;
    /// Counts for the square of the rows above safeHeight, waiting garbage included.
    int danger = 0;
    int safeHeight = 0;
};

/// What each feature of a state promises in later rewards. They are whole numbers, so that every platform plays alike.
/// A single weight counts once for each occurrence of the feature that its comment names. Of a table, one entry counts,
/// chosen as its comment says, and the last entry stands for all beyond it.
struct Weights {
    template <std::size_t size>
    using Table = std::array<int, size>;

    /// Differences in height from one column to the next are told apart up to this.
    static constexpr int steepest = 3;
    static constexpr std::size_t slopes = 2 * steepest + 1;
    /// The wait for a T has six classes: it is held, or it comes in 0, 1 to 2, 3 to 4, 5 to 6, or more turns.
    static constexpr std::size_t waitsForT = 6;
    /// A slot is flat or upright, and a T would clear from zero to three rows in it.
    static constexpr std::size_t slotKinds = 8;

    /// Up to this height, garbage is no reason to hurry.
    static constexpr int calmHeight = 8;

    // The chain and the hold
    int backToBack = 0;
    /// Indexed by the difficult clears in a row, on the way to a surge.
    Table<6> backToBackLength{};
    /// Each difficult clear in a row beyond those of backToBackLength, which adds a row to the surge.
    int surgeRow = 0;
    Table<4> clearsInARow{};
    /// The first entry is for an empty hold.
    Table<8> heldPiece{};
    /// A T in the hold, indexed by the wait for the next T.
    Table<waitsForT> spareT{};

    // Size
    int cell = 0;
    int height = 0;
    Table<18> stackHeight{};

    // Holes: empty cells under filled ones
    int hole = 0;
    int rowWithHoles = 0;
    /// A row with holes that lacks more than a single cell.
    int raggedRowWithHoles = 0;
    /// A row with a filled cell somewhere above a hole.
    int rowOverHoles = 0;
    /// A filled cell right above a hole.
    int roof = 0;
    /// A column's top hole, if a piece can slide into it from the side.
    int openHole = 0;
    /// A filled cell above a column's top hole.
    int cover = 0;
    /// An open side of a column's top hole, indexed by its depth, the roof's thickness and the next two heights.
    Table<std::size_t{3} * 2 * 3 * 5> overhang{};

    // The surface without the well, which is its lowest column
    int step = 0;
    int stepSquared = 0;
    /// Each row beyond the first by which a column lies below both neighbours.
    int pit = 0;
    /// Indexed by how unevenly the column tops fall on a chessboard's colours. Only a T evens them.
    Table<6> parity{};
    /// Indexed by three neighbouring slopes.
    Table<slopes * slopes * slopes> contour{};
    /// Indexed by the two slopes from a wall inward.
    Table<slopes * slopes> edge{};

    // The well
    int wellDepth = 0;
    /// The difference in height between the two sides of the well.
    int wellStep = 0;
    /// Indexed by the well's distance from the wall, and then by its depth.
    Table<std::size_t{5} * 5> wellPlace{};
    /// Indexed by the slopes toward, across and away from the well.
    Table<slopes * slopes * slopes> wellMouth{};
    /// Indexed by the number of rows that lack only the well's cell.
    Table<9> readyRows{};
    /// Indexed by the cells to fill before all other columns are level with the well's lower side.
    Table<10> wellWork{};

    // Staying alive
    /// A filled cell or a wall beside an empty cell.
    int rowTransition = 0;
    /// An empty cell between filled ones, once for itself and once for each such cell right above it.
    int shaftCell = 0;

    // For pieces that fall too fast to go everywhere. Each column has its own weight, which counts for each row.
    Table<10> columnHeight{};
    /// Each row by which the surface rises, or falls, from a column to the one on its right.
    Table<9> riseAfter{};
    Table<9> fallAfter{};

    // T-spin slots. The stack is then judged as the T would leave it.
    Table<slotKinds> slot{};
    Table<slotKinds * waitsForT> slotByWait{};
    Table<slotKinds> secondSlot{};
    /// Indexed by whether the slot is upright, and then by the cells that its rows still lack.
    Table<std::size_t{2} * 10> slotWork{};

    // Digging, for each of the top four garbage rows
    /// Each of the player's cells above this row's hole.
    Table<4> garbageCover{};
    /// Each cell to fill in the rows that cover this row's hole and no hole above it.
    Table<4> garbageWork{};
    /// Each separate run of the cells that garbageWork counts.
    Table<4> garbageGaps{};
    /// Indexed by how far the hole's column rises above the garbage.
    Table<std::size_t{4} * 6> garbageColumn{};
    /// An open hole, indexed by how far its lower and its higher neighbour rise above the garbage.
    Table<std::size_t{4} * 5 * 5> garbageShaft{};

    // Defence. A shaft is a run of garbage rows with their holes in line.
    /// Indexed by the stack's height with all garbage that has risen or waits.
    Table<24> threat{};
    /// Indexed like threat, but for the four columns over which pieces appear.
    Table<24> middleThreat{};
    int waitingRow = 0;
    int risenRow = 0;
    /// A garbage row under the top shaft.
    int buriedRow = 0;
    /// The top shaft, indexed by its depth and then by the rows that cover it.
    Table<std::size_t{4} * 7> topShaft{};
    /// Indexed by the cells that are missing from the rows that cover the top shaft.
    Table<16> topShaftWork{};
    /// The next shaft, indexed by its depth and then by the rows that cover it but not the top one.
    Table<std::size_t{4} * 7> nextShaft{};
    /// Each entry counts for the rows of threat above calmHeight, multiplied by one of these: steps, rows over holes,
    /// ready rows up to four, rows that a T-spin would clear, clears in a row, back-to-back, and rows over the top
    /// shaft.
    Table<7> urgency{};
};

const Rewards& rewardsFor(Aim aim);
const Weights& weightsFor(Aim aim);

/// These replace the rewards of Aim::Attack while there is garbage, and at all times under League. A player that is
/// paid in full for cancelling seldom wins.
inline constexpr Rewards defenceRewards{.attack = 200, .cancelled = -180, .spike = 120, .danger = -3, .safeHeight = 5};

/// The match network was trained for these. It knows the danger of a tall stack by itself.
inline constexpr Rewards matchRewards{.attack = 200, .cancelled = -100, .spike = 50};

/// Each of these is defined in a file that tune-bot wrote.
extern const Weights attackWeights;
extern const Weights defenceWeights;
extern const Weights digWeights;
extern const Weights leagueWeights;
extern const Weights scoreWeights;

/// For Master, tune-frames finds the rewards along with the weights.
struct Style {
    Rewards rewards;
    Weights weights;
};

/// The style for Aim::QuadsOnASlope.
extern const Style slopeStyle;

} // namespace fangkuai::bot
