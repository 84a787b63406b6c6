#pragma once

#include "game/core/Catalog.h"

namespace fangkuai::bot {

/// What a move is worth in itself. These say what good play is after, and are tuned only in a Style.
struct Rewards {
    int attack = 0;
    /// For each row of it that is spent on waiting garbage, and so never reaches the opponent.
    int cancelled = 0;
    /// For each row beyond the second that one move sends.
    int spike = 0;
    /// For each hundred that the move would score at the first level.
    int hundredPoints = 0;
    /// By the rows cleared.
    std::array<int, 5> clear{};
    int garbageRowCleared = 0;
    /// For a move that leaves any garbage on the board.
    int garbageLeft = 0;
    int landingHeight = 0;
    /// For a move that leaves any hole. A person pays for one even if a piece in sight can be tucked into it.
    int holeLeft = 0;
    /// For the square of the rows above safeHeight, waiting garbage included.
    int danger = 0;
    int safeHeight = 0;
};

/// What each feature of a state promises in later rewards. Whole numbers, so that every platform plays alike.
/// A number counts once for each occurrence. Of a table one entry counts, and the last stands for all beyond it.
struct Weights {
    template <std::size_t size>
    using Table = std::array<int, size>;

    /// Differences in height from one column to the next are told apart up to this.
    static constexpr int steepest = 3;
    static constexpr std::size_t slopes = 2 * steepest + 1;
    /// A T is held, or comes in 0, 1 to 2, 3 to 4, 5 to 6 or more turns.
    static constexpr std::size_t waitsForT = 6;
    /// Flat or upright, by the rows that a T would clear there.
    static constexpr std::size_t slotKinds = 8;

    /// Up to this height, garbage is no reason to hurry.
    static constexpr int calmHeight = 8;

    // What is in hand
    int backToBack = 0;
    Table<4> clearsInARow{};
    /// The first entry is for none.
    Table<8> heldPiece{};
    /// Holding a T, by the wait for the next.
    Table<waitsForT> spareT{};

    // Size
    int cell = 0;
    int height = 0;
    Table<18> stackHeight{};

    // Holes: empty cells under filled ones
    int hole = 0;
    int rowWithHoles = 0;
    /// One that lacks more than a single cell.
    int raggedRowWithHoles = 0;
    /// A row with a filled cell somewhere above a hole.
    int rowOverHoles = 0;
    /// A filled cell right above a hole.
    int roof = 0;
    /// A column's top hole, if a piece can slide into it from the side.
    int openHole = 0;
    /// A filled cell above a column's top hole.
    int cover = 0;
    /// An open side of such a hole: by its depth, the roof's thickness and the heights of the next two columns.
    Table<std::size_t{3} * 2 * 3 * 5> overhang{};

    // The surface, but for the well: its lowest column
    int step = 0;
    int stepSquared = 0;
    /// Rows beyond the first by which a column lies below both neighbours.
    int pit = 0;
    /// How unevenly the tops fall on a chessboard's colours. Only a T evens them.
    Table<6> parity{};
    /// Any three slopes in a row.
    Table<slopes * slopes * slopes> contour{};
    /// The two slopes from a wall inward.
    Table<slopes * slopes> edge{};

    // The well
    int wellDepth = 0;
    /// The difference in height between its two sides.
    int wellStep = 0;
    /// By its distance from the wall, then its depth.
    Table<std::size_t{5} * 5> wellPlace{};
    /// The slopes toward, across and away from it.
    Table<slopes * slopes * slopes> wellMouth{};
    /// Rows that lack only the well's cell.
    Table<9> readyRows{};
    /// Cells to fill before all other columns are level with its lower side.
    Table<10> wellWork{};

    // Staying alive
    /// A filled cell or a wall beside an empty cell.
    int rowTransition = 0;
    /// An empty cell between filled ones, once for itself and once for each such cell right above it.
    int shaftCell = 0;

    // Where pieces fall too fast to go everywhere: by the column, for each row
    Table<10> columnHeight{};
    /// From that column to the one on its right.
    Table<9> riseAfter{};
    Table<9> fallAfter{};

    // T-spin slots. The stack is then judged as the T would leave it.
    Table<slotKinds> slot{};
    Table<slotKinds * waitsForT> slotByWait{};
    Table<slotKinds> secondSlot{};
    /// Flat or upright, by the cells that its rows still lack.
    Table<std::size_t{2} * 10> slotWork{};

    // Digging, for each of the top four garbage rows
    /// For each of the player's cells above its hole.
    Table<4> garbageCover{};
    /// For each cell to fill in the rows that cover this hole and none above it.
    Table<4> garbageWork{};
    /// For each separate run of such cells.
    Table<4> garbageGaps{};
    /// By how far the hole's column rises above the garbage.
    Table<std::size_t{4} * 6> garbageColumn{};
    /// If the hole is open, by how far the lower and the higher neighbour rise above the garbage.
    Table<std::size_t{4} * 5 * 5> garbageShaft{};

    // Defence. A shaft is a run of garbage rows with their holes in line.
    /// By the stack's height with all garbage that has risen or waits.
    Table<24> threat{};
    /// The same for the four columns over which pieces appear.
    Table<24> middleThreat{};
    int waitingRow = 0;
    int risenRow = 0;
    /// A garbage row under the top shaft.
    int buriedRow = 0;
    /// The top shaft by its depth, then by the rows that cover it.
    Table<std::size_t{4} * 7> topShaft{};
    /// By the cells that those rows lack.
    Table<16> topShaftWork{};
    /// The next shaft by its depth, then by the rows that cover it and not the top one.
    Table<std::size_t{4} * 7> nextShaft{};
    /// For each row of threat above calmHeight, times: steps, rows over holes, ready rows up to four, the rows that a
    /// T-spin would clear, clears in a row, back-to-back, and the rows that cover the top shaft.
    Table<7> urgency{};
};

const Rewards& rewardsFor(Aim aim);
const Weights& weightsFor(Aim aim);

/// In place of those of Aim::Attack while there is garbage. Paid in full for cancelling, a player seldom wins.
inline constexpr Rewards defenceRewards{.attack = 200, .cancelled = -180, .spike = 120, .danger = -3, .safeHeight = 5};

/// Each is in a file that tune-bot wrote.
extern const Weights attackWeights;
extern const Weights defenceWeights;
extern const Weights digWeights;
extern const Weights scoreWeights;

/// For games that count frames, tune-frames finds the rewards along with the weights.
struct Style {
    Rewards rewards;
    Weights weights;
};

/// For Aim::QuadsInReach, in the order of FallSpeed.
extern const Style calmStyle;
extern const Style briskStyle;
extern const Style hurriedStyle;
/// For Aim::QuadsOnASlope.
extern const Style slopeStyle;

} // namespace fangkuai::bot
